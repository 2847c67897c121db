# A game's project, which uses all that our CMake files offer. The scripts in `.ci` build it.
cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES C CXX)
get_filename_component(root ../.. ABSOLUTE)
if(INSTALLED)
    # A project that asks for release 1 still finds this one.
    find_package(word_ladder 3.0 REQUIRED)
else()
    add_subdirectory("${root}" word_ladder)
endif()
enable_testing()
set(CMAKE_C_STANDARD 11)
if(MSVC)
    add_compile_options(/utf-8)
endif()

add_executable(on_static "${root}/tests/c/interface.c")
target_link_libraries(on_static PRIVATE word_ladder::word_ladder)
add_test(NAME on_static COMMAND on_static)

add_executable(first_ladder "${root}/examples/first_ladder.cpp")
target_compile_features(first_ladder PRIVATE cxx_std_17)
target_link_libraries(first_ladder PRIVATE word_ladder::word_ladder)
if(MINGW)
    target_link_options(first_ladder PRIVATE -static)
endif()
add_test(NAME first_ladder COMMAND first_ladder)

if(STATIC_ONLY)
    return()
endif()

add_executable(on_shared "${root}/tests/c/interface.c")
target_link_libraries(on_shared PRIVATE word_ladder::shared)
add_test(NAME on_shared COMMAND on_shared)

word_ladder_compile_image(OUTPUT small.img WORDS "${root}/src/english/common.txt" OPTIONS --letters 3,4)
add_custom_target(image ALL DEPENDS small.img)

add_library(rules STATIC "${root}/examples/first_ladder.c")
target_link_libraries(rules PUBLIC word_ladder::shared word_ladder::word_ladder)
install(TARGETS rules EXPORT gameTargets)
install(EXPORT gameTargets DESTINATION lib/cmake/game)
