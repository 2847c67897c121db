/* Reads the files that the options name, and says what the library made of them. */
#include "tool.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool is_standard_input(const char *path) {
    return path && strcmp(path, "-") == 0;
}

const char *name_of(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

/* Stops early if the file does not start with `magic`, since the library will refuse it. */
char *read_file(const char *path, size_t limit, const char *magic, size_t *size) {
    FILE *file = is_standard_input(path) ? stdin : open_file(path, "rb");
    if (!file)
        fail("%s: %s", name_of(path), strerror(errno));
    file_facts facts = facts_of_stream(file);
    bool too_large = facts.is_regular && facts.size > limit;
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = 0; !too_large && *size == capacity;) {
        capacity = capacity < limit / 2 ? 2 * capacity + 65536 : limit + 1;
        if (!(bytes = realloc(bytes, capacity)))
            fail("%s: out of memory", name_of(path));
        *size += fread(bytes + *size, 1, capacity - *size, file);
        too_large = *size > limit;
        if (*size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) != 0)
            break;
    }
    if (too_large)
        fail("%s: larger than the limit of %zu bytes", name_of(path), limit);
    if (ferror(file))
        fail("%s: %s", name_of(path), strerror(errno));
    if (file != stdin)
        fclose(file);
    return bytes;
}

static const char *advice_for(word_ladder_cause cause) {
    switch (cause) {
    case WORD_LADDER_CAUSE_NOT_UTF8:
        return "; save it as UTF-8, or convert it, as in: iconv -f LATIN1 -t UTF-8";
    case WORD_LADDER_CAUSE_WORDS_BESIDE_TEXT:
        return " (for --words, with --column NAME or NUMBER; in another list, keep only the words)";
    case WORD_LADDER_CAUSE_AMBIGUOUS:
        return ", or give --column for --words";
    case WORD_LADDER_CAUSE_HUNSPELL:
        return "; expand it with unmunch";
    case WORD_LADDER_CAUSE_BINARY:
        return "; an image needs --image, and UTF-16 a byte-order mark";
    default:
        return "";
    }
}

/* Fails on a refusal, and notes what was skipped. */
void check_reading(const char *path, word_ladder_status status,
                   const word_ladder_text_report *report) {
    const char *name = name_of(path), *cause = word_ladder_cause_text(report->cause);
    if (report->cause != WORD_LADDER_CAUSE_NONE && report->line > 0)
        fail("%s: line %zu: %s%s", name, report->line, cause, advice_for(report->cause));
    if (report->cause != WORD_LADDER_CAUSE_NONE)
        fail("%s: %s", name, cause);
    must(status);
    if (report->skipped > 0)
        note("%s: skipped %zu %s, the first on line %zu", name, report->skipped,
             report->skipped == 1 ? "entry" : "entries", report->first_skipped_line);
}
