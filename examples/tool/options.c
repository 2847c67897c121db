/* The command line, checked in full before any file is read. */
#include "tool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    enum { SWITCH, TEXT, LIST, NUMBER, POSITIVE, RANGE } takes;
} options[OPTIONS] = {
    [OPT_ALL] = {"--all", SWITCH},
    [OPT_COUNT] = {"--count", SWITCH},
    [OPT_LENGTH] = {"--length", SWITCH},
    [OPT_DOT] = {"--dot", SWITCH},
    [OPT_END_MUST_BE_LISTED] = {"--end-must-be-listed", SWITCH},
    [OPT_AVOID] = {"--avoid", TEXT},
    [OPT_LETTERS] = {"--letters", POSITIVE},
    [OPT_STEPS] = {"--steps", RANGE},
    [OPT_SEED] = {"--seed", NUMBER},
    [OPT_FORMAT] = {"--format", TEXT},
    [OPT_BOM] = {"--bom", SWITCH},
    [OPT_START] = {"--start", TEXT},
    [OPT_END] = {"--end", TEXT},
    [OPT_ENDS] = {"--ends", LIST},
    [OPT_USED] = {"--used", LIST},
    [OPT_MAX_SOLUTIONS] = {"--max-solutions", POSITIVE},
    [OPT_DIFFICULTY] = {"--difficulty", RANGE},
    [OPT_SPACING] = {"--spacing", NUMBER},
    [OPT_COMMON_ONLY] = {"--common-only", SWITCH},
    [OPT_LIST] = {"--list", TEXT},
    [OPT_COST] = {"--cost", TEXT},
    [OPT_VIA] = {"--via", TEXT},
    [OPT_NO_SHORTCUTS] = {"--no-shortcuts", SWITCH},
    [OPT_LIMIT] = {"--limit", POSITIVE},
    [OPT_OUTPUT] = {"-o", TEXT},
    [OPT_C_ARRAY] = {"--c-array", TEXT},
    [OPT_WORDS] = {"--words", LIST},
    [OPT_IMAGE] = {"--image", TEXT},
    [OPT_ENGLISH] = {"--english", TEXT},
    [OPT_ADD] = {"--add", LIST},
    [OPT_REMOVE] = {"--remove", LIST},
    [OPT_HIDE] = {"--hide", LIST},
    [OPT_COMMON] = {"--common", LIST},
    [OPT_HIDDEN] = {"--hidden", LIST},
    [OPT_SHOW_HIDDEN] = {"--show-hidden", SWITCH},
    [OPT_RANKS] = {"--ranks", LIST},
    [OPT_READ] = {"--read", TEXT},
    [OPT_COLUMN] = {"--column", TEXT},
    [OPT_MOVES] = {"--moves", TEXT},
    [OPT_FOLD_ACCENTS] = {"--fold-accents", SWITCH},
    [OPT_SPELL] = {"--spell", TEXT},
    [OPT_KEEP_SPELLING] = {"--keep-spelling", SWITCH},
    [OPT_TILES] = {"--tiles", TEXT},
    [OPT_GRAPHEMES] = {"--graphemes", SWITCH},
    [OPT_KEEP_CASE] = {"--keep-case", SWITCH},
    [OPT_SKIP_CAPITALIZED] = {"--skip-capitalized", SWITCH},
};

bool names_a_list(option o) {
    return options[o].takes == LIST;
}

/* Of each set, at most one may be given. An image has its text flags already. */
static const uint64_t exclusive[] = {
    BIT(OPT_ALL) | BIT(OPT_COUNT) | BIT(OPT_LENGTH) | BIT(OPT_DOT),
    BIT(OPT_ALL) | BIT(OPT_COUNT) | BIT(OPT_DOT) | BIT(OPT_COST),
    BIT(OPT_IMAGE) | BIT(OPT_WORDS) | BIT(OPT_ENGLISH),
    BIT(OPT_IMAGE) | BIT(OPT_FOLD_ACCENTS),
    BIT(OPT_IMAGE) | BIT(OPT_SPELL),
    BIT(OPT_IMAGE) | BIT(OPT_KEEP_SPELLING),
    BIT(OPT_IMAGE) | BIT(OPT_TILES),
    BIT(OPT_IMAGE) | BIT(OPT_GRAPHEMES),
    BIT(OPT_IMAGE) | BIT(OPT_KEEP_CASE),
    BIT(OPT_IMAGE) | BIT(OPT_SKIP_CAPITALIZED),
};

static option find_option(const command *command, const char *text) {
    size_t size = strcspn(text, "=");
    for (option o = 0; o < OPTIONS; o++) {
        if (strlen(options[o].name) != size || strncmp(text, options[o].name, size) != 0)
            continue;
        if (o < OPT_WORDS && !(command->allowed & BIT(o)))
            fail("%s does not take %s; see word-ladder --help", command->name, options[o].name);
        return o;
    }
    fail("unknown option %s; see word-ladder --help", text);
}

