/* Uses the public items of word_ladder.h, and holds their types, values and layouts. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <word_ladder.h>

#define EXPECT(condition) ((condition) ? (void)0 : failed(__LINE__, #condition))
#define OK(call) EXPECT((call) == WORD_LADDER_OK)
#define IS(text, wanted) EXPECT((text) && strcmp(text, wanted) == 0)
#define REFUSED(call, name) EXPECT((call) == WORD_LADDER_ERR_##name)
#define TYPE(function, result, ...)                                                                \
    _Static_assert(_Generic(function, result (*)(__VA_ARGS__): 1, default: 0), #function)
#define FIELD(type, field, kind, offset)                                                           \
    _Static_assert(offsetof(type, field) == (offset) &&                                            \
                       _Generic(((type *)0)->field, kind: 1, default: 0),                          \
                   #field)

static void failed(int line, const char *condition) {
    fprintf(stderr, "interface.c:%d: %s\n", line, condition);
    exit(1);
}

static void constants(void) {
    EXPECT(WORD_LADDER_END_MUST_BE_LISTED == 1);
    EXPECT(WORD_LADDER_KEEP_CASE == 256);
    EXPECT(WORD_LADDER_SKIP_CAPITALIZED == 512);
    EXPECT(WORD_LADDER_MAX_LETTERS == 1024);
    EXPECT(WORD_LADDER_MAX_WORDS == 16777216);
    EXPECT(WORD_LADDER_MAX_TEXT_SIZE == 268435456);
    EXPECT(WORD_LADDER_MAX_PATH_WORDS == 16777216);
    EXPECT(WORD_LADDER_DICT_BUFFER_SIZE == 64);
    EXPECT(WORD_LADDER_OK == 0);
    EXPECT(WORD_LADDER_DONE == 1);
    EXPECT(WORD_LADDER_NONE == 2);
    EXPECT(WORD_LADDER_ERR_NULL_ARGUMENT == -1);
    EXPECT(WORD_LADDER_ERR_INVALID_WORD == -2);
    EXPECT(WORD_LADDER_ERR_LENGTH_MISMATCH == -3);
    EXPECT(WORD_LADDER_ERR_UNKNOWN_FLAG == -4);
    EXPECT(WORD_LADDER_ERR_OUT_OF_MEMORY == -5);
    EXPECT(WORD_LADDER_ERR_BUFFER_TOO_SMALL == -6);
    EXPECT(WORD_LADDER_ERR_LIMIT_EXCEEDED == -7);
    EXPECT(WORD_LADDER_ERR_TOO_MANY_PATHS == -8);
    EXPECT(WORD_LADDER_ERR_NO_SEARCH == -9);
    EXPECT(WORD_LADDER_ERR_BAD_ENCODING == -10);
    EXPECT(WORD_LADDER_ERR_UNSUPPORTED_FORMAT == -11);
    EXPECT(WORD_LADDER_ERR_NO_WORDS == -12);
    EXPECT(WORD_LADDER_ERR_BAD_IMAGE == -13);
    EXPECT(WORD_LADDER_ERR_IMAGE_TOO_NEW == -14);
    EXPECT(WORD_LADDER_ERR_NEEDS_UNICODE == -15);
    EXPECT(WORD_LADDER_ERR_CANCELLED == -16);
    EXPECT(WORD_LADDER_ERR_EXPIRED_WORD == -17);
    EXPECT(WORD_LADDER_CAUSE_NONE == 0);
    EXPECT(WORD_LADDER_CAUSE_NOT_UTF8 == 1);
    EXPECT(WORD_LADDER_CAUSE_BAD_UTF16 == 2);
    EXPECT(WORD_LADDER_CAUSE_BINARY == 4);
    EXPECT(WORD_LADDER_CAUSE_HUNSPELL == 5);
    EXPECT(WORD_LADDER_CAUSE_MARKUP == 6);
    EXPECT(WORD_LADDER_CAUSE_BAD_JSON == 7);
    EXPECT(WORD_LADDER_CAUSE_WORDS_BESIDE_TEXT == 8);
    EXPECT(WORD_LADDER_CAUSE_AMBIGUOUS == 9);
    EXPECT(WORD_LADDER_CAUSE_MOSTLY_NOT_WORDS == 10);
    EXPECT(WORD_LADDER_CAUSE_NO_WORDS == 11);
    EXPECT(WORD_LADDER_CAUSE_TOO_LARGE == 12);
    EXPECT(WORD_LADDER_CAUSE_WORD_TOO_LONG == 13);
    EXPECT(WORD_LADDER_CAUSE_NEEDS_UNICODE == 14);
    EXPECT(WORD_LADDER_CAUSE_OUT_OF_MEMORY == 15);
    EXPECT(WORD_LADDER_FAULT_NONE == 0);
    EXPECT(WORD_LADDER_FAULT_NOT_A_WORD == 1);
    EXPECT(WORD_LADDER_FAULT_WRONG_LENGTH == 2);
    EXPECT(WORD_LADDER_FAULT_NOT_ONE_LETTER == 3);
    EXPECT(WORD_LADDER_FAULT_REPEATED == 4);

    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", WORD_LADDER_VERSION_MAJOR,
             WORD_LADDER_VERSION_MINOR, WORD_LADDER_VERSION_PATCH);
    EXPECT(strcmp(version, WORD_LADDER_VERSION) == 0);
    IS(word_ladder_version(), WORD_LADDER_VERSION);
}

static void types(void) {
    enum { W = sizeof(size_t) };
    _Static_assert(sizeof(word_ladder_text_report) == 16 * W, "report");
    FIELD(word_ladder_text_report, words, size_t, 0 * W);
    FIELD(word_ladder_text_report, duplicates, size_t, 1 * W);
    FIELD(word_ladder_text_report, skipped, size_t, 2 * W);
    FIELD(word_ladder_text_report, first_skipped_line, size_t, 3 * W);
    FIELD(word_ladder_text_report, unlisted, size_t, 4 * W);
    FIELD(word_ladder_text_report, line, size_t, 5 * W);
    FIELD(word_ladder_text_report, cause, int32_t, 6 * W);
    _Static_assert(sizeof(word_ladder_verdict) == 8 * W, "verdict");
    FIELD(word_ladder_verdict, fault, int32_t, 0);
    FIELD(word_ladder_verdict, index, size_t, 1 * W);
    FIELD(word_ladder_verdict, steps, size_t, 2 * W);
    FIELD(word_ladder_verdict, par, size_t, 3 * W);
    _Static_assert(sizeof(word_ladder_stats) == 8 + 10 * W, "stats");
    FIELD(word_ladder_stats, edges, uint64_t, 0);
    FIELD(word_ladder_stats, words, size_t, 8 + 0 * W);
    FIELD(word_ladder_stats, components, size_t, 8 + 1 * W);
    FIELD(word_ladder_stats, isolated, size_t, 8 + 2 * W);
    FIELD(word_ladder_stats, largest, size_t, 8 + 3 * W);

    TYPE((word_ladder_progress_fn)0, bool, void *, size_t, size_t);
    TYPE((word_ladder_write_fn)0, bool, void *, const char *, size_t);
    TYPE(word_ladder_status_text, const char *, word_ladder_status);
    TYPE(word_ladder_version, const char *, void);
    TYPE(word_ladder_length, int32_t, const char *, const char *, const char *const *, size_t,
         uint32_t, size_t *);
    TYPE(word_ladder_all_paths, int32_t, const char *, const char *, const char *const *, size_t,
         uint32_t, word_ladder_paths **);
    TYPE(word_ladder_paths_count, size_t, const word_ladder_paths *);
    TYPE(word_ladder_paths_length, size_t, const word_ladder_paths *);
    TYPE(word_ladder_paths_word, const char *, const word_ladder_paths *, size_t, size_t);
    TYPE(word_ladder_paths_free, void, word_ladder_paths *);
    TYPE(word_ladder_dict_from_words, int32_t, const char *const *, size_t, uint32_t,
         word_ladder_dict **);
    TYPE(word_ladder_dict_word_count, size_t, const word_ladder_dict *);
    TYPE(word_ladder_dict_word, const char *, const word_ladder_dict *, size_t);
    TYPE(word_ladder_dict_contains, bool, const word_ladder_dict *, const char *);
    TYPE(word_ladder_dict_is_common, bool, const word_ladder_dict *, const char *);
    TYPE(word_ladder_dict_free, void, word_ladder_dict *);
    TYPE(word_ladder_dict_from_text, int32_t, const char *, size_t, uint32_t,
         word_ladder_text_report *, word_ladder_dict **);
    TYPE(word_ladder_cause_text, const char *, int32_t);
    TYPE(word_ladder_solver_new, int32_t, const word_ladder_dict *, word_ladder_solver **);
    TYPE(word_ladder_solver_length, int32_t, word_ladder_solver *, const char *, const char *,
         uint32_t, size_t *);
    TYPE(word_ladder_solver_search, int32_t, word_ladder_solver *, const char *, const char *,
         uint32_t, size_t *, uint64_t *);
    TYPE(word_ladder_solver_next, int32_t, word_ladder_solver *, const char **, size_t);
    TYPE(word_ladder_solver_nth, int32_t, word_ladder_solver *, uint64_t, const char **, size_t);
    TYPE(word_ladder_solver_free, void, word_ladder_solver *);
    TYPE(word_ladder_solver_familiar, int32_t, word_ladder_solver *, const char **, size_t);
    TYPE(word_ladder_solver_avoid, int32_t, word_ladder_solver *, const char *const *, size_t);
    TYPE(word_ladder_solver_hints, int32_t, word_ladder_solver *, const char *, const char *,
         uint32_t, size_t *, size_t *);
    TYPE(word_ladder_solver_hint, const char *, const word_ladder_solver *, size_t);
    TYPE(word_ladder_solver_check, int32_t, word_ladder_solver *, const char *const *, size_t,
         word_ladder_verdict *);
    TYPE(word_ladder_fault_text, const char *, int32_t);
    TYPE(word_ladder_solver_puzzle, int32_t, word_ladder_solver *, size_t, size_t, uint64_t,
         const char **, const char **);
    TYPE(word_ladder_solver_neighbours, int32_t, word_ladder_solver *, const char *, size_t *);
    TYPE(word_ladder_solver_neighbour, const char *, const word_ladder_solver *, size_t);
    TYPE(word_ladder_solver_stats, int32_t, word_ladder_solver *, size_t, word_ladder_stats *);
    TYPE(word_ladder_solver_longest, int32_t, word_ladder_solver *, size_t, word_ladder_progress_fn,
         void *, size_t *, const char **, const char **);
    TYPE(word_ladder_solver_write_dot, int32_t, word_ladder_solver *, word_ladder_write_fn, void *);
    TYPE(word_ladder_dict_image_size, size_t, const word_ladder_dict *);
    TYPE(word_ladder_dict_write_image, int32_t, const word_ladder_dict *, void *, size_t);
    TYPE(word_ladder_dict_from_image, int32_t, const void *, size_t, word_ladder_dict **);
    TYPE(word_ladder_dict_from_image_in, int32_t, const void *, size_t, void *, size_t,
         word_ladder_dict **);
    TYPE(word_ladder_solver_buffer_size, size_t, const word_ladder_dict *);
    TYPE(word_ladder_solver_new_in, int32_t, const word_ladder_dict *, void *, size_t,
         word_ladder_solver **);
}

static void every_code_has_a_text_of_its_own(void) {
    const struct {
        const char *(*text)(int32_t);
        int32_t first, last;
    } kinds[] = {{word_ladder_status_text, -17, 2},
                 {word_ladder_cause_text, 4, 24},
                 {word_ladder_fault_text, 0, 10}};
    for (size_t k = 0; k < 3; k++)
        for (int32_t a = kinds[k].first; a <= kinds[k].last; a++) {
            EXPECT(strcmp(kinds[k].text(a), kinds[k].text(INT32_MIN)) != 0);
            for (int32_t b = kinds[k].first; b < a; b++)
                EXPECT(strcmp(kinds[k].text(a), kinds[k].text(b)) != 0);
        }
}

static const char *const words[] = {"hot", "dot", "dog", "lot", "log", "at"};

static void one_shot(void) {
    size_t length = 9;
    word_ladder_paths *paths;
    OK(word_ladder_length("hit", "cog", words, 6, 0, &length));
    EXPECT(length == 5);
    OK(word_ladder_length("hit", "hot", NULL, 0, 0, &length));
    EXPECT(length == 2);
    REFUSED(word_ladder_length("hit", "cog", NULL, 1, 0, &length), NULL_ARGUMENT);
    EXPECT(length == 0);
    REFUSED(word_ladder_length("hit", "cog", words, 6, 0, NULL), NULL_ARGUMENT);
    REFUSED(word_ladder_length("hit", "cog", words, SIZE_MAX, 0, &length), LIMIT_EXCEEDED);
    REFUSED(word_ladder_length("h\xFFt", "cog", words, 6, 0, &length), INVALID_WORD);

    OK(word_ladder_all_paths("hit", "cog", words, 6, 0, &paths));
    EXPECT(word_ladder_paths_count(paths) == 2 && word_ladder_paths_length(paths) == 5);
    IS(word_ladder_paths_word(paths, 1, 2), "lot");
    EXPECT(!word_ladder_paths_word(paths, 2, 0) && !word_ladder_paths_word(paths, 0, 5));
    EXPECT(!word_ladder_paths_word(paths, SIZE_MAX, SIZE_MAX));
    word_ladder_paths_free(paths);
    REFUSED(word_ladder_all_paths("hit", "cog", words, 6, WORD_LADDER_KEEP_CASE, &paths),
            UNKNOWN_FLAG);
    EXPECT(!paths);
    OK(word_ladder_all_paths("hit", "cog", words, 6, WORD_LADDER_END_MUST_BE_LISTED, &paths));
    EXPECT(paths && word_ladder_paths_count(paths) == 0 && word_ladder_paths_length(paths) == 0);
    word_ladder_paths_free(paths);
}

static void null_handles(void) {
    size_t length;
    word_ladder_solver *solver;
    EXPECT(!word_ladder_paths_count(NULL) && !word_ladder_paths_length(NULL));
    EXPECT(!word_ladder_dict_word_count(NULL) && !word_ladder_dict_word(NULL, 0));
    EXPECT(!word_ladder_dict_contains(NULL, "a") && !word_ladder_dict_is_common(NULL, "a"));
    EXPECT(!word_ladder_dict_image_size(NULL) && !word_ladder_solver_buffer_size(NULL));
    EXPECT(!word_ladder_solver_hint(NULL, 0) && !word_ladder_solver_neighbour(NULL, 0));
    REFUSED(word_ladder_solver_new(NULL, &solver), NULL_ARGUMENT);
    REFUSED(word_ladder_solver_length(NULL, "a", "b", 0, &length), NULL_ARGUMENT);
    REFUSED(word_ladder_solver_next(NULL, NULL, 0), NULL_ARGUMENT);
    word_ladder_paths_free(NULL);
    word_ladder_dict_free(NULL);
    word_ladder_solver_free(NULL);
}

static void text(void) {
    word_ladder_dict *dict, *marked, *part;
    word_ladder_text_report report;
    const char list[] = "cat\nCat\n10th\ncot\nat\n", common[] = "COT\nEMU\n";
    OK(word_ladder_dict_from_text(list, sizeof list - 1, 0, &report, &dict));
    EXPECT(report.words == 3 && report.duplicates == 1 && report.skipped == 1);
    EXPECT(report.first_skipped_line == 3 && report.cause == WORD_LADDER_CAUSE_NONE);
    OK(word_ladder_dict_with_edit_text(dict, WORD_LADDER_EDIT_COMMON, common, sizeof common - 1, NULL, &report, &marked));
    EXPECT(report.words == 1 && report.unlisted == 1);
    word_ladder_dict_free(dict);
    OK(word_ladder_dict_with_lengths(marked, &(size_t){3}, 1, &part));
    word_ladder_dict_free(marked);
    EXPECT(word_ladder_dict_word_count(part) == 2 && !word_ladder_dict_word(part, 2));
    IS(word_ladder_dict_word(part, 1), "cot");
    EXPECT(word_ladder_dict_contains(part, "CAT") && !word_ladder_dict_contains(part, NULL));
    EXPECT(word_ladder_dict_is_common(part, "cot") && !word_ladder_dict_is_common(part, "cat"));
    word_ladder_dict_free(part);

    REFUSED(word_ladder_dict_from_text("a\n\xF1", 3, 0, &report, &dict), BAD_ENCODING);
    EXPECT(!dict && report.line == 2 && report.cause == WORD_LADDER_CAUSE_NOT_UTF8);
    REFUSED(word_ladder_dict_from_text(NULL, 0, 0, NULL, &dict), NO_WORDS);
    REFUSED(word_ladder_dict_from_text("a", SIZE_MAX, 0, NULL, &dict), LIMIT_EXCEEDED);
    REFUSED(word_ladder_dict_from_text("a", 1, 1, NULL, &dict), UNKNOWN_FLAG);
    REFUSED(word_ladder_dict_from_words(words, 6, WORD_LADDER_KEEP_CASE, &dict), UNKNOWN_FLAG);
}

static bool count_arrows(void *arrows, const char *piece, size_t size) {
    *(size_t *)arrows += memchr(piece, '>', size) != NULL;
    return true;
}

static bool stop(void *context, size_t done, size_t total) {
    EXPECT(!context && done <= total);
    return false;
}

static void listing(word_ladder_solver *solver) {
    const char *path[5];
    size_t length, arrows = 0;
    uint64_t count;
    REFUSED(word_ladder_solver_next(solver, path, 5), NO_SEARCH);
    OK(word_ladder_solver_search(solver, "hit", "cog", 0, &length, &count));
    EXPECT(length == 5 && count == 2);
    REFUSED(word_ladder_solver_next(solver, path, 4), BUFFER_TOO_SMALL);
    OK(word_ladder_solver_next(solver, path, 5));
    IS(path[2], "dot");
    OK(word_ladder_solver_familiar(solver, path, 5));
    IS(path[2], "lot");
    OK(word_ladder_solver_nth(solver, 0, path, 5));
    IS(path[2], "dot");
    OK(word_ladder_solver_write_dot(solver, count_arrows, &arrows));
    EXPECT(arrows == 7);
    OK(word_ladder_solver_next(solver, path, 5));
    IS(path[4], "cog");
    const char *listed = path[2], *unlisted = path[4];
    EXPECT(word_ladder_solver_next(solver, path, 5) == WORD_LADDER_DONE);
    EXPECT(word_ladder_solver_nth(solver, 2, path, 5) == WORD_LADDER_DONE);

    REFUSED(word_ladder_solver_length(solver, listed, unlisted, 0, &length), EXPIRED_WORD);
    REFUSED(word_ladder_solver_nth(solver, 0, path, 5), NO_SEARCH);
    OK(word_ladder_solver_length(solver, listed, "cog", 0, &length));
    EXPECT(length == 3);
}

static void game(word_ladder_solver *solver) {
    const char *start, *end, *played[] = {"hit", "hot", "dot", "lot", "hot"};
    size_t steps, count;
    word_ladder_verdict verdict;
    OK(word_ladder_solver_hints(solver, "hot", "cog", 0, &steps, &count));
    EXPECT(steps == 3 && count == 2 && !word_ladder_solver_hint(solver, 2));
    IS(word_ladder_solver_hint(solver, 0), "lot");
    OK(word_ladder_solver_avoid(solver, &words[1], 3));
    EXPECT(word_ladder_solver_hints(solver, "hot", "cog", 0, &steps, &count) == WORD_LADDER_NONE);
    OK(word_ladder_solver_avoid(solver, NULL, 0));

    OK(word_ladder_solver_check(solver, played, 4, &verdict));
    EXPECT(verdict.fault == WORD_LADDER_FAULT_NONE && verdict.steps == 3 && verdict.par == 2);
    OK(word_ladder_solver_check(solver, played, 5, &verdict));
    EXPECT(verdict.fault == WORD_LADDER_FAULT_REPEATED && verdict.index == 4);

    OK(word_ladder_solver_puzzle(solver, 3, 1, 0, &start, &end));
    EXPECT(strncmp(start, "lo", 2) == 0 && strncmp(end, "lo", 2) == 0 && start != end);
    EXPECT(word_ladder_solver_puzzle(solver, 3, 2, 0, &start, &end) == WORD_LADDER_NONE && !start);
}

static void exploring(word_ladder_solver *solver) {
    const char *start, *end;
    size_t steps, count;
    word_ladder_stats stats;
    OK(word_ladder_solver_neighbours(solver, "cog", &count));
    EXPECT(count == 2 && !word_ladder_solver_neighbour(solver, 2) &&
           !word_ladder_solver_hint(solver, 0));
    IS(word_ladder_solver_neighbour(solver, 1), "log");
    OK(word_ladder_solver_stats(solver, 0, &stats));
    EXPECT(stats.words == 6 && stats.edges == 6 && stats.components == 2);
    EXPECT(stats.isolated == 1 && stats.largest == 5);
    OK(word_ladder_solver_longest(solver, 3, NULL, NULL, &steps, &start, &end));
    EXPECT(steps == 2 && strcmp(start, end) < 0);
    EXPECT(word_ladder_solver_longest(solver, 2, NULL, NULL, &steps, &start, &end) ==
           WORD_LADDER_NONE);
    REFUSED(word_ladder_solver_longest(solver, 0, stop, NULL, &steps, &start, &end), CANCELLED);
}

static void queries(word_ladder_solver *solver) {
    listing(solver);
    game(solver);
    exploring(solver);
    word_ladder_solver_free(solver);
}

/* Each buffer is exact in size and oddly aligned, so that valgrind sees any overrun. */
static void small_and_trusting(const void *image, size_t size) {
    TYPE(word_ladder_dict_from_trusted_image_in, word_ladder_status, const void *, size_t, void *,
         size_t, word_ladder_dict **);
    TYPE(word_ladder_solver_small_buffer_size, size_t, const word_ladder_dict *);
    word_ladder_dict *dict;
    word_ladder_solver *solver;
    char handle[64];
    REFUSED(word_ladder_dict_from_trusted_image_in(image, size - 1, handle, sizeof handle, &dict),
            BAD_IMAGE);
    OK(word_ladder_dict_from_trusted_image_in(image, size, handle, sizeof handle, &dict));
    size_t least = word_ladder_solver_small_buffer_size(dict);
    char *buffer = malloc(least);
    EXPECT(least <= 4294 && word_ladder_solver_small_buffer_size(NULL) == 0);
    REFUSED(word_ladder_solver_new_in(dict, buffer, least - 1, &solver), BUFFER_TOO_SMALL);
    OK(word_ladder_solver_new_in(dict, buffer, least, &solver));
    queries(solver);
    free(buffer);
}

