/* The commands that describe a list: neighbours and stats. */
#include "tool.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int run_neighbours(const job *job) {
    size_t count;
    must(word_ladder_solver_neighbours(job->solver, job->args.words[0], &count));
    for (size_t i = 0; i < count; i++) {
        const char *word = word_ladder_solver_neighbour(job->solver, i);
        print_line(&word, 1);
    }
    if (count == 0)
        note("%s has no neighbours", job->args.words[0]);
    return count > 0 ? EXIT_YES : EXIT_NO;
}

typedef struct {
    time_t due;
    bool shown;
} progress;

static bool show_progress(void *context, size_t done, size_t total) {
    progress *p = context;
    if (time(NULL) >= p->due) {
        fprintf(stderr, "\rfinding the longest ladder: %zu of %zu words settled", done, total);
        *p = (progress){time(NULL) + 1, true};
    }
    return true;
}

int run_stats(const job *job) {
    size_t letters = (size_t)job->args.number[OPT_LETTERS], steps;
    word_ladder_stats stats;
    must(word_ladder_solver_stats(job->solver, letters, &stats));
    printf("words: %zu\nedges: %" PRIu64 "\ncomponents: %zu\nisolated: %zu\nlargest: %zu\n",
           stats.words, stats.edges, stats.components, stats.isolated, stats.largest);
    fflush(stdout);
    check_output();

    const char *ends[2];
    progress p = {time(NULL) + 1, false};
    word_ladder_progress_fn callback = isatty(STDERR_FILENO) ? show_progress : NULL;
    must(
        word_ladder_solver_longest(job->solver, letters, callback, &p, &steps, &ends[0], &ends[1]));
    if (p.shown)
        fputs("\r\033[K", stderr);
    printf("longest: %zu\n", steps);
    if (steps > 0) {
        printf("ends: ");
        print_line(ends, 2);
    }
    return EXIT_YES;
}
