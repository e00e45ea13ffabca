# Tests of the headers in include/: scripts that run on the engine stand-in, and what compilers make of the macros.
find_package(GTest REQUIRED)
get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)

function(add_test_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} PRIVATE ${root}/include ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${name} PRIVATE -Wall -Wextra $<$<BOOL:${BINDCHECK_WERROR}>:-Werror>)
  target_link_libraries(${name} PUBLIC engine-standin-asan GTest::gtest_main)
endfunction()

# The flags that make the stand-in each version of the plugin. test/engine/README.md describes them.
set(engine ${root}/test/engine)
set(layout_hazelight -I${engine}/Hazelight -DSTANDIN_PATCHED_ENGINE=1)
set(layout_first-port)
set(layout_second-port -I${engine}/SecondPort)
set(layout_early-hooks ${layout_second-port} -DSTANDIN_ENGINE_HOOKS=1)
set(layout_hooks ${layout_early-hooks} -DSTANDIN_ENGINE_EVENT=1)
set(layout_engine-event ${layout_second-port} -DSTANDIN_ENGINE_EVENT=1)
set(layout_newer -I${engine}/NewerPort)
set(layout_no-engine ${layout_newer} -DSTANDIN_NO_ENGINE_IN_BINDS=1)

function(use_layout name layout)
  foreach(flag ${layout_${layout}})
    if(flag MATCHES "^-I(.*)")
      target_include_directories(${name} BEFORE PRIVATE ${CMAKE_MATCH_1})
    else()
      target_compile_options(${name} PRIVATE ${flag})
    endif()
  endforeach()
endfunction()

function(add_test_program name test filter)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_test(NAME ${test} COMMAND ${name} --gtest_filter=${filter})
endfunction()

# The tests are compiled once, and their binds once for each layout.
add_test_objects(wrapper-cases BothKindsTest.cpp MulticastTest.cpp SingleCastTest.cpp)
add_test_objects(direct-cases
  direct/MethodTest.cpp direct/ParameterTest.cpp direct/SafetyTest.cpp direct/WriteBackTest.cpp)
