# bindcheck_enable(<target> [OPTIONS <key>[=<value>]...])
#
# Compiles the target's C++ with the plugin, and again when the plugin changes.
function(bindcheck_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" OPTIONS)
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "bindcheck_enable: unexpected '${arg_UNPARSED_ARGUMENTS}'; "
                        "the plugin's options follow OPTIONS")
  endif()
  if(NOT TARGET bindcheck::plugin)
    message(FATAL_ERROR "bindcheck_enable: this bindcheck was built without the "
                        "plugin; run 'bindcheck -p' on the build folder")
  endif()
  get_target_property(plugin_major bindcheck::plugin BINDCHECK_CLANG_MAJOR)
  string(REGEX MATCH "^[0-9]+" compiler_major "${CMAKE_CXX_COMPILER_VERSION}")
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR
     NOT compiler_major EQUAL plugin_major)
    message(FATAL_ERROR
      "bindcheck_enable: the plugin needs Clang ${plugin_major}, but the compiler "
      "is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Change either, or "
      "run 'bindcheck -p' on the build folder, which works with any compiler.")
  endif()

  # The compiler lists this file among each object's headers. That also reaches
  # sources that are added later, as OBJECT_DEPENDS would not.
  set(plugin "$<TARGET_FILE:bindcheck::plugin>")
  get_target_property(watched bindcheck::plugin BINDCHECK_STAMP)
  if(watched)
    add_dependencies(${target} bindcheck-stamp)
  else()
    set(watched "${plugin}")
  endif()

  set(flags "-fplugin=${plugin}")
  foreach(option IN LISTS arg_OPTIONS)
    string(REPLACE ">" "$<ANGLE-R>" option "${option}")
    list(APPEND flags "-fplugin-arg-bindcheck-${option}")
  endforeach()
  if(CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
    list(TRANSFORM flags PREPEND "/clang:")
  endif()
  foreach(flag IN LISTS flags ITEMS "SHELL:-Xclang \"-fdepfile-entry=${watched}\"")
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${flag}>")
  endforeach()
endfunction()
