# Tests of include/DelegateWrapper.h: scripts that run on the engine stand-in, and what compilers make of the macros.
find_package(GTest REQUIRED)
get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)

add_executable(runtime-tests
  BothKindsTest.cpp
  MulticastTest.cpp
  SecondModule.cpp
  SingleCastTest.cpp
  StandInTest.cpp
  TestBinds.cpp)
target_include_directories(runtime-tests PRIVATE ${root}/include)
# Optimizing these would take far longer than running them.
target_compile_options(runtime-tests PRIVATE -Wall -Wextra -O0)
target_link_libraries(runtime-tests PRIVATE engine-standin GTest::gtest_main)
add_test(NAME header.runtime COMMAND runtime-tests)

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
    COMMAND ${${compiler}} ${flags} ${ARGN} ${sources}/AllMacros.cpp ${sources}/Placements.cpp)
endfunction()

function(expect_error compiler case only words)
  set(compile ${${compiler}} -std=c++17 ${flags} -DCASE_${case} ${sources}/Mismatches.cpp)
  add_test(NAME header.asserts.${compiler}.${case}
    COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${compile}" "-DWORDS=${words}" -DONLY=${only} -P ${sources}/ExpectError.cmake)
endfunction()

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
