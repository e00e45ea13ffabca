# CPack runs this on the installed files, before it packs them. An archive gets
# the README at its top, and the executable that needs no LLVM.
if(CPACK_GENERATOR MATCHES "^(DEB|RPM)$")
  return()
endif()
set(top "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")

include("${CMAKE_CURRENT_LIST_DIR}/CopyPages.cmake")
bindcheck_copy_page("${CMAKE_CURRENT_LIST_DIR}/../README.md" "${top}/README.md" ""
                    "${CPACK_BINDCHECK_DOCS}/" "${CPACK_BINDCHECK_HEADERS}/")

if(CPACK_BINDCHECK_HAS_STATIC)
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${CPACK_BINDCHECK_BUILD}"
                          --target bindcheck-static COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND "${CPACK_BINDCHECK_STRIP}"
                          -o "${top}/${CPACK_BINDCHECK_PROGRAMS}/bindcheck"
                          "${CPACK_BINDCHECK_BUILD}/bin/bindcheck-static"
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
