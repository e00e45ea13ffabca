# Writes the checks' pages as C++ initializers into OUTPUT, for --explain and
# SARIF. CMake runs again when a page changes.
function(bindcheck_write_check_pages output)
  file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
  set(initializers "")
  foreach(page ${pages})
    get_filename_component(name ${page} NAME_WE)
    file(READ ${page} text)
    string(APPEND initializers "{\"bindcheck-${name}\", R\"page(${text})page\"},\n")
  endforeach()
  file(WRITE ${output}.new "${initializers}")
  configure_file(${output}.new ${output} COPYONLY)
endfunction()
