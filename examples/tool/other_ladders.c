/* Ladders that need not be the shortest: solve --cost, and ladders. */
#include "tool.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    const job *job;
    progress line;
    uint64_t wanted;
    time_t flushed;
} listing;

static bool print_ladder(void *context, const char *const *words, size_t length) {
    listing *l = context;
    clear_progress(&l->line);
    if (l->job->args.value[OPT_LENGTH])
        printf("%zu\n", length);
    else
        print_line(words, length);
    return check_output() && --l->wanted > 0;
}

/* The first scalar value of each letter of a word as it is matched, summed. */
static void add_letter(void *sum, const char *shown, size_t shown_size, const char *clean,
                       size_t size) {
    (void)shown, (void)shown_size;
    int32_t scalar = (unsigned char)clean[0];
    if (scalar >= 0x80)
        scalar &= scalar >= 0xF0 ? 0x07 : scalar >= 0xE0 ? 0x0F : 0x1F;
    for (size_t i = 1; i < size && (clean[i] & 0xC0) == 0x80; i++)
        scalar = scalar << 6 | (clean[i] & 0x3F);
    *(int32_t *)sum += scalar;
}

/* The words differ in one letter, so their sums differ by as much as those do. */
static int32_t alphabet_cost(void *context, const char *from, const char *to) {
    const word_ladder_dict *dict = ((listing *)context)->job->dict;
    int32_t before = 0, after = 0;
    must(word_ladder_dict_split(dict, from, add_letter, &before));
    must(word_ladder_dict_split(dict, to, add_letter, &after));
    return before < after ? after - before : before - after;
}

/* An end that is not listed has no rank, and costs the least. */
static int32_t rank_cost(void *context, const char *from, const char *to) {
    (void)from;
    int32_t cost = 1;
    for (size_t rank = word_ladder_dict_rank(((listing *)context)->job->dict, to); rank > 1;
         rank /= 2)
        cost++;
    return cost;
}

int run_cheapest(const job *job) {
    static const char *const names[] = {"alphabet", "rank"};
    bool by_alphabet =
        parse_name("--cost", job->args.value[OPT_COST], names, 2, "alphabet or rank") == 0;
    if (by_alphabet && word_ladder_dict_moves(job->dict) != WORD_LADDER_MOVE_CHANGE)
        fail("--cost alphabet needs the classic move alone: --moves change");
    listing l = {.job = job, .wanted = 1};
    uint64_t sum;
    word_ladder_status status = word_ladder_solver_cheapest(
        job->solver, job->args.words[0], job->args.words[1], query_flags(job),
        by_alphabet ? alphabet_cost : rank_cost, print_ladder, &l, &sum);
    if (must_for_ends(job, status) == WORD_LADDER_NONE) {
        if (job->args.value[OPT_LENGTH])
            puts("0");
        return explain_no_ladder(job);
    }
    fflush(stdout);
    note("it costs %" PRIu64, sum);
    return EXIT_YES;
}

/* The ladders so far are seen while the search goes on, even through a pipe. */
static bool show_search(void *context, size_t done, size_t total) {
    listing *l = context;
    if (time(NULL) != l->flushed) {
        l->flushed = time(NULL);
        fflush(stdout);
    }
    return check_output() && show_progress(&l->line, done, total);
}

int run_ladders(const job *job) {
    const arguments *args = &job->args;
    const char *start = args->words[0], *end = args->words[1];
    word_ladder_exact_options options = {.flags = query_flags(job),
                                         .no_shortcuts = args->value[OPT_NO_SHORTCUTS] != NULL,
                                         .steps = (size_t)args->number[OPT_STEPS],
                                         .via = args->value[OPT_VIA]};
    if (args->most[OPT_STEPS] || options.steps > WORD_LADDER_MAX_EXACT_STEPS)
        fail("ladders takes one number of --steps, from 1 to %d", WORD_LADDER_MAX_EXACT_STEPS);
    listing l = {.job = job,
                 .line = begin_progress("looking for ladders"),
                 .wanted = args->value[OPT_LIMIT] ? args->number[OPT_LIMIT] : UINT64_MAX};
    uint64_t count;
    word_ladder_status status = word_ladder_solver_exact_ladders(
        job->solver, start, end, &options, print_ladder, show_search, &l, &count);
    clear_progress(&l.line);
    if (status == WORD_LADDER_ERR_CANCELLED || count > 0)
        return EXIT_YES;
    must_for_ends(job, status);

    size_t shortest;
    must(word_ladder_solver_length(job->solver, start, end, options.flags, &shortest));
    if (shortest == 0)
        return explain_no_ladder(job);
    if (options.via && !word_ladder_dict_contains(job->dict, options.via))
        note("%s is not in the list", options.via);
    else if (options.via && word_ladder_dict_is_hidden(job->dict, options.via))
        note("%s is hidden; use it with --show-hidden", options.via);
    else
        note("no such ladder from %s to %s; the shortest of any kind has %zu %s", start, end,
             shortest - 1, shortest == 2 ? "step" : "steps");
    return EXIT_NO;
}
