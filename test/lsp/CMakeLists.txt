add_test(NAME lsp
  COMMAND ${Python3_EXECUTABLE} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
# It is long, so it starts early, and the short tests run beside it.
set_tests_properties(lsp PROPERTIES
  COST 100 ENVIRONMENT "BINDCHECK_BUILD=${PROJECT_BINARY_DIR}")
