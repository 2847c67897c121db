/* The one-shot calls on a device, over the C library's malloc. */
#include "report.h"

#include <stddef.h>

/* newlib's malloc draws on this. */
void *_sbrk(ptrdiff_t more) {
    static char heap[64 * 1024];
    static ptrdiff_t used;
    if (more > (ptrdiff_t)sizeof heap - used)
        return (void *)-1;
    used += more;
    return heap + used - more;
}

/* The library calls this only if it has a bug. */
void abort(void) {
    __builtin_trap();
}

int main(void) {
    static const char *const words[] = {"hot", "dot", "dog", "lot", "log"};
    size_t length;
    word_ladder_paths *paths;
    if (CALL("one-shot length", word_ladder_length("hit", "cog", words, 5, 0, &length)) < 0 ||
        CALL("one-shot all paths", word_ladder_all_paths("hit", "cog", words, 5, 0, &paths)) < 0)
        return 1;
    print_count("length", length);
    for (size_t path = 0; path < word_ladder_paths_count(paths); path++) {
        const char *ladder[5];
        for (size_t i = 0; i < 5; i++)
            ladder[i] = word_ladder_paths_word(paths, path, i);
        print_words("path", ladder, 5);
    }
    word_ladder_paths_free(paths);
    return 0;
}
