/* The commands for a calendar or a level pack: series and pool. */
#include "tool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void read_used(word_ladder_series *series, const char *path) {
    size_t size;
    reading r = {.path = path};
    char *text = read_file(path, WORD_LADDER_MAX_TEXT_SIZE, "", &size);
    word_ladder_status status = word_ladder_series_add_used_text(series, text, size, &r.report);
    free(text);
    check_reading(&r, status);
    note_unlisted(&r);
}

static word_ladder_series *open_series(const job *job) {
    const arguments *args = &job->args;
    word_ladder_series_options options = {
        .seed = args->number[OPT_SEED],
        .max_solutions = args->number[OPT_MAX_SOLUTIONS],
        .min_steps = (size_t)args->number[OPT_STEPS],
        .max_steps = (size_t)args->most[OPT_STEPS],
        .letters = (size_t)args->number[OPT_LETTERS],
        .start = args->value[OPT_START],
        .end = args->value[OPT_END],
        .min_difficulty = (size_t)args->number[OPT_DIFFICULTY],
        .max_difficulty =
            (size_t)(args->most[OPT_DIFFICULTY] ? args->most : args->number)[OPT_DIFFICULTY],
        .spacing = (size_t)(args->number[OPT_SPACING] < UINT32_MAX ? args->number[OPT_SPACING]
                                                                   : UINT32_MAX),
    };
    word_ladder_series *series;
    word_ladder_status status = word_ladder_series_new(job->dict, &options, &series);
    if (status == WORD_LADDER_ERR_NOT_OFFERED) {
        const char *word = options.start ? options.start : options.end;
        fail(word_ladder_dict_is_hidden(job->dict, word) ? "%s is hidden; use it with --show-hidden"
                                                         : "%s is not in the list",
             word);
    }
    must(status);

    if (args->value[OPT_USED])
        read_used(series, args->value[OPT_USED]);
    return series;
}

/* 0 for plain text, which is the tool's own. */
static word_ladder_format parse_format(const char *name) {
    static const char *const names[] = {
        "text", [WORD_LADDER_FORMAT_CSV] = "csv", [WORD_LADDER_FORMAT_JSON] = "json"};
    return name ? parse_name("--format", name, names, sizeof names / sizeof *names,
                             "text, csv or json")
                : 0;
}

static bool write_past_progress(void *line, const char *text, size_t size) {
    clear_progress(line);
    return write_text(NULL, text, size);
}

static size_t print_ends(word_ladder_series *series, size_t count, progress *line) {
    word_ladder_graded_puzzle puzzle;
    size_t printed = 0;
    for (; printed < count && check_output(); printed++) {
        if (must(word_ladder_series_next(series, show_progress, line, &puzzle)) == WORD_LADDER_DONE)
            break;
        clear_progress(line);
        print_line((const char *[]){puzzle.start, puzzle.end}, 2);
    }
    return printed;
}

int run_series(const job *job) {
    size_t count = (size_t)parse_number("COUNT", job->args.words[0], 1, UINT32_MAX), written;
    word_ladder_format format = parse_format(job->args.value[OPT_FORMAT]);
    if (job->args.value[OPT_BOM] && format != WORD_LADDER_FORMAT_CSV)
        fail("--bom needs --format csv");
    word_ladder_series *series = open_series(job);
    if (job->args.value[OPT_BOM])
        write_text(NULL, "\xEF\xBB\xBF", 3);
    progress line = begin_progress("looking for a puzzle");
    if (format)
        must_write(word_ladder_series_write(series, count, format, write_past_progress,
                                            show_progress, &line, &written));
    else
        written = print_ends(series, count, &line);
    clear_progress(&line);
    uint64_t by_difficulty, by_spacing;
    must(word_ladder_series_left_out(series, &by_difficulty, &by_spacing));
    word_ladder_series_free(series);
    if (written == count || !check_output())
        return EXIT_YES;
    fflush(stdout);
    note("the pool is used up after %zu of %zu puzzles; allow more steps or more ends", written,
         count);
    if (by_difficulty > 0)
        note("--difficulty left out %" PRIu64, by_difficulty);
    if (by_spacing > 0)
        note("--spacing left out %" PRIu64, by_spacing);
    return EXIT_NO;
}

int run_pool(const job *job) {
    word_ladder_series *series = open_series(job);
    progress line = begin_progress("counting puzzles");
    uint64_t size;
    must(word_ladder_series_pool_size(series, show_progress, &line, &size));
    clear_progress(&line);
    word_ladder_series_free(series);
    printf("%" PRIu64 "\n", size);
    return size > 0 ? EXIT_YES : EXIT_NO;
}
