/* word-ladder: the library from the command line. */
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUERY (BIT(OPT_END_MUST_BE_LISTED) | BIT(OPT_AVOID) | BIT(OPT_COMMON_ONLY))
#define ANSWER (BIT(OPT_ALL) | BIT(OPT_COUNT) | BIT(OPT_LENGTH) | BIT(OPT_DOT) | BIT(OPT_COST))
#define EXACT (BIT(OPT_STEPS) | BIT(OPT_VIA) | BIT(OPT_NO_SHORTCUTS) | BIT(OPT_LIMIT))
#define PUZZLE (BIT(OPT_LETTERS) | BIT(OPT_STEPS) | BIT(OPT_SEED))
#define FILTERS                                                                                    \
    (BIT(OPT_START) | BIT(OPT_END) | BIT(OPT_ENDS) | BIT(OPT_USED) | BIT(OPT_MAX_SOLUTIONS))
#define POOL (BIT(OPT_LETTERS) | BIT(OPT_STEPS) | FILTERS)
#define SERIES                                                                                     \
    (POOL | BIT(OPT_SEED) | BIT(OPT_FORMAT) | BIT(OPT_BOM) | BIT(OPT_DIFFICULTY) | BIT(OPT_SPACING))
#define COMPILE (BIT(OPT_OUTPUT) | BIT(OPT_LETTERS) | BIT(OPT_C_ARRAY) | BIT(OPT_ENDS))

static const command commands[] = {
    {"solve", "START END [--all | --count | --length | --dot] [--cost alphabet|rank]", 2, 2,
     QUERY | ANSWER, 0, run_solve},
    {"ladders", "START END --steps N [--via W] [--no-shortcuts] [--limit N]", 2, 2, QUERY | EXACT,
     BIT(OPT_STEPS), run_ladders},
    {"hint", "WORD END", 2, 2, QUERY, 0, run_hint},
    {"check", "WORD WORD... [--start W] [--end W]", 2, SIZE_MAX, BIT(OPT_START) | BIT(OPT_END), 0,
     run_check},
    {"puzzle", "--letters N --steps N --seed N", 0, 0, PUZZLE, PUZZLE, run_puzzle},
    {"series", "COUNT --steps N[-N] [--letters N] [--seed N] [--format text|csv|json] [FILTERS]", 1,
     1, SERIES, BIT(OPT_STEPS), run_series},
    {"pool", "--steps N[-N] [--letters N] [FILTERS]", 0, 0, POOL, BIT(OPT_STEPS), run_pool},
    {"distances", "WORD [--avoid W,W]", 1, 1, BIT(OPT_AVOID), 0, run_distances},
    {"neighbours", "WORD", 1, 1, 0, 0, run_neighbours},
    {"split", "WORD...", 1, SIZE_MAX, 0, 0, run_split},
    {"words", "[--list words|common|hidden|ranks|ends] [--letters N]", 0, 0,
     BIT(OPT_LIST) | BIT(OPT_LETTERS) | BIT(OPT_ENDS), 0, run_words},
    {"stats", "[--letters N]", 0, 0, BIT(OPT_LETTERS), 0, run_stats},
    {"compile", "-o FILE [--letters N[-N],...] [--ends FILE] [--c-array NAME]", 0, 0, COMPILE,
     BIT(OPT_OUTPUT), run_compile},
};

enum { COMMANDS = sizeof commands / sizeof *commands };

