# Sets a list for each line of flags.mk, and EXPORTS to the functions in the header.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/flags.mk" lines REGEX "^[A-Z_]+ = ")
foreach(line IN LISTS lines)
    string(REGEX MATCH "^([A-Z_]+) = (.*)$" line "${line}")
    string(REPLACE " " ";" ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../include/word_ladder.h" header)
string(REGEX MATCHALL "word_ladder_[a-z0-9_]*\\(" EXPORTS "${header}")
string(REPLACE "(" "" EXPORTS "${EXPORTS}")