static void in_place(const word_ladder_dict *built) {
    size_t size = word_ladder_dict_image_size(built),
           needed = word_ladder_solver_buffer_size(built);
    char *image = malloc(size + 1), *handle = malloc(WORD_LADDER_DICT_BUFFER_SIZE + 1);
    char *scratch = malloc(needed + 1);
    word_ladder_dict *dict;
    word_ladder_solver *solver;
    EXPECT(needed <= 8712);
    REFUSED(word_ladder_dict_write_image(built, image + 1, size - 1), BUFFER_TOO_SMALL);
    OK(word_ladder_dict_write_image(built, image + 1, size));
    REFUSED(word_ladder_dict_from_image(image + 1, size - 1, &dict), BAD_IMAGE);
    OK(word_ladder_dict_from_image(image + 1, size, &dict));
    word_ladder_dict_free(dict);

    REFUSED(word_ladder_dict_from_image_in(image + 1, size, handle + 1, 63, &dict),
            BUFFER_TOO_SMALL);
    OK(word_ladder_dict_from_image_in(image + 1, size, handle + 1, 64, &dict));
    REFUSED(word_ladder_solver_new_in(dict, scratch + 1, 4293, &solver), BUFFER_TOO_SMALL);
    OK(word_ladder_solver_new_in(dict, scratch + 1, 8648, &solver)); /* what 1.2.0 asked for */
    REFUSED(word_ladder_solver_new_in(dict, NULL, needed, &solver), NULL_ARGUMENT);
    OK(word_ladder_solver_new_in(dict, scratch + 1, needed, &solver));
    queries(solver);
    small_and_trusting(image + 1, size);
    word_ladder_dict_free(dict);
    free(image);
    free(handle);
    free(scratch);
}

