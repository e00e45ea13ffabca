find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(BINDCHECK_LINUX_EXECUTABLE "" CACHE FILEPATH
    "A bindcheck for Linux, with which the tests under Wine compare findings")

add_executable(meddle Meddle.cpp)
bindcheck_compile_settings(meddle)

# Wine takes a while to set up, so that all the tests share one process.
add_test(NAME windows
  COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_windows.py)
set_tests_properties(windows PROPERTIES
  ENVIRONMENT "BINDCHECK_BUILD=${PROJECT_BINARY_DIR};\
BINDCHECK_CPACK=${CMAKE_CPACK_COMMAND};BINDCHECK_CONFIG=$<CONFIG>;\
BINDCHECK_MEDDLE=$<TARGET_FILE:meddle>;BINDCHECK_LINUX=${BINDCHECK_LINUX_EXECUTABLE}")
