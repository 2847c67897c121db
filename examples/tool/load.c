/* Makes the dictionary that the options ask for. */
#include "../words/shipped.h"
#include "tool.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_standard_input(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static const char *name_of(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

static char *read_file(const char *path, size_t limit, size_t *size) {
    FILE *file = is_standard_input(path) ? stdin : fopen(path, "rb");
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0)
        fail("%s: %s", name_of(path), strerror(errno));
    bool too_large = S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit;
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = 0; !too_large && *size == capacity;) {
        capacity = capacity < limit / 2 ? 2 * capacity + 65536 : limit + 1;
        if (!(bytes = realloc(bytes, capacity)))
            fail("%s: out of memory", name_of(path));
        *size += fread(bytes + *size, 1, capacity - *size, file);
        too_large = *size > limit;
    }
    if (too_large)
        fail("%s: larger than the limit of %zu bytes", name_of(path), limit);
    if (ferror(file))
        fail("%s: %s", name_of(path), strerror(errno));
    fclose(file);
    return bytes;
}

static const char *advice_for(word_ladder_cause cause) {
    switch (cause) {
    case WORD_LADDER_CAUSE_NOT_UTF8:
        return "; save it as UTF-8, or convert it, as in: iconv -f LATIN1 -t UTF-8";
    case WORD_LADDER_CAUSE_BAD_UTF16:
        return "; save it as UTF-8, or convert it, as in: iconv -f UTF-16LE -t UTF-8";
    case WORD_LADDER_CAUSE_DOUBLE_ENCODED:
        return "; undo that, as in: iconv -f UTF-8 -t CP1252";
    case WORD_LADDER_CAUSE_HUNSPELL:
        return "; expand it with unmunch";
    case WORD_LADDER_CAUSE_BINARY:
        return "; an image needs --image";
    default:
        return "";
    }
}

/* Reads a new list, or with `source` the common words of that one. */
static word_ladder_dict *read_list(const char *path, const word_ladder_dict *source,
                                   uint32_t flags) {
    size_t size;
    char *text = read_file(path, WORD_LADDER_MAX_TEXT_SIZE, &size);
    word_ladder_dict *dict;
    word_ladder_text_report report;
    word_ladder_status status =
        source ? word_ladder_dict_with_common_text(source, text, size, &report, &dict)
               : word_ladder_dict_from_text(text, size, flags, &report, &dict);
    free(text);

    const char *name = name_of(path), *cause = word_ladder_cause_text(report.cause);
    if (report.cause != WORD_LADDER_CAUSE_NONE && report.line > 0)
        fail("%s: line %zu: %s%s", name, report.line, cause, advice_for(report.cause));
    if (report.cause != WORD_LADDER_CAUSE_NONE)
        fail("%s: %s", name, cause);
    must(status);
    if (report.skipped > 0)
        note("%s: skipped %zu %s, the first on line %zu", name, report.skipped,
             report.skipped == 1 ? "entry" : "entries", report.first_skipped_line);
    if (report.words == 0)
        note("%s: none of these words is in the list, so no word is common", name);
    return dict;
}

static word_ladder_dict *open_image(const char *path, char **image) {
    size_t size;
    word_ladder_dict *dict;
    *image = read_file(path, UINT32_MAX - 1, &size);
    word_ladder_status status = word_ladder_dict_from_image(*image, size, &dict);
    if (status != WORD_LADDER_OK)
        fail("%s: %s", name_of(path), word_ladder_status_text(status));
    return dict;
}

word_ladder_dict *load_dictionary(const arguments *args, char **image) {
    const char *words = args->value[OPT_WORDS], *stored = args->value[OPT_IMAGE];
    const char *common = args->value[OPT_COMMON];
    uint32_t flags = (args->value[OPT_KEEP_CASE] ? WORD_LADDER_KEEP_CASE : 0) |
                     (args->value[OPT_SKIP_CAPITALIZED] ? WORD_LADDER_SKIP_CAPITALIZED : 0);
    if (is_standard_input(common) && (is_standard_input(words) || is_standard_input(stored)))
        fail("only one file can be standard input");

    word_ladder_dict *plain, *marked;
    *image = NULL;
    if (stored)
        plain = open_image(stored, image);
    else if (words)
        plain = read_list(words, NULL, flags);
    else
        must(word_ladder_dict_from_text(shipped_words, shipped_words_size, flags, NULL, &plain));

    if (common)
        marked = read_list(common, plain, 0);
    else if (!words && !stored)
        must(word_ladder_dict_with_common_text(plain, shipped_common, shipped_common_size, NULL,
                                               &marked));
    else
        return plain;
    word_ladder_dict_free(plain);
    return marked;
}
