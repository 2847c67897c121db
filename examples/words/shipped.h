/* The shipped word lists as text. The Makefile generates the definitions. */
#ifndef SHIPPED_H
#define SHIPPED_H

#include <stddef.h>

extern const char shipped_words[], shipped_common[];
extern const size_t shipped_words_size, shipped_common_size;

#endif
