# How the executable links Clang. Where it takes the shared libraries, a second
# executable, bindcheck-static, is made of the same objects for the archive.
option(BINDCHECK_STATIC_CLANG
       "Link Clang's static libraries even where there is a shared one" OFF)

# Distributions make Clang's static libraries depend on the shared LLVM.
function(bindcheck_depend_on_static_llvm)
  set(components "")
  foreach(name BinaryFormat BitReader BitstreamReader Core FrontendDriver
          FrontendHLSL FrontendOpenMP MC MCParser Object Option Plugins
          ProfileData Support TargetParser WindowsDriver)
    if(TARGET LLVM${name})
      list(APPEND components LLVM${name})
    endif()
  endforeach()
  foreach(library IN LISTS CLANG_EXPORTED_TARGETS)
    get_target_property(type ${library} TYPE)
    get_target_property(needs ${library} INTERFACE_LINK_LIBRARIES)
    if(type STREQUAL "STATIC_LIBRARY" AND "LLVM" IN_LIST needs)
      list(REMOVE_ITEM needs LLVM)
      set_property(TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES
                   ${needs} ${components})
    endif()
  endforeach()
endfunction()

# LLVM's release for Windows names a library of the Visual Studio that built it,
# by its full path. Nothing here reads debug information.
if(MSVC AND TARGET LLVMDebugInfoPDB)
  get_target_property(needs LLVMDebugInfoPDB INTERFACE_LINK_LIBRARIES)
  list(FILTER needs EXCLUDE REGEX "diaguids")
  set_property(TARGET LLVMDebugInfoPDB PROPERTY INTERFACE_LINK_LIBRARIES ${needs})
endif()

set(is_shared OFF)
if(TARGET clang-cpp AND TARGET LLVM AND NOT BINDCHECK_STATIC_CLANG)
  set(is_shared ON)
endif()

set(static_libraries "")
if(NOT is_shared OR (is_top_level AND TARGET clangTooling AND TARGET LLVMSupport))
  bindcheck_depend_on_static_llvm()
  set(static_libraries
    ${BINDCHECK_TIDY_LIBRARY} clangTooling clangToolingCore clangFrontend
    clangDriver clangSerialization clangParse clangSema clangAST clangLex
    clangBasic)
endif()

set(executables bindcheck)
set(is_static 1)
if(is_shared)
  set(is_static "$<STREQUAL:$<TARGET_PROPERTY:NAME>,bindcheck-static>")
  if(static_libraries AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bindcheck-static EXCLUDE_FROM_ALL main/Main.cpp)
    bindcheck_compile_settings(bindcheck-static)
    target_link_libraries(bindcheck-static PRIVATE bindcheck-tool)
    set_target_properties(bindcheck-static PROPERTIES SKIP_BUILD_RPATH ON)
    list(APPEND executables bindcheck-static)
  endif()
  foreach(library clang-cpp LLVM)
    target_link_libraries(bindcheck-tool-base INTERFACE
                          $<$<NOT:${is_static}>:$<LINK_ONLY:${library}>>)
  endforeach()
endif()
# $<LINK_ONLY> keeps their settings away from the precompiled header.
foreach(library ${static_libraries})
  target_link_libraries(bindcheck-tool-base INTERFACE
                        $<${is_static}:$<LINK_ONLY:${library}>>)
endforeach()
target_link_libraries(bindcheck-tool-base INTERFACE $<LINK_ONLY:Threads::Threads>)

# Windows gives each thread a stack of 1 MB, where Linux gives 8.
math(EXPR stack_bytes "8 << 20")
foreach(executable ${executables})
  if(MSVC)
    target_link_options(${executable} PRIVATE /STACK:${stack_bytes})
  elseif(WIN32)
    target_link_options(${executable} PRIVATE
                        LINKER:--stack,${stack_bytes},--gc-sections)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # LLVM's libraries name others, such as Z3, that a parse does not use.
    target_link_options(${executable} PRIVATE LINKER:--as-needed,--gc-sections)
  endif()
endforeach()