static void marks(void) {
    word_ladder_dict *plain, *hiding, *dict;
    word_ladder_solver *solver;
    word_ladder_text_report report;
    OK(word_ladder_dict_from_words(words, 6, 0, &plain));
    OK(word_ladder_dict_with_edit_text(plain, WORD_LADDER_EDIT_HIDDEN, "dot\nemu", 7, NULL, &report, &hiding));
    OK(word_ladder_dict_with_edit_text(hiding, WORD_LADDER_EDIT_RANKS, "lot\nhot", 7, NULL, NULL, &dict));
    EXPECT(report.words == 1 && report.unlisted == 1 && word_ladder_dict_is_hidden(dict, "dot"));
    EXPECT(word_ladder_dict_rank(dict, "hot") == 2 && word_ladder_dict_rank(dict, "at") == 3);
    word_ladder_dict_free(hiding);
    word_ladder_dict_free(dict);
    OK(word_ladder_dict_with_edit_words(plain, WORD_LADDER_EDIT_HIDDEN, &words[2], 1, &hiding));
    OK(word_ladder_dict_with_edit_words(hiding, WORD_LADDER_EDIT_RANKS, &words[3], 2, &dict));
    EXPECT(!word_ladder_dict_is_hidden(NULL, "dog") && word_ladder_dict_rank(dict, "emu") == 0);

    size_t length, count, steps;
    uint64_t paths;
    uint32_t difficulty;
    word_ladder_obstacle obstacle;
    OK(word_ladder_solver_new(dict, &solver));
    OK(word_ladder_solver_search(solver, "hit", "cog", WORD_LADDER_SHOW_HIDDEN, &length, &paths));
    OK(word_ladder_solver_difficulty(solver, &difficulty));
    EXPECT(paths == 2 && difficulty == 69 && WORD_LADDER_SHOW_HIDDEN == 2);
    REFUSED(word_ladder_solver_steps_to(solver, "dog", &steps), NO_SEARCH);
    OK(word_ladder_solver_distances(solver, "hit", &count));
    OK(word_ladder_solver_steps_to(solver, "dog", &steps));
    EXPECT(count == 5 && steps == 3 && !word_ladder_solver_nearest(solver, 5, NULL));
    EXPECT(word_ladder_solver_steps_to(solver, "at", &steps) == WORD_LADDER_NONE);
    IS(word_ladder_solver_nearest(solver, 3, &steps), "lot");
    EXPECT(steps == 2);
    REFUSED(word_ladder_solver_difficulty(solver, &difficulty), NO_SEARCH);
    OK(word_ladder_solver_obstacle(solver, "hot", "dug", 0, &obstacle));
    IS(word_ladder_obstacle_text(obstacle), "every ladder passes through a hidden word");
    EXPECT(WORD_LADDER_OBSTACLE_NONE == 0 && WORD_LADDER_OBSTACLE_END_NOT_LISTED == 1);
    EXPECT(WORD_LADDER_OBSTACLE_START_ISOLATED == 2 && WORD_LADDER_OBSTACLE_END_ISOLATED == 3);
    EXPECT(WORD_LADDER_OBSTACLE_APART == 4 && WORD_LADDER_OBSTACLE_HIDDEN == 5);
    EXPECT(WORD_LADDER_OBSTACLE_AVOIDED == 6 && WORD_LADDER_CAUSE_ALPHABETICAL == 16);
    word_ladder_solver_free(solver);
    word_ladder_dict_free(plain);
    word_ladder_dict_free(hiding);
    word_ladder_dict_free(dict);
}

