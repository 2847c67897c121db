/* The commands for setting and judging a game: puzzle and check. */
#include "tool.h"

#include <stdio.h>

int run_puzzle(const job *job) {
    size_t letters = (size_t)job->args.number[OPT_LETTERS],
           steps = (size_t)job->args.number[OPT_STEPS];
    const char *ends[2];
    if (job->args.most[OPT_STEPS])
        fail("puzzle takes one number of --steps; series takes a range");
    if (must(word_ladder_solver_puzzle(job->solver, letters, steps, job->args.number[OPT_SEED],
                                       &ends[0], &ends[1])) == WORD_LADDER_NONE) {
        note("this list has no fair puzzle of %zu letters and %zu steps", letters, steps);
        return EXIT_NO;
    }
    print_line(ends, 2);
    return EXIT_YES;
}

int run_check(const job *job) {
    word_ladder_verdict verdict;
    const char *start = job->args.value[OPT_START], *end = job->args.value[OPT_END];
    const char *const *words = job->args.words;
    size_t count = job->args.word_count;
    must(start || end
             ? word_ladder_solver_check_puzzle(job->solver, start, end, words, count, &verdict)
             : word_ladder_solver_check(job->solver, words, count, &verdict));
    if (count == 0) {
        puts("bad ladder: it has no words");
        return EXIT_NO;
    }
    if (verdict.fault != WORD_LADDER_FAULT_NONE) {
        if (verdict.fault == WORD_LADDER_FAULT_WRONG_END)
            printf("bad last word, ");
        else if (verdict.index == 0)
            printf("bad first word, ");
        else
            printf("bad move %zu, ", verdict.index);
        print_word(job->args.words[verdict.index]);
        printf(": %s\n", word_ladder_fault_text(verdict.fault));
        return EXIT_NO;
    }
    printf("valid: %zu %s, ", verdict.steps, verdict.steps == 1 ? "step" : "steps");
    if (verdict.steps == verdict.par)
        printf("at par\n");
    else
        printf("%zu over a par of %zu\n", verdict.steps - verdict.par, verdict.par);
    return EXIT_YES;
}
