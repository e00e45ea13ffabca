# BINDCHECK_SEED and BINDCHECK_ROUNDS in ctest's environment pick other cases,
# and more of them.
set(environment
  BINDCHECK_BUILD=${PROJECT_BINARY_DIR}
  BINDCHECK_LLVM=${LLVM_INSTALL_PREFIX}
  PYTHONDONTWRITEBYTECODE=1)

foreach(property findings fixes formats damage limits layouts call_graphs edits)
  add_test(NAME property-${property}
    COMMAND ${Python3_EXECUTABLE} -m unittest test_${property}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(property-${property} PROPERTIES
    ENVIRONMENT "${environment}")
endforeach()
