/* The library on a heap of its own, as under an RTOS, beside newlib's. The Makefile renames malloc
 * and free in a copy of the archive, so that only the library's calls come here. */
#include "report.h"

#include <stdlib.h>

static char own_heap[4096], newlib_heap[1024];
static size_t own_used, own_blocks, strays;

void *pvPortMalloc(size_t size) {
    if (size > sizeof own_heap - own_used)
        return NULL;
    own_used += size;
    own_blocks++;
    return own_heap + own_used - size;
}

static bool is_own(const void *block) {
    return (uintptr_t)block - (uintptr_t)own_heap < sizeof own_heap;
}

void vPortFree(void *block) {
    strays += !is_own(block);
    own_blocks--;
}

void *_sbrk(ptrdiff_t more) {
    static ptrdiff_t used;
    if (more > (ptrdiff_t)sizeof newlib_heap - used)
        return (void *)-1;
    used += more;
    return newlib_heap + used - more;
}

void abort(void) {
    __builtin_trap();
}

int main(void) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log"};
    word_ladder_paths *paths;
    if (word_ladder_all_paths("hit", "cog", words, 5, 0, &paths) != WORD_LADDER_OK)
        return 1;
    void *from_newlib = calloc(1, 8);
    print_count("the paths are on our heap", is_own(paths));
    print_count("newlib's block is on its own", from_newlib && !is_own(from_newlib));
    free(from_newlib);
    word_ladder_paths_free(paths);
    print_count("blocks left, or freed to the wrong heap", own_blocks + strays);
    return 0;
}
