# Sets a list for each line of flags.mk, and EXPORTS to the functions in the header.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/flags.mk" lines REGEX "^[A-Z_]+ = ")
foreach(line IN LISTS lines)
    string(REGEX MATCH "^([A-Z_]+) = (.*)$" line "${line}")
    string(REPLACE " " ";" ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/exports.txt" EXPORTS)
