# The engine stand-in as a library that runs scripts. Tests that only parse need just this folder on the include path.
find_path(ANGELSCRIPT_INCLUDE_DIR angelscript.h REQUIRED)
find_library(ANGELSCRIPT_LIBRARY angelscript REQUIRED)

function(add_engine_standin name)
  add_library(${name} STATIC
    Private/Context.cpp
    Private/Core.cpp
    Private/Dialect.cpp
    Private/EngineBinds.cpp
    Private/Object.cpp
    Private/Registry.cpp
    Private/ScriptArray.cpp
    Private/ScriptHost.cpp
    Private/ScriptInterface.cpp
    Private/ScriptObject.cpp)
  target_compile_features(${name} PUBLIC cxx_std_17)
  target_compile_options(${name} PUBLIC -fno-rtti -fno-exceptions
    PRIVATE -Wall -Wextra $<$<BOOL:${BINDCHECK_WERROR}>:-Werror>)
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(${name} SYSTEM PRIVATE ${ANGELSCRIPT_INCLUDE_DIR})
  target_link_libraries(${name} PRIVATE ${ANGELSCRIPT_LIBRARY})
endfunction()

add_engine_standin(engine-standin)

# The same under AddressSanitizer, which then covers whatever links to it.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -fsanitize=address)
check_cxx_source_compiles("int main() { return 0; }" BINDCHECK_HAVE_ASAN)
unset(CMAKE_REQUIRED_FLAGS)
add_engine_standin(engine-standin-asan)
set_target_properties(engine-standin-asan PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
# Optimizing the tests would take far longer than running them.
target_compile_options(engine-standin-asan PUBLIC -O0)
if(BINDCHECK_HAVE_ASAN)
  target_compile_options(engine-standin-asan PUBLIC -fsanitize=address)
  target_link_options(engine-standin-asan PUBLIC -fsanitize=address)
else()
  message(STATUS "bindcheck: The compiler has no AddressSanitizer, so the headers' tests run without it")
endif()

# examples/demo.sh links against it here.
set_target_properties(engine-standin PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
