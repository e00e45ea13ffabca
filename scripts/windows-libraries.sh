#!/usr/bin/env bash
# Cross-builds for Windows the static Clang libraries that the executable links,
# from Debian's source package. A run that is interrupted resumes where it was.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=scripts/install.sh
source scripts/install.sh

usage() {
  cat <<'END'
usage: scripts/windows-libraries.sh [--configure-only]

Builds into bindcheck-dev/windows/llvm in the user's cache folder. Give CMake
that folder's lib/cmake/clang as Clang_DIR, and --toolchain cmake/Mingw.cmake.
CMAKE_BUILD_PARALLEL_LEVEL limits the number of compilers that run at once.
END
}

major=19
native=$(llvm_prefix $major)
cache=$(windows_cache)
source=$cache/source
build=$cache/build
prefix=$cache/llvm

libraries=(clangTidy clangTooling clangToolingCore clangFrontend clangDriver
  clangSerialization clangParse clangSema clangAnalysis clangASTMatchers
  clangAPINotes clangEdit clangAST clangRewrite clangLex clangBasic clangSupport
  LLVMFrontendOpenMP LLVMWindowsDriver LLVMOption LLVMProfileData
  LLVMDebugInfoDWARF LLVMObject LLVMTextAPI LLVMIRReader LLVMAsmParser
  LLVMBitReader LLVMCore LLVMRemarks LLVMBitstreamReader LLVMMCParser LLVMMC
  LLVMBinaryFormat LLVMTargetParser LLVMSupport LLVMDemangle)

# A program that only parses refers to nothing in these sources. Where the link
# lacks a symbol, take its source off this list or add its library above.
declare -A unused=(
  [clangTidy]='ClangTidy.* ExpandModularHeadersPPCallbacks'
  [clangTooling]='AllTUsExecution CommonOptionsParser Execution NodeIntrospection
    Refactoring RefactoringCallbacks StandaloneExecution'
  [clangFrontend]='ASTMerge InterfaceStubFunctionsConsumer'
  [clangDriver]='OffloadBundler'
  [clangAnalysis]='CallGraph CloneDetection CodeInjector Dominators
    ExprMutationAnalyzer IntervalPartition IssueHash LiveVariables
    MacroExpansionContext PathDiagnostic ProgramPoint RetainSummaryManager'
  [clangASTMatchers]='GtestMatchers'
  [clangAST]='ASTImporter ASTImporterLookupTable ExternalASTMerger'
  [clangRewrite]='HTMLRewrite'
  [LLVMProfileData]='GCOV InstrProfWriter MemProfReader PGOCtxProf.*
    SampleProfWriter'
  [LLVMBitReader]='BitReader BitcodeAnalyzer'
  [LLVMCore]='Core SafepointIRVerifier StructuralHash'
  [LLVMMCParser]='COFFMasmParser MasmParser'
)

# Writes standard input to a file, but leaves the date of one that is the same.
write() {
  mkdir -p "$(dirname "$1")"
  cat >"$1.new"
  if cmp -s "$1.new" "$1"; then rm "$1.new"; else mv "$1.new" "$1"; fi
}

# Downloads with the system's mirrors, but with lists of its own, so that the
# system's apt needs no deb-src entry.
download_source() {
  local apt=$cache/apt
  rm -rf "$apt"
  mkdir -p "$apt"/{sources,lists/partial,cache}
  # shellcheck disable=SC2016 # apt expands these fields.
  apt-get indextargets --no-release-info \
    --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Identifier: Packages' 'Component: main' |
    grep -E " bookworm(-updates|-security)? main$" |
    sed 's|^deb-src|& [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]|' |
    sort -u >"$apt/sources.list"
  local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list"
    -o "Dir::Etc::SourceParts=$apt/sources" -o "Dir::State::Lists=$apt/lists"
    -o "Dir::Cache=$apt/cache")
  apt-get "${options[@]}" update
  (cd "$apt" && apt-get "${options[@]}" source --download-only llvm-toolchain-$major)
}

# Debian's patches adapt LLVM to Debian's systems, and are not applied.
unpack_source() {
  [ ! -d "$source" ] || return 0
  echo "dev: downloading the source of LLVM $major"
  download_source
  rm -rf "$source.new"
  mkdir "$source.new"
  tar -xf "$cache"/apt/*.orig.tar.xz -C "$source.new" --strip-components=1 \
    --exclude='*/test' --exclude='*/unittests' \
    --wildcards --no-wildcards-match-slash \
    '*/'{llvm,clang,clang-tools-extra,cmake,third-party}
  mv "$source.new" "$source"
  rm -rf "$cache/apt"
}

