/* A five-letter game's calls on a dictionary in flash, with no heap. The Makefile defines
 * SMALL_BOARD for one with little RAM and a slow processor. */
#include "report.h"

#include "words_image.h" /* from: word-ladder compile --letters 5 --c-array words */

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE];
static word_ladder_dict *dict;
static word_ladder_solver *solver;

#ifdef SMALL_BOARD
static unsigned char solver_buffer[WORDS_SMALL_SOLVER_BUFFER_SIZE];

static word_ladder_status open_image(void) {
    return word_ladder_dict_from_trusted_image_in(words, WORDS_SIZE, dict_buffer,
                                                  sizeof dict_buffer, &dict);
}

static word_ladder_status make_solver(void) {
    return word_ladder_solver_new_in(dict, solver_buffer, sizeof solver_buffer, &solver);
}
#else
static unsigned char solver_buffer[WORDS_SOLVER_BUFFER_SIZE];

static word_ladder_status open_image(void) {
    return word_ladder_dict_from_image_in(words, WORDS_SIZE, dict_buffer, sizeof dict_buffer,
                                          &dict);
}

static word_ladder_status make_solver(void) {
    return word_ladder_solver_new_in(dict, solver_buffer, sizeof solver_buffer, &solver);
}
#endif

enum { LETTERS = 5, STEPS = 5, SEED = 7, MAX_LENGTH = 32 };

static const char *const far_apart[] = {"stone", "money"}, *const unlisted[] = {"ZTONE", "monex"};

static void play_a_puzzle(void) {
    const char *ends[2], *path[STEPS + 1];
    size_t length, steps, hints;
    uint64_t count;
    word_ladder_verdict verdict;
    if (CALL("puzzle", word_ladder_solver_puzzle(solver, LETTERS, STEPS, SEED, &ends[0],
                                                 &ends[1])) != WORD_LADDER_OK)
        return;
    print_words("puzzle", ends, 2);

    CALL("hints", word_ladder_solver_hints(solver, ends[0], ends[1], 0, &steps, &hints));
    for (size_t i = 0; i < hints; i++) {
        const char *hint = word_ladder_solver_hint(solver, i);
        print_words("hint", &hint, 1);
    }

    word_ladder_solver_search(solver, ends[0], ends[1], 0, &length, &count);
    CALL("familiar", word_ladder_solver_familiar(solver, path, STEPS + 1));
    print_words("familiar", path, length);

    CALL("check", word_ladder_solver_check(solver, path, length, &verdict));
    print_count("par", verdict.par);

    CALL("avoid", word_ladder_solver_avoid(solver, &path[2], 1));
    word_ladder_solver_length(solver, ends[0], ends[1], 0, &length);
    print_count("length without the third word", length);
    word_ladder_solver_avoid(solver, NULL, 0);
}

static void list_ladders(void) {
    const char *path[MAX_LENGTH];
    size_t length;
    uint64_t count;
    CALL("length", word_ladder_solver_length(solver, far_apart[0], far_apart[1], 0, &length));
    print_count("length", length);
    CALL("search",
         word_ladder_solver_search(solver, far_apart[0], far_apart[1], 0, &length, &count));
    print_count("count", count);
    CALL("nth", word_ladder_solver_nth(solver, count - 1, path, MAX_LENGTH));
    print_words("last", path, length);
    while (CALL("next", word_ladder_solver_next(solver, path, MAX_LENGTH)) == WORD_LADDER_OK)
        print_words("path", path, length);
}

/* The costliest pair that we found, among 500,000 of the English five-letter words. */
static void ask_the_worst(void) {
    size_t length, steps, hints;
    uint64_t count;
    CALL("search, worst pair",
         word_ladder_solver_search(solver, "gnarl", "fetid", 0, &length, &count));
    print_count("count", count);
    CALL("hints, worst pair",
         word_ladder_solver_hints(solver, "gnarl", "fetid", 0, &steps, &hints));
    print_count("steps", steps);
}

/* Puzzles differ widely in their cost, so the budgets are held over a year of them. */
static void set_a_year_of_puzzles(void) {
    size_t all_hints = 0;
    for (uint64_t day = 0; day < 365; day++) {
        const char *start, *end;
        size_t steps, hints;
        CALL("puzzle", word_ladder_solver_puzzle(solver, LETTERS, STEPS, day, &start, &end));
        CALL("hints", word_ladder_solver_hints(solver, start, end, 0, &steps, &hints));
        all_hints += hints;
    }
    print_count("first hints in a year", all_hints);
}

/* Cleaning words and finding their neighbours in the sorted list take the most stack. */
static void ask_about_unlisted_words(void) {
    const char *path[MAX_LENGTH];
    size_t length, steps, hints;
    uint64_t count;
    word_ladder_verdict verdict;
    CALL("hints, ends not listed",
         word_ladder_solver_hints(solver, unlisted[0], unlisted[1], 0, &steps, &hints));
    print_count("steps", steps);
    CALL("search, ends not listed",
         word_ladder_solver_search(solver, unlisted[0], unlisted[1], 0, &length, &count));
    if (word_ladder_solver_next(solver, path, MAX_LENGTH) != WORD_LADDER_OK)
        return;
    print_words("path", path, length);
    path[0] = unlisted[0];
    CALL("check, start not listed", word_ladder_solver_check(solver, path, length - 1, &verdict));
    print_count("par", verdict.par);
}

int main(void) {
    if (CALL("open the image", open_image()) < 0 || CALL("make the solver", make_solver()) < 0)
        return 1;
    print_count("words", word_ladder_dict_word_count(dict));
    play_a_puzzle();
    list_ladders();
    ask_about_unlisted_words();
    ask_the_worst();
    set_a_year_of_puzzles();
    return 0;
}
