cmake_minimum_required(VERSION 3.20)
project(bindcheck VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "Compile-time checks of Unreal's Angelscript binds")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(is_top_level ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
else()
  set(is_top_level OFF)
endif()

option(BINDCHECK_EXECUTABLE_ONLY
       "Build the executable alone, for systems that load no plugins" ${WIN32})
option(BINDCHECK_TESTS "Build the tests" ${is_top_level})
option(BINDCHECK_SANITIZE
       "Build with assertions, AddressSanitizer and UBSan, for testing" OFF)
option(BINDCHECK_WERROR "Treat warnings as errors" ${is_top_level})

if(NOT is_top_level)
  include(cmake/MatchCompiler.cmake)
endif()
include(cmake/FindClangLibraries.cmake)
include(cmake/CompileSettings.cmake)

add_subdirectory(checks)
add_subdirectory(tool)
if(NOT BINDCHECK_EXECUTABLE_ONLY)
  add_subdirectory(plugin)
endif()

include(cmake/Targets.cmake)
if(is_top_level)
  include(cmake/Install.cmake)
  include(cmake/Packages.cmake)
endif()

if(BINDCHECK_TESTS AND WIN32)
  enable_testing()
  add_subdirectory(test/windows)
elseif(BINDCHECK_TESTS AND NOT BINDCHECK_EXECUTABLE_ONLY)
  enable_testing()
  add_subdirectory(test)
endif()