add_test_objects(direct-alone-cases direct/HandleTest.cpp)
add_test_objects(no-engine-cases direct/NoEngineTest.cpp)
add_test_objects(older-binder-cases StandInTest.cpp direct/AlwaysListenOnlyTest.cpp)
use_layout(older-binder-cases hazelight)
add_test_objects(newer-binder-cases NewerBinderTest.cpp)
use_layout(newer-binder-cases newer)
foreach(layout hazelight first-port second-port hooks engine-event newer no-engine)
  add_test_objects(${layout}-wrapper-binds TestBinds.cpp SecondModule.cpp)
  add_test_objects(${layout}-direct-binds direct/DirectBinds.cpp LogBinds.cpp)
  use_layout(${layout}-wrapper-binds ${layout})
  use_layout(${layout}-direct-binds ${layout})
  set_target_properties(${layout}-wrapper-binds ${layout}-direct-binds PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()
# These are enough for clang-tidy to read.
set_target_properties(hazelight-wrapper-binds hazelight-direct-binds newer-direct-binds
  PROPERTIES EXPORT_COMPILE_COMMANDS ON)

# With each binder: both headers in one program, and DirectDelegate.h alone, when it has to register FDelegateHandle.
add_test_program(runtime-tests header.runtime *
  wrapper-cases direct-cases older-binder-cases hazelight-wrapper-binds hazelight-direct-binds)
add_test_program(runtime-tests-newer header.runtime.newer *
  wrapper-cases direct-cases newer-binder-cases newer-wrapper-binds newer-direct-binds)
add_test_program(direct-tests header.runtime.direct * direct-alone-cases hazelight-direct-binds)
add_test_program(direct-tests-newer header.runtime.direct.newer * direct-alone-cases newer-direct-binds)
add_test_program(direct-tests-no-engine header.runtime.direct.no-engine *FDirectHandleTest*:FDirectNoEngineTest*
  direct-alone-cases no-engine-cases no-engine-direct-binds)

# The other layouts run the tests of what differs between layouts: registration, the call and the reload.
set(differing *FMulticastTest*:*FDirectParameterTest*Editor:*FDirectReloadTest*)
foreach(layout first-port second-port hooks engine-event no-engine)
  add_test_program(runtime-tests-${layout} header.runtime.${layout} ${differing}
    wrapper-cases direct-cases ${layout}-wrapper-binds ${layout}-direct-binds)
endforeach()

add_subdirectory(${root}/bench/broadcast ${PROJECT_BINARY_DIR}/bench/broadcast)

find_program(HEADER_TEST_GXX g++ REQUIRED)
if(BINDCHECK_CLANGXX)
  set(clang ${BINDCHECK_CLANGXX})
else()
  find_program(HEADER_TEST_CLANGXX clang++-19 REQUIRED)
  set(clang ${HEADER_TEST_CLANGXX})
endif()
set(gcc ${HEADER_TEST_GXX})

set(sources ${CMAKE_CURRENT_SOURCE_DIR}/compile)
set(flags -fsyntax-only -nostdinc -fno-rtti -fno-exceptions -Wall -Wextra -Wshadow -Wundef -Werror
  -I${root}/include -I${root}/test/engine)

function(expect_clean name compiler)
  add_test(NAME header.compiles.${compiler}.${name}
    COMMAND ${${compiler}} ${ARGN} ${flags} ${sources}/AllMacros.cpp ${sources}/Placements.cpp)
endfunction()

# Compiles the file named by `mistakes`, with the flags in `flags`.
function(expect_error compiler case only words)
  set(compile ${${compiler}} -std=c++17 ${flags} -DCASE_${case} ${sources}/${mistakes})
  add_test(NAME header.asserts.${compiler}.${case}
    COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${compile}" "-DWORDS=${words}" -DONLY=${only} -P ${sources}/ExpectError.cmake)
endfunction()

set(mistakes Mismatches.cpp)
foreach(compiler gcc clang)
  foreach(standard 17 20)
    foreach(minor 2 5 8)
      expect_clean(cxx${standard}.ue5_${minor} ${compiler} -std=c++${standard} -DENGINE_MINOR_VERSION=${minor})
    endforeach()
  endforeach()

  foreach(case CONVERTIBLE LOST_REFERENCE COUNT)
    expect_error(${compiler} ${case} ON
      "The parameter types of FOnHitWrapper differ from those of the native delegate FOnHit")
  endforeach()
  expect_error(${compiler} NOT_SINGLE_CAST ON "FOnHit is not a native single-cast delegate")
  expect_error(${compiler} NOT_MULTICAST ON "FOnDone is not a native multicast delegate")
  expect_error(${compiler} RETURNS_VALUE ON "FCanFire is not a native single-cast delegate that returns void")
  expect_error(${compiler} BIND_TYPES ON "The C++ parameter types in the BIND of FOnHitWrapper differ")
  expect_error(${compiler} BIND_KIND OFF "The BIND of FOnHitWrapper is of the other kind")
  expect_error(${compiler} BIND_QUALIFIED OFF "A BIND takes an unqualified name")
endforeach()

expect_clean(forks clang -std=c++20 -DSTANDIN_THUNKS=1 -DSTANDIN_NAMED_BINDS=1 -DDELEGATE_WRAPPER_NAMED_BINDS=1)
expect_clean(windows clang -std=c++20 --target=x86_64-pc-windows-msvc)
expect_clean(newer clang -std=c++20 ${layout_newer})
expect_clean(game clang -std=c++20 ${layout_hazelight} -DWITH_EDITOR=0)

# DirectDelegate.h needs the standard library's type traits.
list(REMOVE_ITEM flags -nostdinc)

function(expect_direct_clean name compiler)
  add_test(NAME header.compiles.${compiler}.direct.${name}
    COMMAND ${${compiler}} ${ARGN} ${flags} ${sources}/DirectShapes.cpp)
endfunction()

expect_direct_clean(cxx17 clang -std=c++17)
expect_direct_clean(cxx20 gcc -std=c++20)
expect_direct_clean(forks clang -std=c++20 -DSTANDIN_NAMED_BINDS=1 -DDELEGATE_WRAPPER_NAMED_BINDS=1
  -DDIRECT_DELEGATE_ALWAYS_LISTEN_ONLY=1)
expect_direct_clean(game clang -std=c++20 ${layout_hazelight} -DWITH_EDITOR=0)
expect_direct_clean(early-hooks clang -std=c++20 ${layout_early-hooks})
expect_direct_clean(newer gcc -std=c++17 ${layout_newer})

set(mistakes DirectMistakes.cpp)
expect_error(gcc UNNAMED_STRUCT ON "This type has no script name. Add DIRECT_DELEGATE_TYPE(")
foreach(case UNNAMED_STRUCT UNNAMED_ENUM UNNAMED_ELEMENT OTHER_ALLOCATOR)
  expect_error(clang ${case} ON "This type has no script name. Add DIRECT_DELEGATE_TYPE(")
endforeach()
expect_error(clang ONLY_DECLARED ON "This type is only declared")
expect_error(clang NUMBER_POINTER ON "A script can receive a pointer only to a UObject or a struct")
expect_error(clang POINTER_REFERENCE ON "A script cannot receive a reference to a struct's pointer")
expect_error(clang NESTED_CONTAINER ON "Scripts cannot have a container inside another container")
expect_error(clang WIDE_ELEMENT ON "A script enum is one byte")
expect_error(clang REFERENCE_RESULT ON "It cannot return a reference")
expect_error(clang DYNAMIC ON "must be a native delegate type")
