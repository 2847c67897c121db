/* Tiles, grapheme clusters and kept spellings, from flash with no heap. The library is built with
 * LETTERS=yes. */
#include "report.h"

#include "letters_image.h"

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE];
static unsigned char solver_buffer[WORDS_SMALL_SOLVER_BUFFER_SIZE];

enum { MAX_LENGTH = 16 };

static void count_letter(void *count, const char *shown, size_t shown_size, const char *clean,
                         size_t clean_size) {
    (void)shown, (void)shown_size, (void)clean, (void)clean_size;
    ++*(size_t *)count;
}

int main(void) {
    word_ladder_dict *dict;
    word_ladder_solver *solver;
    const char *path[MAX_LENGTH];
    size_t length;
    uint64_t count;
    if (CALL("open the image", word_ladder_dict_from_image_in(words, WORDS_SIZE, dict_buffer,
                                                              sizeof dict_buffer, &dict)) < 0 ||
        word_ladder_solver_new_in(dict, solver_buffer, sizeof solver_buffer, &solver) < 0 ||
        CALL("search, end not listed",
             word_ladder_solver_search(solver, "KES", "csel", 0, &length, &count)) < 0)
        return 1;
    while (word_ladder_solver_next(solver, path, MAX_LENGTH) == WORD_LADDER_OK)
        print_words("path", path, length);
    size_t letters = 0;
    CALL("split", word_ladder_dict_split(dict, "काम", count_letter, &letters));
    return letters != 2;
}
