/* The commands that describe a list: words, split, neighbours, distances and stats. */
#include "tool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int run_words(const job *job) {
    static const char *const names[] = {[WORD_LADDER_LIST_WORDS] = "words",
                                        [WORD_LADDER_LIST_COMMON] = "common",
                                        [WORD_LADDER_LIST_HIDDEN] = "hidden",
                                        [WORD_LADDER_LIST_RANKS] = "ranks",
                                        [WORD_LADDER_LIST_ENDS] = "ends"};
    const char *name = job->args.value[OPT_LIST] ? job->args.value[OPT_LIST] : "words";
    word_ladder_list list = parse_name("--list", name, names, sizeof names / sizeof *names,
                                       "words, common, hidden, ranks or ends");
    size_t capacity = word_ladder_dict_word_count(job->dict), count;
    const char **words = allocate(capacity, sizeof *words);
    must(word_ladder_dict_list(job->dict, list, (size_t)job->args.number[OPT_LETTERS], words,
                               capacity, &count));
    for (size_t i = 0; i < count && check_output(); i++)
        print_line(&words[i], 1);
    free(words);
    if (count == 0)
        note("that list has no such words");
    return EXIT_YES;
}

static void print_letter(void *is_first, const char *shown, size_t size, const char *clean,
                         size_t clean_size) {
    (void)clean, (void)clean_size;
    char *letter = memcpy(allocate(size, 1), shown, size);
    if (!*(bool *)is_first)
        putchar(' ');
    print_word(letter);
    free(letter);
    *(bool *)is_first = false;
}

int run_split(const job *job) {
    for (size_t i = 0; i < job->args.word_count; i++) {
        must(word_ladder_dict_split(job->dict, job->args.words[i], print_letter, &(bool){true}));
        putchar('\n');
    }
    return EXIT_YES;
}

static bool has_hidden_neighbours(const job *job) {
    word_ladder_dict *shown;
    word_ladder_solver *solver;
    size_t count;
    must(word_ladder_dict_with_hidden_words(job->dict, NULL, 0, &shown));
    must(word_ladder_solver_new(shown, &solver));
    must(word_ladder_solver_neighbours(solver, job->args.words[0], &count));
    word_ladder_solver_free(solver);
    word_ladder_dict_free(shown);
    return count > 0;
}

int run_neighbours(const job *job) {
    size_t count;
    must(word_ladder_solver_neighbours(job->solver, job->args.words[0], &count));
    for (size_t i = 0; i < count; i++) {
        const char *word = word_ladder_solver_neighbour(job->solver, i);
        print_line(&word, 1);
    }
    if (count > 0)
        return EXIT_YES;
    if (has_hidden_neighbours(job)) {
        note("every neighbour of %s is hidden; see them with --show-hidden", job->args.words[0]);
        return EXIT_YES;
    }
    note("%s has no neighbours", job->args.words[0]);
    return EXIT_NO;
}

int run_distances(const job *job) {
    size_t count, steps;
    must(word_ladder_solver_distances(job->solver, job->args.words[0], &count));
    for (size_t i = 0; i < count && check_output(); i++) {
        print_word(word_ladder_solver_nearest(job->solver, i, &steps));
        printf(" %zu\n", steps);
    }
    return EXIT_YES;
}

int run_stats(const job *job) {
    size_t letters = (size_t)job->args.number[OPT_LETTERS], steps;
    word_ladder_stats stats;
    must(word_ladder_solver_stats(job->solver, letters, &stats));
    printf("words: %zu\nedges: %" PRIu64 "\ncomponents: %zu\nisolated: %zu\nlargest: %zu\n",
           stats.words, stats.edges, stats.components, stats.isolated, stats.largest);
    fflush(stdout);
    if (!check_output())
        return EXIT_YES;

    const char *ends[2];
    progress line = begin_progress("finding the longest ladder");
    must(word_ladder_solver_longest(job->solver, letters, show_progress, &line, &steps, &ends[0],
                                    &ends[1]));
    clear_progress(&line);
    printf("longest: %zu\n", steps);
    if (steps > 0) {
        printf("ends: ");
        print_line(ends, 2);
    }
    return EXIT_YES;
}
