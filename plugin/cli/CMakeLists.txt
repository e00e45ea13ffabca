add_executable(bindcheck
  Analysis.cpp
  Arguments.cpp
  Builds.cpp
  CommandExpander.cpp
  Configuration.cpp
  Database.cpp
  DirectoryListings.cpp
  Flags.cpp
  Main.cpp
  Paths.cpp
  Project.cpp
  TextFile.cpp
  TidyFile.cpp
  WholeFile.cpp
  parse/Cache.cpp
  parse/Dependencies.cpp
  parse/Frontend.cpp
  parse/ParseJob.cpp
  parse/PrecompiledHeader.cpp
  parse/Toolchain.cpp
  parse/UnitParser.cpp
  parse/Worker.cpp
  report/Fixes.cpp
  report/GitHubOutput.cpp
  report/Progress.cpp
  report/ProjectRoot.cpp
  report/SarifOutput.cpp
  report/SourceTexts.cpp
  report/Summary.cpp
  report/TextOutput.cpp
  scan/CodeScanner.cpp
  scan/HeaderContexts.cpp
  scan/IncludeGraph.cpp
  scan/RawLexer.cpp
  scan/Selection.cpp
  scan/TextScan.cpp
  scan/Vocabulary.cpp)
bindcheck_compile_settings(bindcheck)
target_include_directories(bindcheck PRIVATE .)
target_precompile_headers(bindcheck PRIVATE
  <deque> <map> <mutex> <llvm/ADT/DenseSet.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/Support/Error.h> <llvm/Support/Path.h>
  <llvm/Support/VirtualFileSystem.h>)

# Clang's builtin headers are installed beside the executable. In the build
# tree, it uses those of the Clang that it was built with.
include(GNUInstallDirs)
find_path(BINDCHECK_CLANG_RESOURCES include/stddef.h
  PATHS ${LLVM_LIBRARY_DIRS} ${CLANG_INSTALL_PREFIX}/lib
  PATH_SUFFIXES clang/${LLVM_VERSION_MAJOR} clang/${LLVM_PACKAGE_VERSION}
  NO_DEFAULT_PATH REQUIRED)
file(RELATIVE_PATH installed_resources
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/bindcheck)
set_source_files_properties(parse/Toolchain.cpp PROPERTIES COMPILE_DEFINITIONS
  "BINDCHECK_INSTALLED_RESOURCES=\"${installed_resources}\";\
BINDCHECK_CLANG_RESOURCES=\"${BINDCHECK_CLANG_RESOURCES}\";\
BINDCHECK_CLANG_PROGRAMS=\"${LLVM_TOOLS_BINARY_DIR}\"")
set_source_files_properties(Arguments.cpp report/SarifOutput.cpp PROPERTIES
  COMPILE_DEFINITIONS "BINDCHECK_VERSION=\"${PROJECT_VERSION}\"")

find_package(Threads REQUIRED)
target_link_libraries(bindcheck PRIVATE
  bindcheck-nolint bindcheck-read bindcheck-run Threads::Threads)

option(BINDCHECK_STATIC_CLANG
       "Link Clang's static libraries even where there is a shared one" OFF)
if(TARGET clang-cpp AND TARGET LLVM AND NOT BINDCHECK_STATIC_CLANG)
  target_link_libraries(bindcheck PRIVATE clang-cpp LLVM)
else()
  target_link_libraries(bindcheck PRIVATE
    ${BINDCHECK_TIDY_LIBRARY} clangTooling clangToolingCore clangFrontend
    clangDriver clangSerialization clangSema clangAST clangLex clangBasic)
endif()
set_target_properties(bindcheck PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
