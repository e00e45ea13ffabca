# The fuzzer is built by Clang whatever builds the rest, so by a custom command.
# For a long run, in the build folder and with an empty folder `corpus`:
#   bin/parser-fuzzer -max_total_time=600 -max_len=20000 corpus test/fuzz/seeds
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

# Never built. It gives clang-tidy and editors a command for the source.
add_library(fuzzer-source OBJECT EXCLUDE_FROM_ALL ParserFuzzer.cpp)
bindcheck_compile_settings(fuzzer-source)

set(cannot_link TRUE)
if(BINDCHECK_CLANGXX)
  set(probe ${CMAKE_CURRENT_BINARY_DIR}/probe)
  file(WRITE ${probe}.cpp "extern \"C\" int LLVMFuzzerTestOneInput() { return 0; }\n")
  execute_process(COMMAND ${BINDCHECK_CLANGXX} ${sanitizers} ${probe}.cpp -o ${probe}
                  RESULT_VARIABLE cannot_link OUTPUT_QUIET ERROR_QUIET)
endif()
if(cannot_link)
  string(CONCAT reason "Skipping the fuzzer: LLVM ${LLVM_VERSION_MAJOR} has no "
    "clang++ with libFuzzer, ASan and UBSan (on Debian, install "
    "libclang-rt-${LLVM_VERSION_MAJOR}-dev)")
  message(STATUS "bindcheck: ${reason}")
  add_test(NAME fuzz COMMAND ${CMAKE_COMMAND} -E echo "${reason}")
  set_tests_properties(fuzz PROPERTIES SKIP_REGULAR_EXPRESSION "Skipping")
  return()
endif()

set(checks ${PROJECT_SOURCE_DIR}/checks)
set(sources
  ${CMAKE_CURRENT_SOURCE_DIR}/ParserFuzzer.cpp
  ${checks}/model/CppType.cpp
  ${checks}/engine/Delegates.cpp
  ${checks}/engine/Types.cpp
  ${checks}/script/Lexer.cpp
  ${checks}/script/Parser.cpp)
file(GLOB headers ${checks}/base/*.h ${checks}/engine/*.h ${checks}/model/*.h ${checks}/script/*.h)
list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE llvm_includes)

set(fuzzer ${PROJECT_BINARY_DIR}/bin/parser-fuzzer)
add_custom_command(OUTPUT ${fuzzer}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/bin
  COMMAND ${BINDCHECK_CLANGXX} -std=c++17 -O1 -gline-tables-only -fno-rtti
          -fno-exceptions -DBINDCHECK_ASSERTIONS ${sanitizers} -I${checks} ${llvm_includes} ${sources}
          $<TARGET_LINKER_FILE:LLVM> -Wl,-rpath,$<TARGET_FILE_DIR:LLVM>
          -o ${fuzzer}
  DEPENDS ${sources} ${headers}
  COMMENT "Building parser-fuzzer"
  VERBATIM)

set(seeds ${CMAKE_CURRENT_BINARY_DIR}/seeds)
set(table ${PROJECT_SOURCE_DIR}/test/unit/declarations.tsv)
add_custom_command(OUTPUT ${seeds}/seed-0
  COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/make_seeds.py
          ${table} ${seeds}
  DEPENDS make_seeds.py ${table} ${checks}/script/Parser.h
  COMMENT "Making the fuzzer's seeds"
  VERBATIM)
add_custom_target(fuzzer ALL DEPENDS ${fuzzer} ${seeds}/seed-0)

# libFuzzer adds what it finds to its first folder. Each run starts from none.
set(found ${CMAKE_CURRENT_BINARY_DIR}/found)
add_test(NAME fuzz
  COMMAND sh -c "rm -rf \"$1\" && mkdir \"$1\" && exec \"$0\" \"$@\""
          ${fuzzer} ${found} ${seeds} -seed=1 -runs=20000 -timeout=20
          -max_len=20000 -verbosity=0)
