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

file(GLOB tool_sources CONFIGURE_DEPENDS examples/tool/*.c)
foreach(list IN LISTS SHIPPED_LISTS)
    set(words "${PROJECT_SOURCE_DIR}/examples/words/${list}.txt")
    add_custom_command(OUTPUT "${work}/shipped_${list}.c"
        COMMAND "${CMAKE_COMMAND}" "-DLIST=${words}" -DNAME=shipped_${list} "-DOUTPUT=${work}/shipped_${list}.c"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
        DEPENDS "${words}" cmake/embed.cmake
        VERBATIM)
    list(APPEND tool_sources "${work}/shipped_${list}.c")
endforeach()
add_executable(word_ladder_tool ${tool_sources})
add_executable(word_ladder::tool ALIAS word_ladder_tool)
target_link_libraries(word_ladder_tool PRIVATE "$<BUILD_INTERFACE:word_ladder::word_ladder>")
target_link_options(word_ladder_tool PRIVATE ${drop_unused})
set_target_properties(word_ladder_tool PROPERTIES OUTPUT_NAME word-ladder EXPORT_NAME tool C_STANDARD 99)
if(MSVC)
    target_compile_definitions(word_ladder_tool PRIVATE _CRT_SECURE_NO_WARNINGS)
else()
    target_compile_options(word_ladder_tool PRIVATE ${C_WARNINGS})
endif()
