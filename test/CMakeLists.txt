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
add_subdirectory(fuzz)
add_subdirectory(package)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit
  COMMAND ${Python3_EXECUTABLE} ${BINDCHECK_LIT} -sv --no-progress-bar
          ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(lit PROPERTIES RUN_SERIAL ON)
