# The shared library and the tool, for a target with an operating system.

# The shared library is the archive's public functions, and what they need. CMake wants a source file.
file(GENERATE OUTPUT "${work}/empty.c" CONTENT "typedef int word_ladder_nothing;\n")
add_library(word_ladder_shared SHARED "${work}/empty.c")
add_library(word_ladder::shared ALIAS word_ladder_shared)
target_link_libraries(word_ladder_shared PRIVATE "$<BUILD_INTERFACE:word_ladder::word_ladder>")
target_include_directories(word_ladder_shared INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(word_ladder_shared PROPERTIES
    OUTPUT_NAME word_ladder EXPORT_NAME shared VERSION ${VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set(drop_unused LINKER:--gc-sections)
if(WIN32)
    string(REPLACE ";" "\n" lines "EXPORTS;${EXPORTS};")
    file(GENERATE OUTPUT "${work}/exports.def" CONTENT "${lines}")
    target_sources(word_ladder_shared PRIVATE "${work}/exports.def")
    set_target_properties(word_ladder_shared PROPERTIES PREFIX "")
    if(triple MATCHES "-msvc")
        # The static library has the usual name of the import library.
        set_target_properties(word_ladder_shared PROPERTIES IMPORT_SUFFIX .dll.lib)
        set(drop_unused "")
    endif()
elseif(APPLE)
    list(TRANSFORM EXPORTS REPLACE "(.+)" "LINKER:-u,_\\1,-exported_symbol,_\\1" OUTPUT_VARIABLE wanted)
    target_link_options(word_ladder_shared PRIVATE ${wanted})
    set(drop_unused LINKER:-dead_strip)
else()
    # The archive is two objects, and one function of each brings in all.
    target_link_options(word_ladder_shared PRIVATE
        LINKER:--undefined=word_ladder_version,--undefined=word_ladder_dict_english,--no-undefined)
endif()
target_link_options(word_ladder_shared PRIVATE ${drop_unused})

# The installed package knows it by its plain name. A parent project builds it only if it uses it, and the tool too.
set_target_properties(word_ladder_shared PROPERTIES DEBUG_POSTFIX "" EXCLUDE_FROM_ALL ${is_subproject})

# Cargo builds the tool, and the C compiler links it.
set(tool "${work}/word-ladder${CMAKE_EXECUTABLE_SUFFIX}")
set(link_flags "${CMAKE_C_FLAGS} ${CMAKE_EXE_LINKER_FLAGS}")
if(CMAKE_C_COMPILER_TARGET)
    string(APPEND link_flags " --target=${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
    string(APPEND link_flags " --sysroot=${CMAKE_SYSROOT}")
endif()
# The compiler and Rust both take a Mac's SDK from the environment, where its path may have spaces.
set(environment "")
if(APPLE AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    set(environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
endif()
add_custom_target(word_ladder_tool ALL
    COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${steps}" tool "CARGO=${CARGO}" "RUSTC=${RUSTC}" "CC=${CMAKE_C_COMPILER}" "LDFLAGS=${link_flags}"
        TRIPLE=${triple} "CARGO_DIR=${work}/cargo" "TOOL=${tool}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS "${tool}"
    VERBATIM)
set_target_properties(word_ladder_tool PROPERTIES EXCLUDE_FROM_ALL ${is_subproject})
add_executable(word_ladder::tool IMPORTED GLOBAL)
set_target_properties(word_ladder::tool PROPERTIES IMPORTED_LOCATION "${tool}")
add_dependencies(word_ladder::tool word_ladder_tool)

# The tool writes its own manual pages and completions, so a cross build has none.
set(help "${work}/help")
set(has_help no)
execute_process(COMMAND "${RUSTC}" --print host-tuple OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
if(triple STREQUAL host AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(TARGET word_ladder_tool POST_BUILD COMMAND "${steps}" help "TOOL=${tool}" "OUT=${help}" VERBATIM)
    set(has_help yes)
endif()
