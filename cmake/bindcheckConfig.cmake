# What find_package(bindcheck) reads.
include("${CMAKE_CURRENT_LIST_DIR}/bindcheckTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BindcheckEnable.cmake")