static bool count_lines(void *lines, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        *(size_t *)lines += text[i] == '\n';
    return true;
}

static void series(void) {
    FIELD(word_ladder_series_options, seed, uint64_t, 0);
    FIELD(word_ladder_series_options, max_solutions, uint64_t, 8);
    FIELD(word_ladder_series_options, min_steps, size_t, 16);
    FIELD(word_ladder_series_options, max_steps, size_t, 16 + sizeof(size_t));
    FIELD(word_ladder_series_options, letters, size_t, 16 + 2 * sizeof(size_t));
    FIELD(word_ladder_series_options, start, const char *, 16 + 3 * sizeof(size_t));
    FIELD(word_ladder_series_options, end, const char *, 16 + 4 * sizeof(size_t));
    FIELD(word_ladder_graded_puzzle, solutions, uint64_t, 0);
    FIELD(word_ladder_graded_puzzle, start, const char *, 8);
    FIELD(word_ladder_graded_puzzle, end, const char *, 8 + sizeof(size_t));
    FIELD(word_ladder_graded_puzzle, steps, size_t, 8 + 2 * sizeof(size_t));
    FIELD(word_ladder_graded_puzzle, ladder, const char *const *, 8 + 3 * sizeof(size_t));
    FIELD(word_ladder_graded_puzzle, difficulty, uint32_t, 8 + 4 * sizeof(size_t));
    EXPECT(sizeof(word_ladder_series_options) == 16 + 14 * sizeof(size_t));
    EXPECT(sizeof(word_ladder_graded_puzzle) == 8 + 12 * sizeof(size_t));
    EXPECT(WORD_LADDER_ERR_INVALID_OPTION == -18 && WORD_LADDER_ERR_NOT_OFFERED == -19);
    EXPECT(WORD_LADDER_FORMAT_JSON == 1 && WORD_LADDER_FORMAT_CSV == 2);
    EXPECT(sizeof(word_ladder_format) == 4);
    EXPECT(WORD_LADDER_CAUSE_NOT_PAIRS == 17);

    word_ladder_dict *dict;
    word_ladder_series *series;
    word_ladder_series_options options = {.end = "emu"};
    OK(word_ladder_dict_from_words(words, 6, 0, &dict));
    REFUSED(word_ladder_series_new(dict, NULL, &series), NULL_ARGUMENT);
    REFUSED(word_ladder_series_new(dict, &options, &series), INVALID_OPTION);
    options.min_steps = 1, options.max_steps = 2;
    REFUSED(word_ladder_series_new(dict, &options, &series), NOT_OFFERED);
    options.end = "hot";
    ((char *)(&options + 1))[-1] = 1;
    REFUSED(word_ladder_series_new(dict, &options, &series), UNKNOWN_FLAG);
    ((char *)(&options + 1))[-1] = 0;
    OK(word_ladder_series_new(dict, &options, &series));

    uint64_t size;
    size_t written, lines = 0;
    word_ladder_text_report report;
    word_ladder_graded_puzzle puzzle;
    OK(word_ladder_series_add_used(series, "hot", "dot"));
    OK(word_ladder_series_add_used_text(series, "lot hot", 7, &report));
    OK(word_ladder_series_pool_size(series, NULL, NULL, &size));
    OK(word_ladder_series_next(series, NULL, NULL, &puzzle));
    EXPECT(strcmp(puzzle.start, "dog") == 0 || strcmp(puzzle.start, "log") == 0);
    EXPECT(puzzle.ladder[1][0] == puzzle.start[0]);
    IS(puzzle.end, "hot");
    EXPECT(puzzle.steps == 2 && puzzle.solutions == 1 && puzzle.difficulty == 44);
    REFUSED(word_ladder_series_write(series, 9, 0, count_lines, NULL, &lines, &written),
            INVALID_OPTION);
    OK(word_ladder_series_write(series, 9, WORD_LADDER_FORMAT_CSV, count_lines, NULL, &lines,
                                &written));
    EXPECT(word_ladder_series_next(series, NULL, NULL, &puzzle) == WORD_LADDER_DONE);
    EXPECT(!puzzle.start && report.words == 1 && size == 2 && written == 1 && lines == 2);
    word_ladder_series_free(series);
    word_ladder_series_free(NULL);
    word_ladder_dict_free(dict);
}

