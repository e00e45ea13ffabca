# What `cpack` makes: an archive, and a .deb where LLVM came from Debian.
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" system)
set(CPACK_PACKAGE_FILE_NAME
    bindcheck-${PROJECT_VERSION}-clang${LLVM_VERSION_MAJOR}-${system})
set(CPACK_PACKAGE_VENDOR "The bindcheck project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING
    "The maintainer that the packages name")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishArchive.cmake)
set(CPACK_BINDCHECK_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_BINDCHECK_PROGRAMS ${CMAKE_INSTALL_BINDIR})
set(CPACK_BINDCHECK_DOCS ${CMAKE_INSTALL_DOCDIR})
set(CPACK_BINDCHECK_HEADERS ${header_folder})
set(CPACK_BINDCHECK_STRIP ${CMAKE_STRIP})
if(TARGET bindcheck-static)
  set(CPACK_BINDCHECK_HAS_STATIC ON)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()

if(EXISTS /etc/debian_version AND LLVM_INSTALL_PREFIX MATCHES "^/usr/lib/llvm-")
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_RELEASE clang${LLVM_VERSION_MAJOR})
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "clang-${LLVM_VERSION_MAJOR}, clang-tidy-${LLVM_VERSION_MAJOR}")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Finds the mistakes in delegate wrappers and binds that compile, and then
fail when the script engine starts or when a script calls them.")
endif()

include(CPack)
