# A toolchain file that builds static programs for 64-bit Windows on Debian,
# with Clang, lld, and mingw's headers and libraries for POSIX threads.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(CMAKE_C_COMPILER /usr/lib/llvm-19/bin/clang)
set(CMAKE_CXX_COMPILER /usr/lib/llvm-19/bin/clang++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
foreach(language C CXX ASM)
  set(CMAKE_${language}_COMPILER_TARGET x86_64-w64-mingw32)
endforeach()

# GCC built mingw's libstdc++ with emulated thread-local variables, and
# std::call_once links only where Clang emulates them too.
set(CMAKE_C_FLAGS_INIT -femulated-tls)
# LLVM builds itself with a 64-bit off_t, which is part of Clang's interface.
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls -D_FILE_OFFSET_BITS=64")

set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -static -pthread")
set(CMAKE_SHARED_LINKER_FLAGS_INIT -fuse-ld=lld)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -fuse-ld=lld)
