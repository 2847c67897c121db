cmake_minimum_required(VERSION 3.16)
project(first_ladder CXX)
add_executable(first_ladder ../../first_ladder.cpp)
target_compile_features(first_ladder PRIVATE cxx_std_17)

include(FetchContent)
FetchContent_Declare(word_ladder GIT_REPOSITORY "${WORD_LADDER_URL}" GIT_TAG "${WORD_LADDER_TAG}")
FetchContent_MakeAvailable(word_ladder)
target_link_libraries(first_ladder PRIVATE word_ladder::word_ladder)
