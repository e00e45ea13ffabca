# One library a folder. A folder may use only those above it in this file, which
# test/cli/layers.test holds it to.

find_package(Threads REQUIRED)

function(bindcheck_add_tool_folder name folder)
  bindcheck_add_folder(${name} ${folder} ${ARGN})
  target_include_directories(bindcheck-${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_definitions(bindcheck-${name} PRIVATE
    BINDCHECK_VERSION="${PROJECT_VERSION}")
endfunction()

bindcheck_add_tool_folder(tool-base base USES engine)
target_precompile_headers(bindcheck-tool-base PRIVATE
  <deque> <functional> <map> <mutex> <set> <llvm/ADT/DenseSet.h>
  <llvm/ADT/StringExtras.h> <llvm/ADT/StringSet.h> <llvm/Support/Error.h>
  <llvm/Support/JSON.h> <llvm/Support/Path.h> <llvm/Support/VirtualFileSystem.h>)
bindcheck_add_tool_folder(tool-project project USES tool-base nolint HEADERS_OF tool-base)
bindcheck_add_tool_folder(tool-select select USES tool-project HEADERS_OF tool-base)
bindcheck_add_tool_folder(tool-parse parse USES tool-select read HEADERS_OF tool-base)
bindcheck_add_tool_folder(tool-analysis analysis USES tool-parse run HEADERS_OF tool-base)
bindcheck_add_tool_folder(tool-session session USES tool-analysis HEADERS_OF tool-base)
bindcheck_add_tool_folder(tool-output output USES tool-session HEADERS_OF tool-base)
include(${PROJECT_SOURCE_DIR}/cmake/CheckPages.cmake)
bindcheck_write_check_pages(${CMAKE_CURRENT_BINARY_DIR}/pages/CheckPages.inc)
target_include_directories(bindcheck-tool-output PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pages)
bindcheck_add_tool_folder(tool-lsp lsp USES tool-output HEADERS_OF tool-base)
bindcheck_add_tool_folder(tool . USES tool-lsp HEADERS_OF tool-base)

add_executable(bindcheck main/Main.cpp)
bindcheck_compile_settings(bindcheck)
target_link_libraries(bindcheck PRIVATE bindcheck-tool)
set_target_properties(bindcheck PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# Clang's builtin headers are installed beside the executable. In the build
# tree, it uses those of the Clang that it was built with.
include(GNUInstallDirs)
find_path(BINDCHECK_CLANG_RESOURCES include/stddef.h
  PATHS ${LLVM_LIBRARY_DIRS} ${CLANG_INSTALL_PREFIX}/lib
  PATH_SUFFIXES clang/${LLVM_VERSION_MAJOR} clang/${LLVM_PACKAGE_VERSION}
  NO_DEFAULT_PATH REQUIRED)
file(RELATIVE_PATH installed_resources
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/bindcheck)
set_source_files_properties(project/Toolchain.cpp PROPERTIES COMPILE_DEFINITIONS
  "BINDCHECK_INSTALLED_RESOURCES=\"${installed_resources}\";\
BINDCHECK_CLANG_RESOURCES=\"${BINDCHECK_CLANG_RESOURCES}\";\
BINDCHECK_CLANG_PROGRAMS=\"${LLVM_TOOLS_BINARY_DIR}\"")

include(${PROJECT_SOURCE_DIR}/cmake/LinkClang.cmake)
