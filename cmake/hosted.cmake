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
    # The archive is one object, so one function brings in all.
    target_link_options(word_ladder_shared PRIVATE LINKER:--undefined=word_ladder_version,--no-undefined)
endif()
target_link_options(word_ladder_shared PRIVATE ${drop_unused})

list(TRANSFORM SHIPPED_LISTS REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/examples/words/\\1.txt" OUTPUT_VARIABLE lists)
string(REPLACE ";" " " names "${SHIPPED_LISTS}")
add_custom_command(OUTPUT "${work}/shipped.c"
    COMMAND "${steps}" embed "LISTS=${names}" "OUTPUT=${work}/shipped.c"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS ${lists} cmake/steps/embed.rs
    VERBATIM)
file(GLOB tool_sources CONFIGURE_DEPENDS examples/tool/*.c)
add_executable(word_ladder_tool ${tool_sources} "${work}/shipped.c")
add_executable(word_ladder::tool ALIAS word_ladder_tool)
target_link_libraries(word_ladder_tool PRIVATE "$<BUILD_INTERFACE:word_ladder::word_ladder>")
target_link_options(word_ladder_tool PRIVATE ${drop_unused})
set_target_properties(word_ladder_tool PROPERTIES
    OUTPUT_NAME word-ladder EXPORT_NAME tool C_STANDARD 99 MACOSX_BUNDLE OFF)
if(MSVC)
    target_compile_definitions(word_ladder_tool PRIVATE _CRT_SECURE_NO_WARNINGS)
    target_compile_options(word_ladder_tool PRIVATE /utf-8)
else()
    target_compile_options(word_ladder_tool PRIVATE ${C_WARNINGS})
endif()

# The installed package knows them by their plain names. A parent project builds them only if it uses them.
set(hosted_targets word_ladder_shared word_ladder_tool)
set_target_properties(${hosted_targets} PROPERTIES DEBUG_POSTFIX "" EXCLUDE_FROM_ALL ${is_subproject})
