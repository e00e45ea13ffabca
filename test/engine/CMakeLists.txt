# The engine stand-in as a library that runs scripts. Tests that only parse need just this folder on the include path.
find_path(ANGELSCRIPT_INCLUDE_DIR angelscript.h REQUIRED)
find_library(ANGELSCRIPT_LIBRARY angelscript REQUIRED)

add_library(engine-standin STATIC
  Private/Binds.cpp
  Private/Core.cpp
  Private/Dialect.cpp
  Private/EngineBinds.cpp
  Private/Object.cpp
  Private/ScriptHost.cpp
  Private/ScriptObject.cpp)
target_compile_features(engine-standin PUBLIC cxx_std_17)
target_compile_options(engine-standin PUBLIC -fno-rtti -fno-exceptions PRIVATE -Wall -Wextra)
target_include_directories(engine-standin PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(engine-standin SYSTEM PRIVATE ${ANGELSCRIPT_INCLUDE_DIR})
target_link_libraries(engine-standin PRIVATE ${ANGELSCRIPT_LIBRARY})

# examples/demo.sh links against it here.
set_target_properties(engine-standin PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
