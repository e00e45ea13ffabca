if(BINDCHECK_SANITIZE)
  # Clang itself is not instrumented, so the tests have to preload the shared
  # runtime of AddressSanitizer for it to load the plugin.
  set(BINDCHECK_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize=vptr
      -fno-sanitize-recover=all -fno-omit-frame-pointer)
  set(runtime libasan.so)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND BINDCHECK_SANITIZER_FLAGS -shared-libasan)
    set(runtime libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  endif()
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}
                  OUTPUT_VARIABLE BINDCHECK_SANITIZER_RUNTIME
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT EXISTS "${BINDCHECK_SANITIZER_RUNTIME}")
    message(FATAL_ERROR "BINDCHECK_SANITIZE: the compiler has no ${runtime}")
  endif()
  # Clang leaks on purpose, and its libraries share allocators with our code but
  # do not mark their memory as LLVM's headers do under AddressSanitizer.
  set(BINDCHECK_ASAN_OPTIONS detect_leaks=0:allow_user_poisoning=0:abort_on_error=1)
endif()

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
  if(BINDCHECK_SANITIZE)
    target_compile_definitions(${target} PRIVATE BINDCHECK_ASSERTIONS)
    target_compile_options(${target} PRIVATE ${BINDCHECK_SANITIZER_FLAGS})
    target_link_options(${target} PRIVATE ${BINDCHECK_SANITIZER_FLAGS})
  else()
    target_compile_definitions(${target} PRIVATE $<$<CONFIG:Debug>:BINDCHECK_ASSERTIONS>)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE
      /GR- /permissive- /utf-8 /bigobj /Zc:__cplusplus /Zc:preprocessor)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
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
