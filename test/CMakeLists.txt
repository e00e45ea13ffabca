find_package(Python3 REQUIRED COMPONENTS Interpreter)
# Not every LLVM comes with lit, and Debian's for 19 can run the tests of all.
find_file(BINDCHECK_LIT NAMES lit.py lit REQUIRED
          HINTS ${LLVM_INSTALL_PREFIX}/build/utils/lit
                /usr/lib/llvm-19/build/utils/lit ${LLVM_TOOLS_BINARY_DIR}
          PATHS ENV PATH NO_DEFAULT_PATH)

add_subdirectory(engine)
add_subdirectory(runtime)
add_subdirectory(unit)
add_subdirectory(property)
add_subdirectory(lsp)
add_subdirectory(fuzz)
add_subdirectory(package)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# Its tests also wait, for a language server or for a file to age.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR lit_jobs "${cores} + 2")
add_test(NAME lit
  COMMAND ${Python3_EXECUTABLE} ${BINDCHECK_LIT} -sv --no-progress-bar -j${lit_jobs}
          ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(lit PROPERTIES RUN_SERIAL ON)

# The benchmark's workloads must still give the findings that were planted in
# them. At this scale its figures mean nothing, so a missed target passes.
add_test(NAME bench-workloads
  COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/bench/run.py
          --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_INSTALL_PREFIX} --scale 0.03
          --rows cold,no-unity,one-edited,unchanged,typing)
set_tests_properties(bench-workloads PROPERTIES
  PASS_REGULAR_EXPRESSION "\\[typing\\]"
  FAIL_REGULAR_EXPRESSION "was not measured;Traceback")
