/* Makes the dictionary that the options ask for. */
#include "../words/shipped.h"
#include "tool.h"

#include <stdlib.h>
#include <string.h>

/* The second lists, in the order in which they apply. */
static const struct {
    option file;
    word_ladder_edit edit;
    const char *outcome; /* if none of its words is listed */
} edits[] = {
    {OPT_COMMON, WORD_LADDER_EDIT_COMMON, "no word is common"},
    {OPT_HIDDEN, WORD_LADDER_EDIT_HIDDEN, "no word is hidden"},
    {OPT_RANKS, WORD_LADDER_EDIT_RANKS, "no word is ranked"},
    {OPT_ADD, WORD_LADDER_EDIT_ADD, NULL},
    {OPT_REMOVE, WORD_LADDER_EDIT_REMOVE, "nothing is removed"},
    {OPT_HIDE, WORD_LADDER_EDIT_HIDE, "nothing more is hidden"},
    {OPT_ENDS, WORD_LADDER_EDIT_ENDS, NULL},
};

/* 0 if the option is not given. */
static uint32_t parse_moves(const char *text) {
    static const struct {
        const char *name;
        uint32_t flag;
    } known[] = {{"change", WORD_LADDER_MOVE_CHANGE},
                 {"add-remove", WORD_LADDER_MOVE_ADD_REMOVE},
                 {"anagram", WORD_LADDER_MOVE_ANAGRAM}};
    uint32_t moves = 0;
    while (text) {
        text += strspn(text, " ");
        size_t size = strcspn(text, ", "), i = 0;
        while (strlen(known[i].name) != size || strncmp(text, known[i].name, size) != 0)
            if (++i == sizeof known / sizeof *known)
                fail("--moves takes change, add-remove and anagram, not \"%.*s\"", (int)size, text);
        moves |= known[i].flag;
        text = text[size] ? text + size + 1 : NULL;
    }
    return moves;
}

/* 0 if the option is not given. */
static word_ladder_form parse_form(const char *text) {
    static const char *const names[] = {
        [WORD_LADDER_FORM_LINES] = "lines",   [WORD_LADDER_FORM_CSV] = "csv",
        [WORD_LADDER_FORM_TSV] = "tsv",       [WORD_LADDER_FORM_JSON] = "json",
        [WORD_LADDER_FORM_SOURCE] = "source", [WORD_LADDER_FORM_EXACT] = "exact"};
    return text ? parse_name("--read", text, names, sizeof names / sizeof *names,
                             "lines, csv, tsv, json, source or exact")
                : 0;
}

static NO_RETURN void fail_on_rule(const arguments *args, const char *path,
                                   const word_ladder_text_report *report) {
    bool is_tile = report->cause == WORD_LADDER_CAUSE_BAD_TILE;
    const char *name = is_tile ? "--tiles" : "--spell",
               *rules = args->value[is_tile ? OPT_TILES : OPT_SPELL];
    rules += strspn(rules, ", ");
    for (size_t number = 1; number < report->rule; number++) {
        rules += strcspn(rules, ",");
        rules += strspn(rules, ", ");
    }
    const char *cause = word_ladder_cause_text(report->cause);
    int size = (int)strcspn(rules, ",");
    if (report->line > 0)
        fail("%s: line %zu: --spell %.*s: %s", name_of(path), report->line, size, rules, cause);
    fail("%s %.*s: %s", name, size, rules, cause);
}

