/* Reads the files that the options name. */
#include "tool.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool is_standard_input(const char *path) {
    return path && strcmp(path, "-") == 0;
}

const char *name_of(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

/* Stops early if the file does not start with `magic`, since the library will refuse it. */
char *read_file(const char *path, size_t limit, const char *magic, size_t *size) {
    FILE *file = is_standard_input(path) ? stdin : open_file(path, "rb");
    if (!file)
        fail("%s: %s", name_of(path), strerror(errno));
    file_facts facts = facts_of_stream(file);
    bool too_large = facts.is_regular && facts.size > limit;
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = 0; !too_large && *size == capacity;) {
        capacity = capacity < limit / 2 ? 2 * capacity + 65536 : limit + 1;
        if (!(bytes = realloc(bytes, capacity)))
            fail("%s: out of memory", name_of(path));
        *size += fread(bytes + *size, 1, capacity - *size, file);
        too_large = *size > limit;
        if (*size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) != 0)
            break;
    }
    if (too_large)
        fail("%s: larger than the limit of %zu bytes", name_of(path), limit);
    if (ferror(file))
        fail("%s: %s", name_of(path), strerror(errno));
    if (file != stdin)
        fclose(file);
    return bytes;
}
