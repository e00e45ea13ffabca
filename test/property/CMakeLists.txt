# BINDCHECK_SEED and BINDCHECK_ROUNDS in ctest's environment pick other cases,
# and more of them.
set(environment
  BINDCHECK_BUILD=${PROJECT_BINARY_DIR}
  BINDCHECK_LLVM=${LLVM_INSTALL_PREFIX}
  PYTHONDONTWRITEBYTECODE=1)

foreach(property findings fixes formats damage limits layouts call_graphs edits baselines
        programs)
  add_test(NAME property-${property}
    COMMAND ${Python3_EXECUTABLE} -m unittest test_${property}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(property-${property} PROPERTIES
    ENVIRONMENT "${environment}")
endforeach()

# test_programs.py links generated programs to these binders and runs them, and
# compares what they did with the facts that print-facts gives.
function(add_recording_binder name is_newer)
  add_library(${name} STATIC programs/binder/Recorder.cpp)
  target_compile_features(${name} PRIVATE cxx_std_17)
  target_compile_definitions(${name} PRIVATE NEWER_BINDER=${is_newer})
  target_compile_options(${name} PRIVATE -O0 -fno-rtti -fno-exceptions
    -Wall -Wextra $<$<BOOL:${BINDCHECK_WERROR}>:-Werror>)
  set_target_properties(${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

add_recording_binder(recording-binder-older 0)
add_recording_binder(recording-binder-newer 1)
add_custom_target(recording-binder
  DEPENDS recording-binder-older recording-binder-newer)

add_executable(print-facts programs/PrintFacts.cpp ../unit/ParsedCode.cpp)
bindcheck_compile_settings(print-facts)
target_compile_definitions(print-facts PRIVATE
  CLANG_PROGRAM="${LLVM_TOOLS_BINARY_DIR}/clang++"
  SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(print-facts PRIVATE
  bindcheck-read bindcheck-run clang-cpp LLVM)
