cmake_minimum_required(VERSION 3.16)
project(first_ladder CXX)
add_executable(first_ladder ../../first_ladder.cpp)
target_compile_features(first_ladder PRIVATE cxx_std_17)

find_package(word_ladder 3.0 REQUIRED)
target_link_libraries(first_ladder PRIVATE word_ladder::word_ladder)
