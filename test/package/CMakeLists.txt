foreach(suite Installed Fetched)
  string(TOLOWER ${suite} name)
  add_test(NAME package-${name}
    COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py
            ${suite})
  set_tests_properties(package-${name} PROPERTIES
    LABELS package RUN_SERIAL ON
    ENVIRONMENT "BINDCHECK_BUILD=${PROJECT_BINARY_DIR};\
BINDCHECK_CMAKE=${CMAKE_COMMAND};BINDCHECK_CLANGXX=${BINDCHECK_CLANGXX};\
CMAKE_GENERATOR=${CMAKE_GENERATOR};\
CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}")
endforeach()

# conda-forge pairs its Clang with a libstdc++ that may be too new for it.
if(NOT LLVM_INSTALL_PREFIX MATCHES "^/usr/lib/llvm-")
  set_property(TEST package-fetched APPEND PROPERTY ENVIRONMENT
    CLANG_NO_DEFAULT_CONFIG=1 CXXFLAGS=--gcc-toolchain=/usr)
endif()