static void moves_and_spelling(void) {
    FIELD(word_ladder_list_options, flags, uint32_t, 0);
    FIELD(word_ladder_list_options, moves, uint32_t, 4);
    FIELD(word_ladder_list_options, spell, const char *, 8);
    FIELD(word_ladder_list_options, column, const char *, 8 + sizeof(size_t));
    EXPECT(WORD_LADDER_CAUSE_NO_SUCH_COLUMN == 23 && WORD_LADDER_CAUSE_TOO_DEEP == 24);
    FIELD(word_ladder_list_options, columns, const char *const *, 8 + 2 * sizeof(size_t));
    FIELD(word_ladder_list_options, column_count, size_t, 8 + 3 * sizeof(size_t));
    FIELD(word_ladder_list_options, read, word_ladder_form, 8 + 4 * sizeof(size_t));
    FIELD(word_ladder_list_options, note, word_ladder_note_fn, 8 + 5 * sizeof(size_t));
    FIELD(word_ladder_list_options, context, void *, 8 + 6 * sizeof(size_t));
    EXPECT(WORD_LADDER_FORM_LINES == 1 && WORD_LADDER_FORM_EXACT == 6);
    EXPECT(WORD_LADDER_NOTE_FORM == 1 && WORD_LADDER_NOTE_LEFT_OUT == 6);
    EXPECT(WORD_LADDER_EDIT_COMMON == 1 && WORD_LADDER_EDIT_HIDE == 7);
    EXPECT(WORD_LADDER_LIST_WORDS == 1 && WORD_LADDER_LIST_ENDS == 5);
    EXPECT(WORD_LADDER_FAULT_WRONG_START == 8 && WORD_LADDER_FAULT_WRONG_END == 9);
    EXPECT(WORD_LADDER_COMMON_ONLY == 0x4 && WORD_LADDER_OBSTACLE_UNCOMMON == 7);
    FIELD(word_ladder_series_options, min_difficulty, size_t, 16 + 5 * sizeof(size_t));
    FIELD(word_ladder_series_options, max_difficulty, size_t, 16 + 6 * sizeof(size_t));
    FIELD(word_ladder_series_options, spacing, size_t, 16 + 7 * sizeof(size_t));
    EXPECT(WORD_LADDER_CAUSE_BROKEN_ROW == 31 && WORD_LADDER_CAUSE_EXACT_AND_CLEANED == 29);
    FIELD(word_ladder_text_report, rule, size_t, 7 * sizeof(size_t));
    EXPECT(sizeof(word_ladder_list_options) == 8 + 10 * sizeof(size_t));
    EXPECT(WORD_LADDER_FOLD_ACCENTS == 0x400 && WORD_LADDER_MOVE_CHANGE == 0x10000);
    EXPECT(WORD_LADDER_MOVE_ADD_REMOVE == 0x20000 && WORD_LADDER_MOVE_ANAGRAM == 0x40000);
    EXPECT(WORD_LADDER_MAX_RULE_LETTERS == 8);
    EXPECT(WORD_LADDER_FAULT_NOT_ADD_OR_REMOVE == 5 && WORD_LADDER_FAULT_NOT_ANAGRAM == 6);
    EXPECT(WORD_LADDER_FAULT_NOT_CHANGE_OR_ANAGRAM == 7 && WORD_LADDER_ERR_NEEDS_FEATURE == -20);
    EXPECT(WORD_LADDER_CAUSE_MALFORMED_RULE == 18 && WORD_LADDER_CAUSE_CONTRADICTORY_RULE == 19);
    EXPECT(WORD_LADDER_CAUSE_UNSTABLE_RULE == 20 && WORD_LADDER_CAUSE_TOO_MANY_RULES == 21);
    EXPECT(WORD_LADDER_CAUSE_NEEDS_FEATURE == 22);

    const char *text = "maß\nàs";
    word_ladder_list_options options = {.flags = WORD_LADDER_FOLD_ACCENTS, .spell = "ß=ss,ñ"};
    word_ladder_text_report report;
    word_ladder_dict *classic, *dict;
    REFUSED(word_ladder_dict_from_text_with(text, 8, NULL, NULL, &dict), NULL_ARGUMENT);
    REFUSED(word_ladder_dict_from_text_with(text, 8, &options, &report, &dict), INVALID_OPTION);
    EXPECT(report.cause == WORD_LADDER_CAUSE_MALFORMED_RULE && report.rule == 2);
    options.spell = "ß=ss";
    OK(word_ladder_dict_from_text_with(text, 8, &options, NULL, &classic));
    REFUSED(word_ladder_dict_with_moves(classic, 0, &dict), INVALID_OPTION);
    REFUSED(word_ladder_dict_with_moves(classic, 1, &dict), UNKNOWN_FLAG);
    OK(word_ladder_dict_with_moves(classic, WORD_LADDER_MOVE_ADD_REMOVE, &dict));
    EXPECT(word_ladder_dict_moves(classic) == WORD_LADDER_MOVE_CHANGE);
    EXPECT(word_ladder_dict_moves(dict) == WORD_LADDER_MOVE_ADD_REMOVE);

    size_t length;
    word_ladder_solver *solver;
    OK(word_ladder_solver_new(dict, &solver));
    OK(word_ladder_solver_length(solver, "a", "Más", 0, &length));
    EXPECT(length == 3 && word_ladder_dict_contains(dict, "mass "));
    word_ladder_solver_free(solver);
    word_ladder_dict_free(classic);
    word_ladder_dict_free(dict);
}

