/* Makes the dictionary that the options ask for. */
#include "../words/shipped.h"
#include "tool.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    option file;
    const char *adjective, *built_in;
    const size_t *built_in_size;
    word_ladder_mark kind;
} mark;

static const mark marks[] = {
    {OPT_COMMON, "common", shipped_common, &shipped_common_size, WORD_LADDER_MARK_COMMON},
    {OPT_HIDDEN, "hidden", shipped_hidden, &shipped_hidden_size, WORD_LADDER_MARK_HIDDEN},
    {OPT_RANKS, "ranked", shipped_ranks, &shipped_ranks_size, WORD_LADDER_MARK_RANK},
};

bool uses_built_in_words(const arguments *args) {
    return !args->value[OPT_WORDS] && !args->value[OPT_IMAGE];
}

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
    for (word_ladder_form form = 1; text && form <= WORD_LADDER_FORM_EXACT; form++)
        if (strcmp(text, names[form]) == 0)
            return form;
    if (text)
        fail("--read takes lines, csv, tsv, json, source or exact, not \"%s\"", text);
    return 0;
}

static NO_RETURN void fail_on_rule(const char *rules, const char *path,
                                   const word_ladder_text_report *report) {
    rules += strspn(rules, ", ");
    for (size_t number = 1; number < report->rule; number++) {
        rules += strcspn(rules, ",");
        rules += strspn(rules, ", ");
    }
    const char *cause = word_ladder_cause_text(report->cause);
    int size = (int)strcspn(rules, ",");
    if (report->line > 0)
        fail("%s: line %zu: --spell %.*s: %s", name_of(path), report->line, size, rules, cause);
    fail("--spell %.*s: %s", size, rules, cause);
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
                 (args->value[OPT_FOLD_ACCENTS] ? WORD_LADDER_FOLD_ACCENTS : 0),
        .moves = parse_moves(args->value[OPT_MOVES]),
        .spell = args->value[OPT_SPELL],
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
        fail_on_rule(options.spell, r.path, &r.report);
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

/* Takes over `source`. With no `path`, it applies the built-in list. */
static word_ladder_dict *apply_mark(word_ladder_dict *source, const mark *mark,
                                    const arguments *args) {
    const char *path = args->value[mark->file];
    size_t size = *mark->built_in_size;
    char *text = path ? read_file(path, WORD_LADDER_MAX_TEXT_SIZE, "", &size) : NULL;
    reading r = {.path = path ? path : "the built-in words"};
    word_ladder_list_options options = {.note = hear_note, .context = &r};
    /* No other form could name exact words. */
    if (parse_form(args->value[OPT_READ]) == WORD_LADDER_FORM_EXACT)
        options.read = WORD_LADDER_FORM_EXACT;
    word_ladder_dict *dict;
    word_ladder_status status = word_ladder_dict_with_marked_text(
        source, mark->kind, path ? text : mark->built_in, size, &options, &r.report, &dict);
    free(text);
    word_ladder_dict_free(source);
    check_reading(&r, status);
    if (path && r.report.words == 0)
        note("%s: none of these words is in the list, so no word is %s", name_of(path),
             mark->adjective);
    return dict;
}

word_ladder_dict *load_dictionary(const arguments *args, char **image) {
    *image = NULL;
    word_ladder_dict *dict = args->value[OPT_IMAGE] ? open_image(args, image) : read_words(args);
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (args->value[marks[i].file] || uses_built_in_words(args))
            dict = apply_mark(dict, &marks[i], args);
    if (args->value[OPT_SHOW_HIDDEN]) {
        word_ladder_dict *hiding = dict;
        must(word_ladder_dict_with_hidden_words(hiding, NULL, 0, &dict));
        word_ladder_dict_free(hiding);
    }
    return dict;
}
