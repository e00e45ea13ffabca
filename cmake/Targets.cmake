# The names by which other projects know bindcheck, installed or fetched.
include(${CMAKE_CURRENT_LIST_DIR}/BindcheckEnable.cmake)

set(bindcheck_targets bindcheck)
add_executable(bindcheck::bindcheck ALIAS bindcheck)

if(NOT BINDCHECK_EXECUTABLE_ONLY)
  foreach(name plugin tidy)
    list(APPEND bindcheck_targets bindcheck-${name})
    add_library(bindcheck::${name} ALIAS bindcheck-${name})
    set_target_properties(bindcheck-${name} PROPERTIES
      EXPORT_NAME ${name}
      EXPORT_PROPERTIES BINDCHECK_CLANG_MAJOR
      BINDCHECK_CLANG_MAJOR ${LLVM_VERSION_MAJOR})
  endforeach()

  # Ninja knows a custom command's output by the absolute path that a compiler
  # writes into a dependency file, but does not know a library by it.
  set(stamp ${PROJECT_BINARY_DIR}/plugin.stamp)
  add_custom_command(OUTPUT ${stamp} DEPENDS bindcheck-plugin
                     COMMAND ${CMAKE_COMMAND} -E touch ${stamp} VERBATIM)
  add_custom_target(bindcheck-stamp DEPENDS ${stamp})
  set_target_properties(bindcheck-plugin PROPERTIES BINDCHECK_STAMP ${stamp})
endif()

add_library(bindcheck-header INTERFACE)
add_library(bindcheck::header ALIAS bindcheck-header)
set_target_properties(bindcheck-header PROPERTIES EXPORT_NAME header)
target_include_directories(bindcheck-header INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# Another project builds only what it uses.
if(NOT is_top_level)
  set_target_properties(${bindcheck_targets} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
