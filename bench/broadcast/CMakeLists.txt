# The cost of a broadcast to a script handler. docs/direct-delegate.md has the method and the figures.
add_executable(broadcast-bench AllocationCount.cpp Main.cpp)
target_include_directories(broadcast-bench PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(broadcast-bench PRIVATE -O2 -Wall -Wextra $<$<BOOL:${BINDCHECK_WERROR}>:-Werror>)
target_link_libraries(broadcast-bench PRIVATE engine-standin)
set_target_properties(broadcast-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Allocations can be counted exactly, so they are a test. Times are not.
add_test(NAME header.broadcast-allocations COMMAND broadcast-bench --no-timing)
