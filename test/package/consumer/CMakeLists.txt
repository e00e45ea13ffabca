# A project that uses bindcheck, installed or, with BINDCHECK_URL, fetched.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES CXX)

if(BINDCHECK_URL)
  include(FetchContent)
  FetchContent_Declare(bindcheck GIT_REPOSITORY ${BINDCHECK_URL} GIT_TAG main)
  FetchContent_MakeAvailable(bindcheck)
else()
  find_package(bindcheck 0.1 REQUIRED)
endif()

add_library(game STATIC)
bindcheck_enable(game OPTIONS no-werror "checks=-*,bindcheck-float32")
target_sources(game PRIVATE Game.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_compile_options(game PRIVATE -Werror)
target_include_directories(game PRIVATE engine)
target_link_libraries(game PRIVATE bindcheck::header)
