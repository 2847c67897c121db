# For FetchContent and add_subdirectory. The Makefile has the one recipe; this only calls it.
cmake_minimum_required(VERSION 3.16)
project(word_ladder LANGUAGES NONE)

set(WORD_LADDER_TARGET "" CACHE STRING "The Rust target triple, when cross-compiling")
set(WORD_LADDER_MAKE_ARGS "" CACHE STRING "More variables for the Makefile, such as UNICODE=no")
if(CMAKE_CROSSCOMPILING AND NOT WORD_LADDER_TARGET)
    message(FATAL_ERROR "Set WORD_LADDER_TARGET to a Rust target triple, such as thumbv7m-none-eabi")
endif()
find_program(WORD_LADDER_MAKE NAMES gmake make)
find_program(WORD_LADDER_CARGO cargo)
if(NOT WORD_LADDER_MAKE OR NOT WORD_LADDER_CARGO)
    message(FATAL_ERROR "Building word_ladder needs GNU make and cargo on the PATH")
endif()

# make cannot take a path with spaces, and a relative one leaves out those that both trees share.
get_filename_component(source_dir "${PROJECT_SOURCE_DIR}" REALPATH)
get_filename_component(binary_dir "${PROJECT_BINARY_DIR}" REALPATH)
file(RELATIVE_PATH build_dir "${source_dir}" "${binary_dir}/out")
get_filename_component(archive "${PROJECT_BINARY_DIR}/out/${WORD_LADDER_TARGET}/libword_ladder.a" ABSOLUTE)

add_custom_target(word_ladder_build ALL
    COMMAND "${CMAKE_COMMAND}" -E env MAKEFLAGS= "${WORD_LADDER_MAKE}" -s lib
        "BUILD=${build_dir}" "TARGET=${WORD_LADDER_TARGET}" ${WORD_LADDER_MAKE_ARGS}
    WORKING_DIRECTORY "${source_dir}"
    BYPRODUCTS "${archive}"
    VERBATIM)

add_library(word_ladder::word_ladder STATIC IMPORTED GLOBAL)
set_target_properties(word_ladder::word_ladder PROPERTIES
    IMPORTED_LOCATION "${archive}"
    INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
add_dependencies(word_ladder::word_ladder word_ladder_build)
