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
