/* The commands that ask about two ends: solve and hint. */
#include "tool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

uint32_t query_flags(const job *job) {
    return (job->args.value[OPT_END_MUST_BE_LISTED] ? WORD_LADDER_END_MUST_BE_LISTED : 0) |
           (job->args.value[OPT_COMMON_ONLY] ? WORD_LADDER_COMMON_ONLY : 0);
}

word_ladder_status must_for_ends(const job *job, word_ladder_status status) {
    if (status == WORD_LADDER_ERR_LENGTH_MISMATCH)
        fail("\"%s\" and \"%s\" differ in length", job->args.words[0], job->args.words[1]);
    return must(status);
}

/* Notes an end that may be mistyped, and an answer that would be shorter through hidden words. */
static void note_doubts(const job *job, size_t length) {
    const char *start = job->args.words[0], *end = job->args.words[1];
    bool has_start = word_ladder_dict_contains(job->dict, start),
         has_end = word_ladder_dict_contains(job->dict, end);
    if (!has_start && !has_end)
        note("neither %s nor %s is in the list", start, end);
    else if (!has_start || !has_end)
        note("%s is not in the list", has_start ? end : start);
    size_t shown;
    must(word_ladder_solver_length(job->solver, start, end,
                                   query_flags(job) | WORD_LADDER_SHOW_HIDDEN, &shown));
    if (shown < length)
        note("a ladder of %zu words passes through a hidden word; see it with --show-hidden",
             shown);
}

int explain_no_ladder(const job *job) {
    const char *start = job->args.words[0], *end = job->args.words[1];
    word_ladder_obstacle obstacle;
    must(word_ladder_solver_obstacle(job->solver, start, end, query_flags(job), &obstacle));
    const char *culprit = obstacle == WORD_LADDER_OBSTACLE_START_ISOLATED ? start : end;
    switch (obstacle) {
    case WORD_LADDER_OBSTACLE_END_NOT_LISTED:
        note("no ladder from %s to %s: %s is not in the list", start, end, end);
        break;
    case WORD_LADDER_OBSTACLE_START_ISOLATED:
    case WORD_LADDER_OBSTACLE_END_ISOLATED:
        note("no ladder from %s to %s: %s %shas no neighbours", start, end, culprit,
             word_ladder_dict_contains(job->dict, culprit) ? "" : "is not in the list and ");
        break;
    default:
        note("no ladder from %s to %s: %s%s", start, end, word_ladder_obstacle_text(obstacle),
             obstacle == WORD_LADDER_OBSTACLE_HIDDEN ? "; see them with --show-hidden" : "");
    }
    return EXIT_NO;
}

static void print_paths(const job *job, size_t length) {
    const char **path = allocate(length, sizeof *path);
    if (job->args.value[OPT_ALL]) {
        while (check_output() &&
               must(word_ladder_solver_next(job->solver, path, length)) == WORD_LADDER_OK)
            print_line(path, length);
    } else {
        must(word_ladder_solver_familiar(job->solver, path, length));
        print_line(path, length);
    }
    free(path);
}

int run_solve(const job *job) {
    if (job->args.value[OPT_COST])
        return run_cheapest(job);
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
        must_write(word_ladder_solver_write_dot(job->solver, write_text, NULL));
    } else if (length > 0) {
        print_paths(job, length);
    }
    if (length == 0)
        return explain_no_ladder(job);
    fflush(stdout);
    check_output();
    note_doubts(job, length);
    return EXIT_YES;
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
    note_doubts(job, steps + 1);
    return EXIT_YES;
}