static word_ladder_dict *read_words(const arguments *args) {
    const char *path = args->value[OPT_WORDS];
    reading r = {.path = path ? path : "the built-in words",
                 .is_main_list = true,
                 .has_stated_form = args->value[OPT_READ] != NULL,
                 .has_stated_column = args->column_count > 0};
    word_ladder_list_options options = {
        .flags = (args->value[OPT_KEEP_CASE] ? WORD_LADDER_KEEP_CASE : 0) |
                 (args->value[OPT_SKIP_CAPITALIZED] ? WORD_LADDER_SKIP_CAPITALIZED : 0) |
                 (args->value[OPT_FOLD_ACCENTS] ? WORD_LADDER_FOLD_ACCENTS : 0) |
                 (args->value[OPT_KEEP_SPELLING] ? WORD_LADDER_KEEP_SPELLING : 0) |
                 (args->value[OPT_GRAPHEMES] ? WORD_LADDER_GRAPHEMES : 0),
        .moves = parse_moves(args->value[OPT_MOVES]),
        .spell = args->value[OPT_SPELL],
        .tiles = args->value[OPT_TILES],
        .columns = args->columns,
        .column_count = args->column_count,
        .read = parse_form(args->value[OPT_READ]),
        .note = hear_note,
        .context = &r,
    };
    size_t size = shipped_words_size;
    char *text = path ? read_file(path, WORD_LADDER_MAX_TEXT_SIZE, "", &size) : NULL;
    word_ladder_dict *dict;
    word_ladder_status status = word_ladder_dict_from_text_with(path ? text : shipped_words, size,
                                                                &options, &r.report, &dict);
    free(text);
    if (r.report.rule > 0)
        fail_on_rule(args, r.path, &r.report);
    check_reading(&r, status);
    return dict;
}

static word_ladder_dict *open_image(const arguments *args, char **image) {
    const char *path = args->value[OPT_IMAGE];
    uint32_t moves = parse_moves(args->value[OPT_MOVES]);
    size_t size;
    word_ladder_dict *dict;
    *image = read_file(path, UINT32_MAX - 1, "\x89LADDER\n", &size);
    word_ladder_status status = word_ladder_dict_from_image(*image, size, &dict);
    if (status != WORD_LADDER_OK)
        fail("%s: %s", name_of(path), word_ladder_status_text(status));
    if (moves && moves != word_ladder_dict_moves(dict)) {
        word_ladder_dict *stored = dict;
        must(word_ladder_dict_with_moves(stored, moves, &dict));
        word_ladder_dict_free(stored);
    }
    return dict;
}

/* Takes over `source`. */
static word_ladder_dict *apply_file(word_ladder_dict *source, size_t which, const arguments *args) {
    reading r = {.path = args->value[edits[which].file]};
    word_ladder_list_options options = {.note = hear_note, .context = &r};
    /* No other form could name exact words. */
    if (parse_form(args->value[OPT_READ]) == WORD_LADDER_FORM_EXACT)
        options.read = WORD_LADDER_FORM_EXACT;
    size_t size;
    char *text = read_file(r.path, WORD_LADDER_MAX_TEXT_SIZE, "", &size);
    word_ladder_dict *dict;
    word_ladder_status status = word_ladder_dict_with_edit_text(source, edits[which].edit, text,
                                                                size, &options, &r.report, &dict);
    free(text);
    word_ladder_dict_free(source);
    check_reading(&r, status);
    if (edits[which].outcome && r.report.words == 0)
        note("%s: none of these words is in the list, so %s", name_of(r.path),
             edits[which].outcome);
    if (edits[which].file == OPT_ENDS)
        note_unlisted(&r);
    return dict;
}

static word_ladder_dict *built_in_words(const arguments *args) {
    static const char *const editions[] = {NULL, "1", "2"};
    const char *asked = args->value[OPT_ENGLISH];
    int edition = asked ? parse_name("--english", asked, editions, 3, "1 or 2") : 1;
    word_ladder_dict *dict = read_words(args);
    must(make_english_edition(&dict, edition));
    if (args->value[OPT_HIDDEN])
        note("--hidden replaces the built-in hidden words, obscenities too; to add to them, use "
             "--hide");
    return dict;
}

word_ladder_dict *load_dictionary(const arguments *args, char **image) {
    *image = NULL;
    word_ladder_dict *dict = args->value[OPT_IMAGE]   ? open_image(args, image)
                             : args->value[OPT_WORDS] ? read_words(args)
                                                      : built_in_words(args);
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++)
        if (args->value[edits[i].file])
            dict = apply_file(dict, i, args);
    if (args->value[OPT_SHOW_HIDDEN]) {
        word_ladder_dict *hiding = dict;
        must(word_ladder_dict_with_hidden_words(hiding, NULL, 0, &dict));
        word_ladder_dict_free(hiding);
    }
    return dict;
}
