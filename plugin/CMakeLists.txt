# The modules link neither libLLVM nor libclang-cpp. They take those symbols
# from the program that loads them, which may have linked LLVM statically.
function(bindcheck_add_module target file_name)
  add_library(${target} MODULE VersionGuard.cpp ${ARGN})
  bindcheck_compile_settings(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file_name})
  target_link_libraries(${target} PRIVATE bindcheck-read bindcheck-run)
  # Exporting nothing keeps loading cheap. Binding lazily lets the module load
  # into the wrong Clang far enough to say so.
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Module.map
    LINKER:--gc-sections LINKER:-z,lazy)
endfunction()

bindcheck_add_module(bindcheck-plugin bindcheck Plugin.cpp HeldErrors.cpp)
# The NOLINT handler needs clangToolingCore, which a static Clang leaves out.
find_library(BINDCHECK_TOOLING_CORE_LIBRARY libclangToolingCore.a
             PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
target_link_libraries(bindcheck-plugin PRIVATE
  bindcheck-nolint ${BINDCHECK_TOOLING_CORE_LIBRARY})

bindcheck_add_module(bindcheck-tidy bindcheck-tidy TidyModule.cpp)
