# As part of another project, the plugin has to suit that project's Clang.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  string(REGEX MATCH "^[0-9]+" compiler_major "${CMAKE_CXX_COMPILER_VERSION}")
  set(BINDCHECK_LLVM ${compiler_major} CACHE STRING
      "Major version of Debian's LLVM to use")

  file(REAL_PATH "${CMAKE_CXX_COMPILER}" compiler_path)
  cmake_path(GET compiler_path PARENT_PATH compiler_folder)
  cmake_path(GET compiler_folder PARENT_PATH compiler_prefix)
  if(EXISTS "${compiler_prefix}/lib/cmake/clang/ClangConfig.cmake")
    list(PREPEND CMAKE_PREFIX_PATH "${compiler_prefix}")
  endif()
endif()
