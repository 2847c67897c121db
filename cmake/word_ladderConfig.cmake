# For find_package(word_ladder). Paths are relative to this file, so the installation may be moved.
if(NOT TARGET word_ladder::word_ladder)
    get_filename_component(_word_ladder_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(word_ladder::word_ladder STATIC IMPORTED)
    set_target_properties(word_ladder::word_ladder PROPERTIES
        IMPORTED_LOCATION "${_word_ladder_prefix}/lib/libword_ladder.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_word_ladder_prefix}/include")
    unset(_word_ladder_prefix)
endif()
