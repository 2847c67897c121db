/* The commands that ask about two ends: solve and hint. */
#include "tool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t query_flags(const job *job) {
    return job->args.value[OPT_END_MUST_BE_LISTED] ? WORD_LADDER_END_MUST_BE_LISTED : 0;
}

static word_ladder_status must_for_ends(const job *job, word_ladder_status status) {
    if (status == WORD_LADDER_ERR_LENGTH_MISMATCH)
        fail("\"%s\" and \"%s\" differ in length", job->args.words[0], job->args.words[1]);
    return must(status);
}

/* Says that there is no ladder, and why if that can be told. */
static int explain_no_ladder(const job *job) {
    const char *start = job->args.words[0], *end = job->args.words[1];
    const char *culprit = "", *reason = "no chain of listed words joins them";
    size_t length, neighbours;
    must(word_ladder_solver_avoid(job->solver, NULL, 0));
    must(word_ladder_solver_length(job->solver, start, end, query_flags(job), &length));
    if (length > 0)
        reason = "every ladder passes through an avoided word";
    for (size_t i = 0; i < 2 && length == 0; i++) {
        const char *word = job->args.words[i];
        bool listed = word_ladder_dict_contains(job->dict, word);
        must(word_ladder_solver_neighbours(job->solver, word, &neighbours));
        if (neighbours == 0) {
            culprit = word;
            reason = listed ? " has no neighbours" : " is not in the list and has no neighbours";
        } else if (!listed && (!*culprit || (i == 1 && query_flags(job)))) {
            culprit = word;
            reason = " is not in the list";
        }
    }
    note("no ladder from %s to %s: %s%s", start, end, culprit, reason);
    return EXIT_NO;
}

static bool write_text(void *context, const char *text, size_t size) {
    fwrite(text, 1, size, context);
    check_output();
    return true;
}

static void print_paths(const job *job, size_t length) {
    const char **path = allocate(length, sizeof *path);
    if (job->args.value[OPT_ALL]) {
        while (must(word_ladder_solver_next(job->solver, path, length)) == WORD_LADDER_OK)
            print_line(path, length);
    } else {
        must(word_ladder_solver_familiar(job->solver, path, length));
        print_line(path, length);
    }
    free(path);
}

int run_solve(const job *job) {
    const char *start = job->args.words[0], *end = job->args.words[1];
    size_t length;
    uint64_t count;
    must_for_ends(
        job, word_ladder_solver_search(job->solver, start, end, query_flags(job), &length, &count));
    if (job->args.value[OPT_LENGTH]) {
        printf("%zu\n", length);
    } else if (job->args.value[OPT_COUNT]) {
        printf("%" PRIu64 "\n", count);
        if (count == UINT64_MAX)
            note("there are at least that many; the count stops there");
    } else if (length > 0 && job->args.value[OPT_DOT]) {
        must(word_ladder_solver_write_dot(job->solver, write_text, stdout));
    } else if (length > 0) {
        print_paths(job, length);
    }
    return length > 0 ? EXIT_YES : explain_no_ladder(job);
}

int run_hint(const job *job) {
    const char *word = job->args.words[0], *end = job->args.words[1];
    size_t steps, count;
    word_ladder_status status =
        word_ladder_solver_hints(job->solver, word, end, query_flags(job), &steps, &count);
    if (must_for_ends(job, status) == WORD_LADDER_NONE)
        return explain_no_ladder(job);
    for (size_t i = 0; i < count; i++) {
        const char *hint = word_ladder_solver_hint(job->solver, i);
        print_line(&hint, 1);
    }
    fflush(stdout);
    check_output();
    note("%zu %s to go", steps, steps == 1 ? "step" : "steps");
    return EXIT_YES;
}
