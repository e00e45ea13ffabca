add_test(NAME lsp
  COMMAND ${Python3_EXECUTABLE} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(lsp PROPERTIES ENVIRONMENT "BINDCHECK_BUILD=${PROJECT_BINARY_DIR}")
