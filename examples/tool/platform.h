/* All that differs between Windows and the other systems. Paths and arguments are UTF-8, and a
 * failure sets errno. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Makes the standard streams binary, and a failed write an error and not a sudden end. Returns the
 * arguments. */
char **platform_start(int *argc, char **argv);

FILE *open_file(const char *path, const char *mode);
bool is_terminal(FILE *stream);
/* Whether stderr is a terminal that erases a line on request. */
bool can_erase_stderr(void);
bool is_closed_pipe(int error);

typedef struct {
    bool exists, is_regular, is_read_only;
    uint64_t device, index, size;
} file_facts;

file_facts facts_of_stream(FILE *stream);
file_facts facts_of_path(const char *path);

static inline bool is_same_file(file_facts a, file_facts b) {
    return a.is_regular && b.is_regular && a.device == b.device && a.index == b.index;
}

/* A stream of its own on a file that the caller of the tool has opened for it to write, or NULL. */
FILE *inherited_output(file_facts file);

/* Writes beside the file that `path` leads to and then renames, so that neither a failure nor an
 * interrupt leaves half a file. */
bool replace_file(const char *path, void (*write)(FILE *, const void *), const void *content);

#endif
