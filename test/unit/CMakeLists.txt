find_package(GTest REQUIRED)

add_executable(unit-tests
  ArchiveTest.cpp FindingsTest.cpp OptionsTest.cpp ParsedCode.cpp ParserTest.cpp)
bindcheck_compile_settings(unit-tests)
target_compile_definitions(unit-tests PRIVATE
  CLANG_PROGRAM="${LLVM_TOOLS_BINARY_DIR}/clang++"
  SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
  VERDICTS_FILE="${CMAKE_CURRENT_SOURCE_DIR}/declarations.tsv")
target_link_libraries(unit-tests PRIVATE
  bindcheck-read bindcheck-run clang-cpp LLVM GTest::gtest_main)
add_test(NAME unit COMMAND unit-tests)
if(BINDCHECK_SANITIZE)
  set_tests_properties(unit PROPERTIES ENVIRONMENT
    "LD_PRELOAD=${BINDCHECK_SANITIZER_RUNTIME};ASAN_OPTIONS=${BINDCHECK_ASAN_OPTIONS}")
endif()

add_executable(tool-tests
  tool/BaseTest.cpp tool/CommandExpanderTest.cpp tool/RunTest.cpp
  tool/OutlineTest.cpp tool/ProtocolTest.cpp)
bindcheck_compile_settings(tool-tests)
target_link_libraries(tool-tests PRIVATE bindcheck-tool GTest::gtest_main)
add_test(NAME tool-unit COMMAND tool-tests)
if(BINDCHECK_SANITIZE)
  set_tests_properties(tool-unit PROPERTIES ENVIRONMENT
    "LD_PRELOAD=${BINDCHECK_SANITIZER_RUNTIME};ASAN_OPTIONS=${BINDCHECK_ASAN_OPTIONS}")
endif()
