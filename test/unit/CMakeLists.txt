find_package(GTest REQUIRED)

add_executable(unit-tests OptionsTest.cpp ParserTest.cpp)
bindcheck_compile_settings(unit-tests)
target_compile_definitions(unit-tests PRIVATE
  VERDICTS_FILE="${CMAKE_CURRENT_SOURCE_DIR}/declarations.tsv")
target_link_libraries(unit-tests PRIVATE bindcheck-run LLVM GTest::gtest_main)
add_test(NAME unit COMMAND unit-tests)