# Writes what LLVM's build reads after its own files.
write_adjustments() {
  # Clang's AST calls one small function of a source whose other functions need
  # most of the optimizer. That function is compiled alone.
  {
    echo '#include "llvm/Frontend/OpenMP/OMPIRBuilder.h"'
    echo 'using namespace llvm;'
    echo 'unsigned'
    sed -n '/^OpenMPIRBuilder::getOpenMPDefaultSimdAlign(/,/^}/p' \
      "$source/llvm/lib/Frontend/OpenMP/OMPIRBuilder.cpp"
  } | write "$cache/SimdAlign.cpp"

  write "$cache/Adjustments.cmake" <<'END'
function(precompile target)
  list(TRANSFORM ARGN REPLACE ".+" "<\\0.h>")
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

function(adjust)
  get_target_property(sources LLVMFrontendOpenMP SOURCES)
  list(TRANSFORM sources REPLACE "^OMPIRBuilder.cpp$"
       ${CMAKE_BINARY_DIR}/../SimdAlign.cpp)
  set_target_properties(LLVMFrontendOpenMP PROPERTIES SOURCES "${sources}")

  set(ast clang/AST/ASTContext clang/AST/Attr clang/AST/DeclObjC
      clang/AST/DeclTemplate clang/AST/ExprCXX clang/AST/ExprObjC
      clang/AST/TypeLoc clang/Basic/SourceManager clang/Basic/TargetInfo)
  set(sema ${ast} clang/Lex/Preprocessor clang/Sema/Sema clang/Sema/Lookup)
  precompile(obj.clangAST ${ast} clang/AST/StmtVisitor)
  precompile(obj.clangAnalysis ${ast} clang/AST/StmtVisitor clang/Analysis/CFG)
  precompile(obj.clangSema ${sema} clang/Sema/Initialization clang/Sema/ScopeInfo
             clang/Sema/SemaInternal)
  precompile(obj.clangParse ${sema} clang/Parse/Parser)
  precompile(obj.clangSerialization ${sema} clang/Serialization/ASTReader)
  precompile(obj.clangFrontend ${ast} clang/Frontend/CompilerInstance
             clang/Lex/Preprocessor)
  # One of its own names clashes with one in those headers.
  set_source_files_properties(
    ${CMAKE_SOURCE_DIR}/../clang/lib/Frontend/TextDiagnostic.cpp
    TARGET_DIRECTORY obj.clangFrontend PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  precompile(obj.clangLex clang/Lex/Preprocessor clang/Lex/HeaderSearch)
  precompile(obj.clangBasic clang/Basic/Diagnostic clang/Basic/TargetInfo)
  precompile(obj.clangDriver clang/Driver/Compilation clang/Driver/Driver
             clang/Driver/DriverDiagnostic clang/Driver/Options
             clang/Driver/ToolChain llvm/Support/VirtualFileSystem)
  precompile(LLVMCore llvm/IR/Constants llvm/IR/IntrinsicInst llvm/IR/Module)
  precompile(LLVMDebugInfoDWARF llvm/DebugInfo/DWARF/DWARFContext)
  precompile(LLVMObject llvm/Object/ObjectFile llvm/Support/raw_ostream)
  precompile(LLVMMC llvm/MC/MCContext llvm/MC/MCExpr llvm/MC/MCStreamer)
  precompile(LLVMMCParser llvm/MC/MCContext llvm/MC/MCStreamer)
endfunction()

cmake_language(DEFER CALL adjust)
END
}

configure() {
  write_adjustments
  # The build folder remembers this path, and outlives any one checkout.
  write "$cache/Mingw.cmake" <cmake/Mingw.cmake
  # A command that names no target means MSVC's, as in LLVM's own releases.
  cmake -S "$source/llvm" -B "$build" -G Ninja -Wno-dev --log-level=WARNING \
    --toolchain "$cache/Mingw.cmake" \
    -DCMAKE_PROJECT_LLVM_INCLUDE="$cache/Adjustments.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG -w' \
    -DLLVM_ENABLE_PROJECTS='clang;clang-tools-extra' -DLLVM_TARGETS_TO_BUILD= \
    -DLLVM_HOST_TRIPLE=x86_64-w64-windows-gnu \
    -DLLVM_DEFAULT_TARGET_TRIPLE=x86_64-pc-windows-msvc \
    -DLLVM_NATIVE_TOOL_DIR="$native/bin" \
    -DLLVM_TABLEGEN="$native/bin/llvm-tblgen" \
    -DCLANG_TABLEGEN="$native/bin/clang-tblgen" \
    -DLLVM_INCLUDE_{BENCHMARKS,DOCS,EXAMPLES,TESTS,UTILS}=OFF \
    -DLLVM_ENABLE_{BINDINGS,LIBEDIT,LIBXML2,WARNINGS,ZLIB,ZSTD}=OFF \
    -DLLVM_APPEND_VC_REV=OFF -DCLANG_TIDY_ENABLE_STATIC_ANALYZER=OFF \
    -DCLANG_ENABLE_{ARCMT,CLANGD,STATIC_ANALYZER}=OFF >"$cache/configure.log"
}

# Lists each library's objects in a file. LLVM's own targets for the libraries
# would build every source, and every library that any of those needs.
list_objects() {
  local library names
  ninja -C "$build" -t targets all | sed -n 's/\.obj: .*/.obj/p' >"$build/objects.txt"
  for library in "${libraries[@]}"; do
    names=$(xargs <<<"${unused[$library]:-}" | tr ' ' '|')
    grep -E "/(obj\.)?$library(Blake3)?\.dir/" "$build/objects.txt" |
      grep -vE "/($names)\.cpp\.obj$" | write "$build/objects/$library"
  done
}

compile() {
  (cd "$build/objects" && cat "${libraries[@]}") |
    xargs ninja -C "$build" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
      clang-tablegen-targets intrinsics_gen omp_gen
}

# Copies the headers under one folder into another.
copy_headers() {
  mkdir -p "$2"
  (cd "$1" && find . -name CMakeFiles -prune -o -type f \
    \( -name '*.h' -o -name '*.def' -o -name '*.inc' \) \
    -exec cp -p --parents -t "$2" {} +)
}

install_headers() {
  local folder
  for folder in "$source"/{llvm,clang} "$build" "$build/tools/clang"; do
    copy_headers "$folder/include" "$prefix/include"
  done
  mkdir -p "$prefix/include/clang-tidy" "$prefix/lib/clang/$major"
  cp -p "$source"/clang-tools-extra/clang-tidy/*.h \
    "$build"/tools/clang/tools/extra/clang-tidy/*.h "$prefix/include/clang-tidy"
  # A build with no targets lacks the generated builtin headers for Arm.
  cp -pRL "$native/lib/clang/$major/include" "$prefix/lib/clang/$major"
}

install_libraries() {
  local library
  for library in "${libraries[@]}"; do
    rm -f "$prefix/lib/lib$library.a"
    (cd "$build" && "$native/bin/llvm-ar" qcs "$prefix/lib/lib$library.a" \
      "@objects/$library")
  done
}

# LLVM's own package files name libraries that are not built.
install_package() {
  local version
  version=$(sed -n 's/^#define LLVM_VERSION_STRING "\(.*\)"/\1/p' \
    "$build/include/llvm/Config/llvm-config.h")
  write "$prefix/lib/cmake/clang/ClangConfig.cmake" <<END
get_filename_component(CLANG_INSTALL_PREFIX "\${CMAKE_CURRENT_LIST_DIR}/../../.."
                       ABSOLUTE)
set(CLANG_INCLUDE_DIRS "\${CLANG_INSTALL_PREFIX}/include")
set(CLANG_EXPORTED_TARGETS ${libraries[*]})
set(LLVM_INSTALL_PREFIX "\${CLANG_INSTALL_PREFIX}")
set(LLVM_INCLUDE_DIRS "\${CLANG_INSTALL_PREFIX}/include")
set(LLVM_LIBRARY_DIRS "\${CLANG_INSTALL_PREFIX}/lib")
set(LLVM_TOOLS_BINARY_DIR "\${CLANG_INSTALL_PREFIX}/bin")
set(LLVM_PACKAGE_VERSION $version)
set(LLVM_VERSION_MAJOR $major)
set(LLVM_ENABLE_ASSERTIONS OFF)
set(LLVM_ENABLE_EH OFF)
set(LLVM_ENABLE_RTTI OFF)

# Each library brings all the others, and the linker takes what it needs.
if(NOT TARGET clang-libraries)
  add_library(clang-libraries INTERFACE IMPORTED)
  foreach(library IN LISTS CLANG_EXPORTED_TARGETS)
    add_library(\${library} INTERFACE IMPORTED)
    target_link_libraries(\${library} INTERFACE clang-libraries)
    target_link_libraries(clang-libraries INTERFACE
                          "\${LLVM_LIBRARY_DIRS}/lib\${library}.a")
  endforeach()
  target_link_libraries(clang-libraries INTERFACE
                        advapi32 ntdll ole32 psapi shell32 uuid version ws2_32)
endif()
END
}

main() {
  case $* in
    '' | --configure-only) ;;
    -h | --help) usage && return ;;
    *) usage >&2 && return 2 ;;
  esac
  install_packages cmake ninja-build python3 xz-utils \
    g++-mingw-w64-x86-64-posix wine wine64 \
    {clang,clang-tools,lld,llvm}-$major
  unpack_source
  configure
  list_objects
  [ $# -eq 0 ] || return 0
  compile
  install_headers
  install_libraries
  install_package
  echo "dev: Clang's libraries for Windows are in $prefix"
}

[ "${BASH_SOURCE[0]}" != "$0" ] || main "$@"
