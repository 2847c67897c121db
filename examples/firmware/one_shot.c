/* The one-shot calls on a device, over the C library's malloc. */
#include "report.h"

#include <stddef.h>

static const char *const five_letters[] = {
#include "five_letter_words.h"
};
enum { COUNT = sizeof five_letters / sizeof *five_letters, MAX_LENGTH = 32 };

/* newlib's malloc draws on this, and never gives any back. So `heap_used` is the peak. */
static char heap[256 * 1024];
static ptrdiff_t heap_used;

void *_sbrk(ptrdiff_t more) {
    if (more > (ptrdiff_t)sizeof heap - heap_used)
        return (void *)-1;
    heap_used += more;
    return heap + heap_used - more;
}

/* The library calls this only if it has a bug. */
void abort(void) {
    __builtin_trap();
}

static void ask(const char *start, const char *end, const char *const *list, size_t count) {
    size_t length;
    CALL("one-shot length", word_ladder_length(start, end, list, count, 0, &length));
    print_count("length", length);

    word_ladder_paths *paths;
    const char *last[MAX_LENGTH];
    CALL("one-shot all paths", word_ladder_all_paths(start, end, list, count, 0, &paths));
    print_count("paths", word_ladder_paths_count(paths));
    for (size_t i = 0; i < length; i++)
        last[i] = word_ladder_paths_word(paths, word_ladder_paths_count(paths) - 1, i);
    print_words("last", last, length);
    word_ladder_paths_free(paths);
}

/* A list with large piles of like words is searched in another way, which has its own stack. */
static void ask_in_chinese(void) {
    enum { TAILS = 400 };
    static unsigned char text[2 * TAILS][7];
    static const char *list[2 * TAILS];
    for (unsigned i = 0; i < 2 * TAILS; i++) {
        const char *word = i < TAILS ? "上一" : "下一";
        for (unsigned byte = 0; byte < 6; byte++)
            text[i][byte] = (unsigned char)word[byte];
        text[i][4] += (unsigned char)(i % TAILS / 64);
        text[i][5] += (unsigned char)(i % TAILS % 64);
        list[i] = (const char *)text[i];
    }
    ask("上海", "下雨", list, 2 * TAILS);
    ask("上海", "下雨", list + TAILS / 2, TAILS);
}

/* The README's example, in the form of the puzzle where the end must be listed. */
static void ask_strictly(void) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log"};
    size_t length;
    word_ladder_length("hit", "cog", words, 5, WORD_LADDER_END_MUST_BE_LISTED, &length);
    print_count("length to an end that must be listed", length);
}

int main(void) {
    ask_strictly();
    ask("stone", "money", five_letters, COUNT);
    ask("ztone", "monex", five_letters, COUNT);
    ask("stone", "zebra", five_letters, COUNT);
    ask("gnarl", "fetid", five_letters, COUNT);
    print_measure("heap", (uint64_t)heap_used);
    ask_in_chinese();
    return 0;
}
