# The grammar, the model and the checks. They need LLVM's support library, but
# nothing of Clang, and leave the choice of how to link it to the front ends.
file(STRINGS Checks.def check_sources REGEX "^CHECK\\(")
list(TRANSFORM check_sources REPLACE "^CHECK\\(([A-Za-z0-9]+),.*" "\\1.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Checks.def)

add_library(bindcheck-checks STATIC
  ${check_sources}
  Check.cpp
  Coverage.cpp
  ExplainErrors.cpp
  Options.cpp
  Reporter.cpp
  RunChecks.cpp
  Spelling.cpp
  judge/ParameterLists.cpp
  judge/ScriptArguments.cpp
  judge/Signatures.cpp
  model/CppType.cpp
  model/KnownNames.cpp
  model/Storage.cpp
  script/EngineTypes.cpp
  script/Layout.cpp
  script/Lexer.cpp
  script/Parser.cpp
  script/TypeCatalog.cpp
  script/TypeRules.cpp)
bindcheck_compile_settings(bindcheck-checks)
target_precompile_headers(bindcheck-checks PRIVATE
  <deque> <map> <llvm/ADT/DenseSet.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/Support/Allocator.h> <llvm/Support/Error.h>)

# The only code here that includes Clang's AST.
add_library(bindcheck-read STATIC
  read/BindCalls.cpp
  read/BindReader.cpp
  read/CallWalker.cpp
  read/CallbackReader.cpp
  read/ClangSource.cpp
  read/CodeIndex.cpp
  read/DelegateReader.cpp
  read/ErrorLog.cpp
  read/FlowWalker.cpp
  read/Lookup.cpp
  read/MacroRecorder.cpp
  read/MacroTokens.cpp
  read/Reader.cpp
  read/Reflection.cpp
  read/ScriptNames.cpp
  read/TargetReader.cpp
  read/TypeParser.cpp
  read/TypeReader.cpp
  read/WrapperReader.cpp)
bindcheck_compile_settings(bindcheck-read)
target_link_libraries(bindcheck-read PUBLIC bindcheck-checks)
target_precompile_headers(bindcheck-read PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/Lex/Preprocessor.h>)
