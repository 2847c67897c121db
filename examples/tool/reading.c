/* Says what the library made of a file: what it guessed, what it left out, or why it refused. */
#include "tool.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ENTRIES = 3, MOST_NAMES = 8, MOST_BYTES = 40 };

void hear_note(void *context, word_ladder_note kind, size_t line, const char *text, size_t size) {
    (void)line;
    if (kind > WORD_LADDER_NOTE_LEFT_OUT || (size == 0 && kind != WORD_LADDER_NOTE_MISSING_COLUMN))
        return;
    excerpts *heard = &((reading *)context)->notes[kind];
    size_t most = kind == WORD_LADDER_NOTE_LEFT_OUT ? MOST_ENTRIES : MOST_NAMES;
    if (++heard->count > most + 1)
        return;
    size_t shown = heard->count > most ? 0 : size < MOST_BYTES ? size : MOST_BYTES;
    while (shown > 0 && shown < size && (text[shown] & 0xC0) == 0x80)
        shown--; /* Not within a letter. */
    size_t used = strlen(heard->text);
    snprintf(heard->text + used, sizeof heard->text - used, "%s%.*s%s", used ? ", " : "",
             (int)shown, text, shown < size ? "..." : "");
}

static const char *advice_for(const reading *r) {
    switch (r->report.cause) {
    case WORD_LADDER_CAUSE_NOT_UTF8:
        return ", or convert it, as in: iconv -f WINDOWS-1252 -t UTF-8";
    case WORD_LADDER_CAUSE_HUNSPELL:
        return "; expand it with unmunch";
    case WORD_LADDER_CAUSE_BINARY:
        return "; an image needs --image, and UTF-16 a byte-order mark";
    case WORD_LADDER_CAUSE_NUMBERS:
        return "; to take them as words, give --read exact";
    case WORD_LADDER_CAUSE_WORDS_BESIDE_TEXT:
        return r->is_main_list ? " with --column NAME or NUMBER"
                               : " (--column is only for --words, so here keep only the words)";
    case WORD_LADDER_CAUSE_AMBIGUOUS:
        return r->is_main_list ? ", or give --column or --read lines" : "";
    case WORD_LADDER_CAUSE_BAD_JSON:
        return r->is_main_list && !r->has_stated_form ? "; if it is neither, give --read" : "";
    default:
        return "";
    }
}

static NO_RETURN void refuse(const reading *r) {
    const excerpts *missing = &r->notes[WORD_LADDER_NOTE_MISSING_COLUMN],
                   *possible = &r->notes[WORD_LADDER_NOTE_POSSIBLE_COLUMN];
    char place[sizeof missing->text + 20] = "";
    if (missing->count > 0)
        snprintf(place, sizeof place, "--column %s: ", missing->text);
    else if (r->report.line > 0)
        snprintf(place, sizeof place, "line %zu: ", r->report.line);
    fail("%s: %s%s%s%s%s", name_of(r->path), place, word_ladder_cause_text(r->report.cause),
         advice_for(r), possible->count > 0 ? "; it has: " : "", possible->text);
}

/* Fails on a refusal. A plain list that loses nothing gets no note. */
void check_reading(const reading *r, word_ladder_status status) {
    if (r->report.cause != WORD_LADDER_CAUSE_NONE)
        refuse(r);
    must(status);
    const excerpts *form = &r->notes[WORD_LADDER_NOTE_FORM],
                   *heading = &r->notes[WORD_LADDER_NOTE_HEADING],
                   *column = &r->notes[WORD_LADDER_NOTE_COLUMN],
                   *left_out = &r->notes[WORD_LADDER_NOTE_LEFT_OUT];
    bool has_guessed_form = !r->has_stated_form && form->count > 0 && strcmp(form->text, "lines");
    if (has_guessed_form || (!r->has_stated_column && column->count + heading->count > 0))
        note("%s: read as %s%s%s%s%s", name_of(r->path), form->text,
             column->count > 0 ? "; words from: " : "", column->text,
             heading->count > 0 ? "; heading dropped: " : "", heading->text);
    if (r->report.skipped > 0)
        note("%s: skipped %zu %s, the first on line %zu%s%s", name_of(r->path), r->report.skipped,
             r->report.skipped == 1 ? "entry" : "entries", r->report.first_skipped_line,
             left_out->count > 0 ? ": " : "", left_out->text);
}

void note_unlisted(const reading *r) {
    if (r->report.unlisted > 0)
        note("%s: ignored %zu %s with a word that is not in the list", name_of(r->path),
             r->report.unlisted, r->report.unlisted == 1 ? "entry" : "entries");
}
