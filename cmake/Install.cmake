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
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

file(REAL_PATH ${BINDCHECK_CLANG_RESOURCES}/include builtin_headers)
install(DIRECTORY ${builtin_headers}/
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/bindcheck/include)

install(EXPORT bindcheckTargets NAMESPACE bindcheck::
        DESTINATION ${package_folder})
write_basic_package_version_file(bindcheckConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES cmake/bindcheckConfig.cmake cmake/BindcheckEnable.cmake
              ${PROJECT_BINARY_DIR}/bindcheckConfigVersion.cmake
        DESTINATION ${package_folder})
