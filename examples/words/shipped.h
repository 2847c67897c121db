/* The shipped word lists as text. The Makefile generates the definitions. */
#ifndef SHIPPED_H
#define SHIPPED_H

#include <stddef.h>

extern const char shipped_words[], shipped_common[], shipped_hidden[], shipped_ranks[],
    shipped_ends[];
extern const size_t shipped_words_size, shipped_common_size, shipped_hidden_size,
    shipped_ranks_size, shipped_ends_size;

#endif
