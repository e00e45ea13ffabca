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
    if(NOT TARGET ${library})
      continue()
    endif()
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

if(NOT is_shared OR (is_top_level AND TARGET clangTooling AND TARGET LLVMSupport))
  bindcheck_depend_on_static_llvm()
  add_library(bindcheck-static-clang STATIC IMPORTED GLOBAL)
  set_property(TARGET bindcheck-static-clang
               PROPERTY IMPORTED_LOCATION ${BINDCHECK_TIDY_LIBRARY})
  target_link_libraries(bindcheck-static-clang INTERFACE
    clangTooling clangToolingCore clangFrontend clangDriver clangSerialization
    clangParse clangSema clangAST clangLex clangBasic)
endif()

# Links the libraries to the programs that use LOWEST and meet the condition.
# Static libraries have to follow all of ours, and so hang on the lowest of all.
# $<LINK_ONLY> keeps their settings away from the precompiled header.
function(bindcheck_link_if condition lowest)
  foreach(library ${ARGN})
    target_link_libraries(${lowest} INTERFACE $<${condition}:$<LINK_ONLY:${library}>>)
  endforeach()
endfunction()

set(executables bindcheck)
set(program "$<TARGET_PROPERTY:NAME>")
bindcheck_link_if(1 bindcheck-tool-base Threads::Threads)
if(is_shared)
  set(is_twin "$<STREQUAL:${program},bindcheck-static>")
  bindcheck_link_if($<NOT:${is_twin}> bindcheck-tool-base clang-cpp LLVM)
  if(TARGET bindcheck-static-clang AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bindcheck-static EXCLUDE_FROM_ALL main/Main.cpp)
    bindcheck_compile_settings(bindcheck-static)
    target_link_libraries(bindcheck-static PRIVATE bindcheck-tool)
    set_target_properties(bindcheck-static PROPERTIES SKIP_BUILD_RPATH ON)
    bindcheck_link_if(${is_twin} bindcheck-base bindcheck-static-clang)
    list(APPEND executables bindcheck-static)
  endif()
else()
  bindcheck_link_if(1 bindcheck-tool-base bindcheck-static-clang)
  bindcheck_link_if($<STREQUAL:${program},bindcheck> bindcheck-base
                    bindcheck-static-clang)
endif()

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
