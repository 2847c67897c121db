# Builds word_ladder::word_ladder (static), word_ladder::small, word_ladder::shared and word_ladder::tool.
# It needs Cargo, and neither make nor a shell.
cmake_minimum_required(VERSION 3.16)
file(STRINGS Cargo.toml VERSION REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" VERSION "${VERSION}")

set(is_subproject yes)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set(is_subproject no)
    # `cmake --install` takes Release where it has a choice, so that is what a plain build makes.
    get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(has_configurations)
        set(CMAKE_CONFIGURATION_TYPES "Release;Debug;RelWithDebInfo;MinSizeRel" CACHE STRING "The configurations")
    else()
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The configuration")
    endif()
endif()

project(word_ladder VERSION ${VERSION} LANGUAGES NONE)
include(cmake/read_flags.cmake)
include(cmake/rust_target.cmake)
include(cmake/word_ladderImage.cmake)

set(WORD_LADDER_TARGET "$ENV{CARGO_BUILD_TARGET}" CACHE STRING "The Rust target, where the C compiler does not tell it")
set(WORD_LADDER_MAKE_ARGS "" CACHE STRING "Any of UNICODE, MOVES, SPELLING, LETTERS, PROFILE, CARGO and RUSTC, as NAME=value")
option(WORD_LADDER_INSTALL "Whether to add install rules" ON)
find_program(WORD_LADDER_CARGO cargo)
find_program(WORD_LADDER_RUSTC rustc)
set(CARGO "${WORD_LADDER_CARGO}")
set(RUSTC "${WORD_LADDER_RUSTC}")
foreach(argument IN LISTS WORD_LADDER_MAKE_ARGS)
    if(argument MATCHES "^(CARGO|RUSTC)=(.*)$")
        set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
endforeach()
if(NOT CARGO OR NOT RUSTC)
    message(FATAL_ERROR "Building word_ladder needs cargo and rustc on the PATH. A release's archives need neither.")
endif()

# The target

string(REPLACE ";" "|" bare_pattern "${BARE_TARGETS}")
set(is_bare yes)
if(NOT WORD_LADDER_TARGET MATCHES "${bare_pattern}")
    set(is_bare no)
    enable_language(C)
endif()
word_ladder_rust_target(triple "${WORD_LADDER_TARGET}" "${RUSTC}")

# The steps that the Makefile takes too

set(work "${PROJECT_BINARY_DIR}/out")
set(steps "${work}/steps")
if(CMAKE_HOST_WIN32)
    string(APPEND steps .exe)
endif()
file(GLOB step_sources cmake/steps/*.rs cmake/*.in)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    Cargo.toml cmake/flags.mk cmake/exports.txt ${step_sources})

function(word_ladder_run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGV0} failed: ${status}")
    endif()
endfunction()

file(MAKE_DIRECTORY "${work}")
word_ladder_run("${RUSTC}" --edition 2024 cmake/steps/main.rs -o "${steps}")

# The static libraries

set(static_name libword_ladder.a)
if(triple MATCHES "-msvc")
    set(static_name word_ladder.lib)
endif()
set(ar "")
if(CMAKE_AR)
    set(ar "${CMAKE_AR}")
endif()

# Adds word_ladder::NAME, and the target that builds it. Further arguments are settings for that step.
function(word_ladder_add_archive name file)
    add_custom_target(word_ladder_build_${name} ALL
        COMMAND "${steps}" archive "CARGO=${CARGO}" "RUSTC=${RUSTC}" "AR=${ar}" TRIPLE=${triple} BARE=${is_bare}
            "ARCHIVE=${file}" ${ARGN} ${WORD_LADDER_MAKE_ARGS}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        BYPRODUCTS "${file}"
        VERBATIM)
    add_library(word_ladder::${name} STATIC IMPORTED GLOBAL)
    set_target_properties(word_ladder::${name} PROPERTIES
        IMPORTED_LOCATION "${file}"
        INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
    add_dependencies(word_ladder::${name} word_ladder_build_${name})
endfunction()

get_filename_component(archive_dir "${work}/${WORD_LADDER_TARGET}" ABSOLUTE)
set(archive "${archive_dir}/${static_name}")
word_ladder_add_archive(word_ladder "${archive}" "CARGO_DIR=${work}/cargo")

# A parent project builds the small library only if it uses it.
set(small_archive "${archive_dir}/libword_ladder_small.a")
if(NOT triple MATCHES "^wasm|-msvc")
    word_ladder_add_archive(small "${small_archive}" "CARGO_DIR=${work}/cargo-small" SMALL=yes)
    set_target_properties(word_ladder_build_small PROPERTIES EXCLUDE_FROM_ALL ${is_subproject})
endif()

# Emscripten has no shared libraries, and a program built with it cannot reach the user's files.
include(GNUInstallDirs)
if(NOT is_bare AND NOT triple MATCHES "^wasm")
    include(cmake/hosted.cmake)
endif()
if(WORD_LADDER_INSTALL)
    include(cmake/install.cmake)
endif()
