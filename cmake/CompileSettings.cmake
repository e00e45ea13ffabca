# Gives a target the settings that all of bindcheck's own code is built with.
function(bindcheck_compile_settings target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17
    CXX_STANDARD_REQUIRED ON
    CXX_EXTENSIONS OFF
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/checks ${PROJECT_SOURCE_DIR}/plugin)
  target_include_directories(${target} SYSTEM PRIVATE
    ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
  # The inline code in LLVM's headers has to match its release libraries.
  if(NOT LLVM_ENABLE_ASSERTIONS)
    target_compile_definitions(${target} PRIVATE NDEBUG)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /GR- /permissive- /utf-8)
  else()
    # Without RTTI the code loads into a Clang built with it or without.
    target_compile_options(${target} PRIVATE
      -fno-rtti -fno-exceptions -ffunction-sections -fdata-sections
      -Wall -Wextra $<$<BOOL:${BINDCHECK_WERROR}>:-Werror>
      # Newer Clangs warn of a deprecated call inside libstdc++'s stable_sort.
      $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
      # GCC sees a null `this` in a branch of Clang's headers that is never taken.
      $<$<CXX_COMPILER_ID:GNU>:-Wno-nonnull>
      $<$<CONFIG:Release>:-O2>)
  endif()
endfunction()