static void distance_table(const word_ladder_dict *plain) {
    FIELD(word_ladder_table_coverage, bytes_for_all, uint64_t, 0);
    FIELD(word_ladder_table_coverage, words_in_all, size_t, 8);
    FIELD(word_ladder_table_coverage, bytes, size_t, 8 + sizeof(size_t));
    FIELD(word_ladder_table_coverage, words, size_t, 8 + 2 * sizeof(size_t));
    word_ladder_table_coverage coverage;
    word_ladder_dict *dict;
    word_ladder_solver *solver;
    OK(word_ladder_dict_with_lengths(plain, (size_t[]){2, 9999}, 2, &dict));
    EXPECT(word_ladder_dict_word_count(dict) == 1);
    word_ladder_dict_free(dict);
    OK(word_ladder_dict_table_coverage(plain, &coverage));
    EXPECT(sizeof coverage == 8 + 8 * sizeof(size_t) && coverage.words == 0);
    OK(word_ladder_dict_with_distance_table(plain, (size_t)coverage.bytes_for_all, &dict));
    OK(word_ladder_dict_table_coverage(dict, &coverage));
    EXPECT(coverage.words == 5 && coverage.words_in_all == 5 && coverage.bytes > 0);
    OK(word_ladder_solver_new(dict, &solver));
    queries(solver);
    word_ladder_dict_free(dict);
}

