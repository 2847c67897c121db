/* Printing with no C library. A line that starts with # is a measurement, not an answer. */
#ifndef REPORT_H
#define REPORT_H

#include "board.h"

#include <word_ladder.h>

void print_count(const char *label, uint64_t count);
void print_words(const char *label, const char *const *words, size_t count);
void print_measure(const char *label, uint64_t bytes);
word_ladder_status end_call(const char *name, word_ladder_status status);

/* Makes a library call, and prints its cost and any error. */
#define CALL(name, call) (board_start_measuring(), end_call(name, call))

#endif
