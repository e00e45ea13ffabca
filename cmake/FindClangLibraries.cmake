# Finds the LLVM to build against: the one at Clang_DIR or on CMAKE_PREFIX_PATH,
# or else Debian's of version BINDCHECK_LLVM.
set(BINDCHECK_LLVM 19 CACHE STRING "Major version of Debian's LLVM to use")

find_package(Clang REQUIRED CONFIG HINTS /usr/lib/llvm-${BINDCHECK_LLVM})
message(STATUS "bindcheck: LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_INSTALL_PREFIX}")

find_library(BINDCHECK_TIDY_LIBRARY clangTidy
             PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
find_program(BINDCHECK_CLANGXX clang++
             PATHS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