uint64_t parse_number(const char *name, const char *text, uint64_t least, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end || errno || number < least || number > most)
        fail("%s takes a whole number from %llu to %llu, not \"%s\"", name,
             (unsigned long long)least, (unsigned long long)most, text);
    return number;
}

int32_t parse_name(const char *name, const char *text, const char *const *names, int32_t count,
                   const char *choices) {
    for (int32_t i = 0; i < count; i++)
        if (names[i] && strcmp(text, names[i]) == 0)
            return i;
    fail("%s takes %s, not \"%s\"", name, choices, text);
}

static void set_option(const command *command, arguments *args, option o, char *value) {
    const char *name = options[o].name;
    if (args->value[o] && o != OPT_AVOID && o != OPT_COLUMN)
        fail("%s is given twice", name);
    args->value[o] = value;
    if (o == OPT_LETTERS && command->run == run_compile)
        return; /* It takes several lengths. */
    if (options[o].takes == NUMBER)
        args->number[o] = parse_number(name, value, 0, UINT64_MAX);
    char *dash = options[o].takes == RANGE && *value ? strchr(value + 1, '-') : NULL;
    if (dash)
        *dash = '\0';
    if (options[o].takes == POSITIVE || options[o].takes == RANGE)
        args->number[o] =
            parse_number(name, value, dash && o == OPT_DIFFICULTY ? 0 : 1, UINT32_MAX);
    if (dash)
        args->most[o] =
            parse_number(name, dash + 1, args->number[o] ? args->number[o] : 1, UINT32_MAX);
    if (o == OPT_COLUMN)
        args->columns[args->column_count++] = value;
    if (o == OPT_AVOID)
        for (char *word = strtok(value, ", "); word; word = strtok(NULL, ", "))
            args->avoided[args->avoided_count++] = word;
}

static void check_combination(const command *command, const arguments *args) {
    bool has_puzzle = command->run == run_check && (args->value[OPT_START] || args->value[OPT_END]);
    if (!has_puzzle && args->value[OPT_START] && args->value[OPT_END])
        fail("--end cannot go with --start");
    if ((args->word_count < command->min_words && !has_puzzle) ||
        args->word_count > command->max_words)
        fail("usage: word-ladder %s %s", command->name, command->usage);
    int from_standard_input = 0;
    if (args->value[OPT_COLUMN] && !args->value[OPT_WORDS])
        fail("--column names a column of --words, which is not given");
    if (args->value[OPT_READ] && !args->value[OPT_WORDS] &&
        !(args->value[OPT_IMAGE] && strcmp(args->value[OPT_READ], "exact") == 0))
        fail("--read states the form of --words, which is not given");
    for (option o = 0; o < OPTIONS; o++) {
        from_standard_input +=
            (names_a_list(o) || o == OPT_IMAGE) && is_standard_input(args->value[o]);
        if (from_standard_input > 1)
            fail("only one file can be standard input");
        if ((command->required & BIT(o)) && !args->value[o])
            fail("%s needs %s", command->name, options[o].name);
        for (option other = 0; other < o; other++)
            for (size_t set = 0; set < sizeof exclusive / sizeof *exclusive; set++)
                if (args->value[o] && args->value[other] && (exclusive[set] & BIT(o)) &&
                    (exclusive[set] & BIT(other)))
                    fail("%s cannot go with %s", options[o].name, options[other].name);
    }
}

/* `argv` starts after the command's name. The caller frees its three arrays. */
arguments parse_arguments(const command *command, int argc, char **argv) {
    arguments args = {0};
    size_t bytes = 0;
    for (int i = 0; i < argc; i++)
        bytes += strlen(argv[i]);
    args.words = allocate((size_t)argc, sizeof *args.words);
    args.columns = allocate((size_t)argc, sizeof *args.columns);
    args.avoided = allocate(bytes, sizeof *args.avoided);

    bool only_words = false;
    for (int i = 0; i < argc; i++) {
        if (only_words || argv[i][0] != '-') {
            args.words[args.word_count++] = argv[i];
        } else if (strcmp(argv[i], "--") == 0) {
            only_words = true;
        } else {
            option o = find_option(command, argv[i]);
            char *equals = strchr(argv[i], '=');
            if (options[o].takes == SWITCH && equals)
                fail("%s takes no value", options[o].name);
            if (options[o].takes != SWITCH && !equals && ++i == argc)
                fail("%s needs a value", options[o].name);
            set_option(command, &args, o, equals ? equals + 1 : argv[i]);
        }
    }
    check_combination(command, &args);
    return args;
}
