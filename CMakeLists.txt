# Builds word_ladder::word_ladder (static), word_ladder::shared and word_ladder::tool. It needs Cargo,
# and neither make nor a shell.
cmake_minimum_required(VERSION 3.16)
file(STRINGS Cargo.toml VERSION REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" VERSION "${VERSION}")
project(word_ladder VERSION ${VERSION} LANGUAGES NONE)
include(cmake/read_flags.cmake)
include(cmake/word_ladderImage.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml cmake/flags.mk include/word_ladder.h)

set(WORD_LADDER_TARGET "$ENV{CARGO_BUILD_TARGET}" CACHE STRING "The Rust target triple, when cross-compiling")
set(WORD_LADDER_MAKE_ARGS "" CACHE STRING "Any of the Makefile's UNICODE, MOVES, SPELLING, LETTERS, PROFILE, CARGO and RUSTC, as NAME=value")
option(WORD_LADDER_INSTALL "Whether to add install rules" ON)
if(CMAKE_CROSSCOMPILING AND NOT WORD_LADDER_TARGET)
    message(FATAL_ERROR "Set WORD_LADDER_TARGET to a Rust target triple, such as thumbv7m-none-eabi")
endif()
find_program(WORD_LADDER_CARGO cargo)
find_program(WORD_LADDER_RUSTC rustc)
set(CARGO "${WORD_LADDER_CARGO}")
set(RUSTC "${WORD_LADDER_RUSTC}")

# The target, and the choices that follow from it

string(REPLACE ";" "|" bare_pattern "${BARE_TARGETS}")
if(WORD_LADDER_TARGET MATCHES "${bare_pattern}")
    set(is_hosted no)
    set(PROFILE ${BARE_PROFILE})
else()
    set(is_hosted yes)
    set(PROFILE ${HOSTED_PROFILE})
    enable_language(C)
endif()
foreach(feature UNICODE MOVES SPELLING LETTERS)
    set(${feature} ${is_hosted})
endforeach()
foreach(argument IN LISTS WORD_LADDER_MAKE_ARGS)
    if(argument MATCHES "^([A-Z_]+)=(.*)$")
        set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
endforeach()
# Other letters bring those two features with them, so a build that leaves either out has none.
if(NOT (UNICODE AND SPELLING) AND NOT WORD_LADDER_MAKE_ARGS MATCHES "LETTERS=")
    set(LETTERS no)
endif()
set(features capi)
foreach(feature UNICODE MOVES SPELLING LETTERS)
    if(${feature})
        string(TOLOWER "${features},${feature}" features)
    endif()
endforeach()

if(NOT CARGO OR NOT RUSTC)
    message(FATAL_ERROR "Building word_ladder needs cargo and rustc on the PATH")
endif()
set(triple "${WORD_LADDER_TARGET}")
if(NOT triple)
    execute_process(COMMAND "${RUSTC}" --print host-tuple OUTPUT_VARIABLE triple OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(MINGW)
        string(REPLACE "-msvc" "-gnu" triple "${triple}")
    endif()
endif()
string(REPLACE ";" "|" not_elf_pattern "${NOT_ELF_TARGETS}")
set(is_elf yes)
if(triple MATCHES "${not_elf_pattern}")
    set(is_elf no)
endif()

# The static library

set(STATIC_NAME libword_ladder.a)
if(triple MATCHES "-msvc")
    set(STATIC_NAME word_ladder.lib)
endif()
set(work "${PROJECT_BINARY_DIR}/out")
get_filename_component(archive "${work}/${WORD_LADDER_TARGET}/${STATIC_NAME}" ABSOLUTE)
set(ar ar)
if(CMAKE_AR)
    set(ar "${CMAKE_AR}")
endif()
add_custom_target(word_ladder_build ALL
    COMMAND "${CMAKE_COMMAND}" "-DCARGO=${CARGO}" "-DRUSTC=${RUSTC}" "-DAR=${ar}" -DTRIPLE=${triple}
        -DIS_ELF=${is_elf} -DPROFILE=${PROFILE} -DFEATURES=${features} "-DWORK=${work}" "-DARCHIVE=${archive}"
        -P "${PROJECT_SOURCE_DIR}/cmake/build_archive.cmake"
    BYPRODUCTS "${archive}"
    VERBATIM)

add_library(word_ladder::word_ladder STATIC IMPORTED GLOBAL)
set_target_properties(word_ladder::word_ladder PROPERTIES
    IMPORTED_LOCATION "${archive}"
    INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
add_dependencies(word_ladder::word_ladder word_ladder_build)

include(GNUInstallDirs)
if(is_hosted)
    include(cmake/hosted.cmake)
endif()
if(WORD_LADDER_INSTALL)
    include(cmake/install.cmake)
endif()