static void further_names(void) {
    typedef const char *text;
    typedef word_ladder_status status;
    EXPECT(WORD_LADDER_KEEP_SPELLING == 2048 && WORD_LADDER_GRAPHEMES == 4096);
    EXPECT(WORD_LADDER_MAX_RULES == 1024 && WORD_LADDER_MAX_EXACT_STEPS == 1000);
    EXPECT(WORD_LADDER_FORM_WORDS == 7 && WORD_LADDER_HEADER == 0x2000);
    EXPECT(WORD_LADDER_CAUSE_NUMBERS == 28 && WORD_LADDER_CAUSE_BAD_TILE == 30);
    EXPECT(WORD_LADDER_FORM_CSV == 2 && WORD_LADDER_FORM_TSV == 3);
    EXPECT(WORD_LADDER_FORM_JSON == 4 && WORD_LADDER_FORM_SOURCE == 5);
    EXPECT(WORD_LADDER_NOTE_HEADING == 2 && WORD_LADDER_NOTE_COLUMN == 3);
    EXPECT(WORD_LADDER_NOTE_POSSIBLE_COLUMN == 4 && WORD_LADDER_NOTE_MISSING_COLUMN == 5);
    EXPECT(WORD_LADDER_EDIT_HIDDEN == 2 && WORD_LADDER_EDIT_RANKS == 3);
    EXPECT(WORD_LADDER_EDIT_ENDS == 4 && WORD_LADDER_EDIT_ADD == 5);
    EXPECT(WORD_LADDER_EDIT_REMOVE == 6 && WORD_LADDER_LIST_COMMON == 2);
    EXPECT(WORD_LADDER_LIST_HIDDEN == 3 && WORD_LADDER_LIST_RANKS == 4);
    EXPECT(WORD_LADDER_COST_FORBIDDEN == -1 && WORD_LADDER_COST_CANCEL == -2);

    FIELD(word_ladder_list_options, tiles, text, 8 + 7 * sizeof(size_t));
    FIELD(word_ladder_exact_options, flags, uint32_t, 0);
    FIELD(word_ladder_exact_options, no_shortcuts, uint32_t, 4);
    FIELD(word_ladder_exact_options, steps, size_t, 8);
    FIELD(word_ladder_exact_options, via, text, 8 + sizeof(size_t));
    EXPECT(sizeof(word_ladder_exact_options) == 8 + 8 * sizeof(size_t));

    TYPE((word_ladder_note_fn)0, void, void *, int32_t, size_t, text, size_t);
    TYPE((word_ladder_letter_fn)0, void, void *, text, size_t, text, size_t);
    TYPE((word_ladder_cost_fn)0, int32_t, void *, text, text);
    TYPE((word_ladder_ladder_fn)0, bool, void *, const text *, size_t);
    TYPE(word_ladder_dict_split, status, const word_ladder_dict *, text, word_ladder_letter_fn,
         void *);
    TYPE(word_ladder_dict_with_edit_words, status, const word_ladder_dict *, word_ladder_edit,
         const text *, size_t, word_ladder_dict **);
    TYPE(word_ladder_dict_with_edit_text, status, const word_ladder_dict *, int32_t, text, size_t,
         const word_ladder_list_options *, word_ladder_text_report *, word_ladder_dict **);
    TYPE(word_ladder_dict_list, status, const word_ladder_dict *, word_ladder_list, size_t, text *,
         size_t, size_t *);
    TYPE(word_ladder_solver_check_puzzle, status, word_ladder_solver *, text, text, const text *,
         size_t, word_ladder_verdict *);
    TYPE(word_ladder_series_left_out, status, const word_ladder_series *, uint64_t *, uint64_t *);
    TYPE(word_ladder_solver_cheapest, status, word_ladder_solver *, text, text, uint32_t,
         word_ladder_cost_fn, word_ladder_ladder_fn, void *, uint64_t *);
    TYPE(word_ladder_solver_exact_ladders, status, word_ladder_solver *, text, text,
         const word_ladder_exact_options *, word_ladder_ladder_fn, word_ladder_progress_fn, void *,
         uint64_t *);
}

/* Each callback adds what it hears to the text that is its context. */
static void hear_note(void *heard, word_ladder_note note, size_t line, const char *text,
                      size_t size) {
    if (note == WORD_LADDER_NOTE_LEFT_OUT && line == 2)
        strncat(heard, text, size);
}

static void hear_letter(void *heard, const char *shown, size_t shown_size, const char *clean,
                        size_t clean_size) {
    strcat(strncat(strncat(heard, shown, shown_size), clean, clean_size), "|");
}

static bool hear_ladder(void *heard, const char *const *ladder, size_t length) {
    for (size_t i = 0; i < length; i++)
        strcat(strcat(heard, ladder[i]), "|");
    return true;
}

static int32_t dear_cot(void *heard, const char *from, const char *to) {
    EXPECT(heard && from);
    return strcmp(to, "cot") == 0 ? 5 : 1;
}

static void tiles_and_kept_spelling(void) {
    word_ladder_list_options options = {.flags = WORD_LADDER_KEEP_SPELLING | WORD_LADDER_GRAPHEMES,
                                        .tiles = "sz"};
    word_ladder_dict *dict;
    char heard[64] = "";
    OK(word_ladder_dict_from_text_with("nem\nSzem", 8, &options, NULL, &dict));
    OK(word_ladder_dict_split(dict, "szem", hear_letter, heard));
    EXPECT(strcmp(heard, "Szsz|ee|mm|") == 0);
    word_ladder_dict_free(dict);
}

