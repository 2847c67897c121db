/* Results go to standard output, and notes and errors to standard error. */
#include "tool.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The bytes of the printable character at `text`, or 0 for a control, a direction override or
 * broken UTF-8. */
static size_t printable_size(const unsigned char *text) {
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    if (text[0] < 0xC2 || text[0] > 0xF4 || (text[0] == 0xC2 && text[1] < 0xA0))
        return 0;
    size_t size = text[0] >= 0xF0 ? 4 : text[0] >= 0xE0 ? 3 : 2;
    for (size_t i = 1; i < size; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 0;
    /* U+202A to U+202E, and U+2066 to U+2069 */
    if (text[0] == 0xE2 && ((text[1] == 0x80 && text[2] >= 0xAA && text[2] <= 0xAE) ||
                            (text[1] == 0x81 && text[2] >= 0xA6 && text[2] <= 0xA9)))
        return 0;
    return size;
}

/* Words and file names are the user's, and must not reach a terminal as commands. */
static void write_escaped(const char *string, FILE *out) {
    const unsigned char *text = (const unsigned char *)string;
    while (*text) {
        size_t run = 0;
        for (size_t size; (size = printable_size(text + run)) > 0;)
            run += size;
        fwrite(text, 1, run, out);
        text += run;
        if (*text)
            fprintf(out, "\\x%02x", *text++);
    }
}

void print_word(const char *word) {
    write_escaped(word, stdout);
}

bool print_line(const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        print_word(words[i]);
        putchar(i + 1 < count ? ' ' : '\n');
    }
    return check_output();
}

/* For text that the library has escaped already. */
bool write_text(void *unused, const char *text, size_t size) {
    (void)unused;
    fwrite(text, 1, size, stdout);
    return check_output();
}

/* A reader that has had enough, such as `head`, is no error, and does not change the answer. */
bool check_output(void) {
    static bool is_closed;
    if (!is_closed && ferror(stdout) && !(is_closed = is_closed_pipe(errno)))
        fail("cannot write the output: %s", strerror(errno));
    return !is_closed;
}

static void report(const char *format, va_list values) {
    char message[2048];
    vsnprintf(message, sizeof message, format, values);
    fputs("word-ladder: ", stderr);
    write_escaped(message, stderr);
    fputc('\n', stderr);
}

void note(const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(format, values);
    va_end(values);
}

void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(format, values);
    va_end(values);
    exit(EXIT_ERROR);
}

/* Passes on any status that is not an error. */
word_ladder_status must(word_ladder_status status) {
    if (status < 0)
        fail("%s", word_ladder_status_text(status));
    return status;
}

/* For a call that was given write_text, which cancels it once the reader has gone. */
void must_write(word_ladder_status status) {
    if (status != WORD_LADDER_ERR_CANCELLED)
        must(status);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory)
        fail("out of memory");
    return memory;
}

progress begin_progress(const char *task) {
    return (progress){can_erase_stderr() ? task : NULL, time(NULL) + 2, false};
}

bool show_progress(void *line, size_t done, size_t total) {
    progress *p = line;
    if (p->task && time(NULL) >= p->due) {
        fprintf(stderr, "\r\033[K%s: %zu of %zu words done", p->task, done, total);
        *p = (progress){p->task, time(NULL) + 1, true};
    }
    return true;
}

void clear_progress(progress *line) {
    if (line->shown)
        fputs("\r\033[K", stderr);
    line->shown = false;
}