static int print_help(void) {
    puts("Finds shortest word ladders: one letter changes at each step.\n");
    for (size_t i = 0; i < COMMANDS; i++)
        printf("  word-ladder %s %s\n", commands[i].name, commands[i].usage);
    puts(
        "  word-ladder --help | --version\n"
        "\n"
        "solve       the shortest ladder with the most familiar words; or all of them, their\n"
        "            number, their length in words, or their graph for Graphviz\n"
        "            with --cost, the cheapest: by distance in the alphabet, or by rare words\n"
        "ladders     every ladder of exactly N steps; with --no-shortcuts, only words that are\n"
        "            next to each other are one step apart\n"
        "hint        the best next words, one a line\n"
        "check       judges a player's ladder against par, and against a puzzle's ends if given\n"
        "puzzle      prints START END: a fair puzzle, always the same for a seed\n"
        "series      fair puzzles that never repeat; csv and json add what each is like\n"
        "pool        how many puzzles such a series has\n"
        "distances   each word that can be reached, with its steps, nearest first\n"
        "neighbours  the listed words one step away\n"
        "split       the letters of each word, parted by spaces\n"
        "words       prints the words, or those of one list\n"
        "stats       describes the list; longest is in steps\n"
        "compile     writes an image that opens in place, as bytes or as a C array\n"
        "\n"
        "For solve, ladders and hint:\n"
        "  --end-must-be-listed  an end that is not in the list means no ladder\n"
        "  --avoid W,W           words that a ladder may not pass through\n"
        "  --common-only         every word between the ends must be common\n"
        "FILTERS, for series and pool:\n"
        "  --start W, --end W    fixes one end\n"
        "  --ends FILE           the words that may be ends, in place of the common ones\n"
        "  --used FILE           START END lines: puzzles to leave out\n"
        "  --max-solutions N     leaves out puzzles with more shortest ladders\n"
        "For series:\n"
        "  --bom                 begins CSV with a byte-order mark, which Excel needs for accents\n"
        "  --difficulty N-N      leaves out puzzles whose score is outside that range\n"
        "  --spacing N           leaves out puzzles that share a word with one of the last N");
    /* C99 promises no longer string. */
    puts("For every command (a FILE may be -; with none, the built-in English words are used):\n"
         "  --english 1|2         the edition of the built-in words; 1 is the default, and 2 is "
         "better\n"
         "  --words FILE          a word list: lines, a table, JSON or an array in source code\n"
         "  --read FORM           its form: lines, csv, tsv, json, source, or exact for any text\n"
         "  --column NAME|NUMBER  its column, field or array that has the words; may be repeated\n"
         "  --image FILE          an image from compile\n"
         "  --common FILE         the words that count as common\n"
         "  --hidden FILE         words that check accepts, but that are never offered\n"
         "  --show-hidden         hides no word\n"
         "  --ranks FILE          words in order, the most familiar first\n"
         "  --add FILE            more words, which are not common unless all are\n"
         "  --remove FILE         words to take out\n"
         "  --hide FILE           more words to hide\n"
         "  --moves M,M           any of change (the default), add-remove and anagram\n"
         "  --fold-accents        letters lose their accents\n"
         "  --spell FROM=TO,...   respells letters, before case and accents are folded\n"
         "  --keep-spelling       prints words as they are listed, though they match as cleaned\n"
         "  --tiles A,B           sequences that are one letter each, such as sz\n"
         "  --graphemes           a letter with its marks is one letter, as in Hindi or Tamil\n"
         "  --keep-case           Tee and tee are different words\n"
         "  --skip-capitalized    leave out names and acronyms\n"
         "\n"
         "Exits with 0 for an answer, 1 for \"no\" and 2 for an error.");
    return EXIT_YES;
}

static int run(const command *command, int argc, char **argv) {
    char *image;
    job job = {.args = parse_arguments(command, argc, argv)};
    job.dict = load_dictionary(&job.args, &image);
    must(word_ladder_solver_new(job.dict, &job.solver));
    must(word_ladder_solver_avoid(job.solver, job.args.avoided, job.args.avoided_count));
    for (size_t i = 0; i < job.args.avoided_count; i++)
        if (!word_ladder_dict_contains(job.dict, job.args.avoided[i]))
            note("--avoid takes words, and %s is not in the list", job.args.avoided[i]);

    int status = command->run(&job);

    word_ladder_solver_free(job.solver);
    word_ladder_dict_free(job.dict);
    free(image);
    free(job.args.words);
    free(job.args.avoided);
    free(job.args.columns);
    return status;
}

static int dispatch(int argc, char **argv) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            return print_help();
        if (strcmp(argv[i], "--version") == 0) {
            printf("word-ladder %s\n", word_ladder_version());
            return EXIT_YES;
        }
    }
    if (argc < 2)
        fail("a command is needed, as in: word-ladder solve cold warm; see word-ladder --help");
    const char *name = strcmp(argv[1], "neighbors") == 0 ? "neighbours" : argv[1];
    for (size_t i = 0; i < COMMANDS; i++)
        if (strcmp(name, commands[i].name) == 0)
            return run(&commands[i], argc - 2, argv + 2);
    fail("unknown command %s; see word-ladder --help", argv[1]);
}

int main(int argc, char **argv) {
    argv = platform_start(&argc, argv);
    int status = dispatch(argc, argv);
    fflush(stdout);
    check_output();
    return status;
}
