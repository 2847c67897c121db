# word_ladder_compile_image(OUTPUT file [WORDS list] [COMMON list] [HIDDEN list] [RANKS list]
#                           [C_ARRAY name] [OPTIONS flag...])
#
# Adds a rule that compiles word lists to an image, or with C_ARRAY to a C header. Name OUTPUT among a
# target's sources to have it made. OPTIONS go to `word-ladder compile`. When you cross-compile, set
# WORD_LADDER_HOST_TOOL to a word-ladder that runs on the build machine.
function(word_ladder_compile_image)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "OUTPUT;WORDS;COMMON;HIDDEN;RANKS;C_ARRAY" OPTIONS)
    if(NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "word_ladder_compile_image needs OUTPUT, and does not take: ${arg_UNPARSED_ARGUMENTS}")
    endif()
    if(WORD_LADDER_HOST_TOOL)
        set(tool "${WORD_LADDER_HOST_TOOL}")
    elseif(TARGET word_ladder::tool AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
        set(tool ${CMAKE_CROSSCOMPILING_EMULATOR} "$<TARGET_FILE:word_ladder::tool>")
        set(inputs word_ladder::tool "$<TARGET_FILE:word_ladder::tool>")
    else()
        message(FATAL_ERROR "Set WORD_LADDER_HOST_TOOL to a word-ladder that runs on this machine")
    endif()
    foreach(kind WORDS COMMON HIDDEN RANKS)
        if(arg_${kind})
            get_filename_component(path "${arg_${kind}}" ABSOLUTE)
            string(TOLOWER "--${kind}" flag)
            list(APPEND arg_OPTIONS ${flag} "${path}")
            list(APPEND inputs "${path}")
        endif()
    endforeach()
    if(arg_C_ARRAY)
        list(APPEND arg_OPTIONS --c-array ${arg_C_ARRAY})
    endif()
    get_filename_component(output "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    add_custom_command(OUTPUT "${output}" COMMAND ${tool} compile -o "${output}" ${arg_OPTIONS}
        DEPENDS ${inputs} VERBATIM)
endfunction()
