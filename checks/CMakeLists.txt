# One library a folder. A folder may use only those above it in this file, which
# test/checks/layers.test holds it to.

# Makes the library bindcheck-NAME of the sources in FOLDER. It shares the
# precompiled header of the library HEADERS_OF, if that is given.
function(bindcheck_add_folder name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" HEADERS_OF USES)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(bindcheck-${name} STATIC ${sources})
  bindcheck_compile_settings(bindcheck-${name})
  list(TRANSFORM arg_USES PREPEND bindcheck-)
  target_link_libraries(bindcheck-${name} PUBLIC ${arg_USES})
  if(arg_HEADERS_OF)
    target_precompile_headers(bindcheck-${name} REUSE_FROM bindcheck-${arg_HEADERS_OF})
  endif()
endfunction()

# These need LLVM's support library, but nothing of Clang. They leave the choice
# of how to link it to the front ends.
bindcheck_add_folder(base base)
target_precompile_headers(bindcheck-base PRIVATE
  <deque> <map> <llvm/ADT/DenseSet.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/Support/Allocator.h> <llvm/Support/Error.h>)
bindcheck_add_folder(script script USES base HEADERS_OF base)
bindcheck_add_folder(model model USES script HEADERS_OF base)
bindcheck_add_folder(engine engine USES model HEADERS_OF base)
bindcheck_add_folder(rules rules USES engine HEADERS_OF base)
bindcheck_add_folder(support support USES rules HEADERS_OF base)
bindcheck_add_folder(checks . USES support HEADERS_OF base)
bindcheck_add_folder(run run USES checks HEADERS_OF base)

# These include Clang's AST.
bindcheck_add_folder(read-clang read/clang USES support)
target_precompile_headers(bindcheck-read-clang PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/Lex/Preprocessor.h>)
bindcheck_add_folder(read-wrappers read/wrappers USES read-clang HEADERS_OF read-clang)
bindcheck_add_folder(read-interpret read/interpret USES read-clang HEADERS_OF read-clang)
bindcheck_add_folder(read-binds read/binds USES read-wrappers read-interpret HEADERS_OF read-clang)
bindcheck_add_folder(read read USES read-binds HEADERS_OF read-clang)

# This links a part of clang-tidy, so the clang-tidy module must not use it.
bindcheck_add_folder(nolint nolint USES support)
target_link_libraries(bindcheck-nolint PUBLIC ${BINDCHECK_TIDY_LIBRARY})
