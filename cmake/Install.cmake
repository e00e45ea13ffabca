# What `cmake --install` puts where. The tree can be moved afterwards.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/bindcheck)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bindcheck)

install(TARGETS ${bindcheck_targets} bindcheck-header EXPORT bindcheckTargets
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}
        INCLUDES DESTINATION ${header_folder})
install(DIRECTORY include/ DESTINATION ${header_folder}
        FILES_MATCHING PATTERN "*.h")

file(RELATIVE_PATH docs_to_headers
     ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR}/bindcheck)
install(CODE "include([[${CMAKE_CURRENT_LIST_DIR}/CopyPages.cmake]])
  bindcheck_copy_pages([[${PROJECT_SOURCE_DIR}]] [[${PROJECT_BINARY_DIR}/docs-to-install]]
                       [[${docs_to_headers}]])")
install(DIRECTORY ${PROJECT_BINARY_DIR}/docs-to-install/
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES cmake/NOTICE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})
# mingw's C runtime and threads are linked in too.
if(MINGW AND CMAKE_CROSSCOMPILING)
  install(FILES /usr/share/doc/mingw-w64-common/copyright OPTIONAL
          DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME NOTICE-mingw-w64.txt)
endif()

file(REAL_PATH ${BINDCHECK_CLANG_RESOURCES}/include builtin_headers)
install(DIRECTORY ${builtin_headers}/
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/bindcheck/include)

install(EXPORT bindcheckTargets NAMESPACE bindcheck::
        DESTINATION ${package_folder})
write_basic_package_version_file(bindcheckConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES cmake/bindcheckConfig.cmake cmake/BindcheckEnable.cmake
              ${PROJECT_BINARY_DIR}/bindcheckConfigVersion.cmake
        DESTINATION ${package_folder})