static void edits_and_other_ladders(void) {
    char heard[128] = "";
    word_ladder_dict *first, *second, *dict;
    word_ladder_list_options reading = {
        .read = WORD_LADDER_FORM_LINES, .note = hear_note, .context = heard};
    OK(word_ladder_dict_from_text("cot cut qat", 11, 0, NULL, &first));
    OK(word_ladder_dict_with_edit_words(first, WORD_LADDER_EDIT_REMOVE, (const char *[]){"qat"}, 1,
                                        &second));
    OK(word_ladder_dict_with_edit_text(second, WORD_LADDER_EDIT_ADD, "dat\n4x4\ndot\ncat", 15,
                                       &reading, NULL, &dict));
    word_ladder_dict_free(first);
    word_ladder_dict_free(second);
    const char *listed[5];
    size_t size;
    OK(word_ladder_dict_list(dict, WORD_LADDER_LIST_WORDS, 3, listed, 5, &size));
    EXPECT(size == 5 && strcmp(listed[3], "dat") == 0);

    word_ladder_solver *solver;
    word_ladder_verdict verdict;
    word_ladder_exact_options exact = {.steps = 3, .via = "cut"};
    uint64_t sum, count;
    OK(word_ladder_solver_new(dict, &solver));
    OK(word_ladder_solver_check_puzzle(solver, "cat", "dot", listed, 2, &verdict));
    EXPECT(verdict.fault == WORD_LADDER_FAULT_WRONG_END);
    OK(word_ladder_solver_cheapest(solver, "cat", "dot", 0, dear_cot, hear_ladder, heard, &sum));
    OK(word_ladder_solver_exact_ladders(solver, "cat", "dot", &exact, hear_ladder, NULL, heard,
                                        &count));
    EXPECT(sum == 2 && count == 1 && strcmp(heard, "4x4cat|dat|dot|cat|cut|cot|dot|") == 0);
    word_ladder_solver_free(solver);

    word_ladder_series *drawn;
    word_ladder_graded_puzzle puzzle;
    word_ladder_series_options hard = {.min_steps = 1, .min_difficulty = 99, .max_difficulty = 100};
    OK(word_ladder_series_new(dict, &hard, &drawn));
    EXPECT(word_ladder_series_next(drawn, NULL, NULL, &puzzle) == WORD_LADDER_DONE);
    OK(word_ladder_series_left_out(drawn, &sum, &count));
    EXPECT(sum == 6 && count == 0);
    word_ladder_series_free(drawn);
    word_ladder_dict_free(dict);
}

static void play(word_ladder_game *game) {
    const char *hint, *solution[5];
    word_ladder_fault fault;
    size_t to_go;
    EXPECT(word_ladder_game_undo(game) == WORD_LADDER_NONE && word_ladder_game_par(game) == 4);
    OK(word_ladder_game_play(game, "\xFF", &fault));
    EXPECT(fault == WORD_LADDER_FAULT_NOT_A_WORD && word_ladder_game_steps(game) == 0);
    REFUSED(word_ladder_game_play(game, NULL, &fault), NULL_ARGUMENT);
    OK(word_ladder_game_play(game, " BOLD", &fault));
    IS(word_ladder_game_word(game, 1), "bold");
    OK(word_ladder_game_undo(game));
    for (size_t left = 4; left > 0; left--) {
        OK(word_ladder_game_to_go(game, &to_go));
        OK(word_ladder_game_hint(game, &hint));
        OK(word_ladder_game_play(game, hint, &fault));
        EXPECT(to_go == left && fault == WORD_LADDER_FAULT_NONE);
    }
    EXPECT(word_ladder_game_hint(game, &hint) == WORD_LADDER_NONE && !hint);
    OK(word_ladder_game_play(game, "worm", &fault));
    EXPECT(fault == WORD_LADDER_FAULT_ALREADY_SOLVED && !word_ladder_game_word(game, 5));
    REFUSED(word_ladder_game_solution(game, solution, 4), BUFFER_TOO_SMALL);
    OK(word_ladder_game_solution(game, solution, 5));
    IS(solution[2], "card");
    word_ladder_game_free(game);
}

static void english_games(void) {
    word_ladder_dict *english, *four, *without_links;
    word_ladder_game *game;
    OK(word_ladder_dict_english(&english));
    EXPECT(word_ladder_dict_word_count(english) == 66186 && *word_ladder_offensive_words());
    REFUSED(word_ladder_game_new(english, "cold", "wram", &game), NOT_OFFERED);
    EXPECT(word_ladder_game_new(english, "cold", "envy", &game) == WORD_LADDER_NONE && !game);
    OK(word_ladder_game_new(english, "cold", "warm", &game));
    play(game);

    OK(word_ladder_dict_with_lengths(english, &(size_t){4}, 1, &four));
    OK(word_ladder_dict_without_links(four, &without_links));
    size_t size = word_ladder_game_buffer_size(without_links);
    char *buffer = malloc(size + 1);
    REFUSED(word_ladder_game_new_in(without_links, "cold", "warm", buffer, size - 1, &game),
            BUFFER_TOO_SMALL);
    OK(word_ladder_game_new_in(without_links, "cold", "warm", buffer + 1, size, &game));
    play(game);
    free(buffer);
    word_ladder_dict_free(without_links);
    word_ladder_dict_free(four);
    word_ladder_dict_free(english);
}

int main(void) {
    english_games();
    constants();
    types();
    every_code_has_a_text_of_its_own();
    one_shot();
    null_handles();
    text();
    marks();
    series();
    moves_and_spelling();
    further_names();
    tiles_and_kept_spelling();
    edits_and_other_ladders();

    word_ladder_dict *plain, *dict;
    word_ladder_solver *solver;
    OK(word_ladder_dict_from_words(words, 6, 0, &plain));
    OK(word_ladder_dict_with_edit_words(plain, WORD_LADDER_EDIT_COMMON, &words[3], 2, &dict));
    word_ladder_dict_free(plain);
    OK(word_ladder_solver_new(dict, &solver));
    queries(solver);
    in_place(dict);
    distance_table(dict);
    word_ladder_dict_free(dict);
    puts("ok");
    return 0;
}
