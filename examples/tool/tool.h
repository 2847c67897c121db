/* What the files of the word-ladder tool share. It uses only the library's public header. */
#ifndef TOOL_H
#define TOOL_H

#include "platform.h"

#include <time.h>
#include <word_ladder.h>

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_ERROR = 2 };

/* options.c */

typedef enum {
    OPT_ALL,
    OPT_COUNT,
    OPT_LENGTH,
    OPT_DOT,
    OPT_END_MUST_BE_LISTED,
    OPT_AVOID,
    OPT_LETTERS,
    OPT_STEPS,
    OPT_SEED,
    OPT_FORMAT,
    OPT_BOM,
    OPT_START,
    OPT_END,
    OPT_ENDS,
    OPT_USED,
    OPT_MAX_SOLUTIONS,
    OPT_DIFFICULTY,
    OPT_SPACING,
    OPT_COMMON_ONLY,
    OPT_LIST,
    OPT_COST,
    OPT_VIA,
    OPT_NO_SHORTCUTS,
    OPT_LIMIT,
    OPT_OUTPUT,
    OPT_C_ARRAY,
    OPT_WORDS, /* This and those after it choose the dictionary, for every command. */
    OPT_IMAGE,
    OPT_ENGLISH,
    OPT_ADD,
    OPT_REMOVE,
    OPT_HIDE,
    OPT_COMMON,
    OPT_HIDDEN,
    OPT_SHOW_HIDDEN,
    OPT_RANKS,
    OPT_READ,
    OPT_COLUMN,
    OPT_MOVES,
    OPT_FOLD_ACCENTS,
    OPT_SPELL,
    OPT_KEEP_SPELLING,
    OPT_TILES,
    OPT_GRAPHEMES,
    OPT_KEEP_CASE,
    OPT_SKIP_CAPITALIZED,
    OPTIONS
} option;

#define BIT(option) (UINT64_C(1) << (option))

typedef struct {
    const char *value[OPTIONS]; /* NULL if not given; a switch's value is its name */
    uint64_t number[OPTIONS];   /* for the options that take one; otherwise 0 */
    uint64_t most[OPTIONS]; /* for a range, which goes from its number up to this; otherwise 0 */
    const char **words, **avoided, **columns;
    size_t word_count, avoided_count, column_count;
} arguments;

typedef struct {
    arguments args;
    word_ladder_dict *dict;
    word_ladder_solver *solver;
} job;

typedef struct {
    const char *name, *usage;
    size_t min_words, max_words;
    uint64_t allowed, required; /* BIT(option); those that choose the list are always allowed */
    int (*run)(const job *);
} command;

arguments parse_arguments(const command *command, int argc, char **argv);
uint64_t parse_number(const char *name, const char *text, uint64_t least, uint64_t most);
/* The place of `text` among `count` names, of which some may be NULL. `choices` is for the error.
 */
int32_t parse_name(const char *name, const char *text, const char *const *names, int32_t count,
                   const char *choices);
bool names_a_list(option o);

/* lists.c */

bool is_standard_input(const char *path);
const char *name_of(const char *path);
char *read_file(const char *path, size_t limit, const char *magic, size_t *size);

/* reading.c */

/* The first few texts of one kind of note, parted by commas. */
typedef struct {
    char text[400];
    size_t count;
} excerpts;

typedef struct {
    const char *path;
    bool is_main_list, has_stated_form, has_stated_column;
    excerpts notes[WORD_LADDER_NOTE_LEFT_OUT + 1];
    word_ladder_text_report report;
} reading;

void hear_note(void *reading, word_ladder_note kind, size_t line, const char *text, size_t size);
void note_unlisted(const reading *reading);
void check_reading(const reading *reading, word_ladder_status status);

/* load.c: `image` is set to memory that must outlive the dictionary, or to NULL. */

word_ladder_dict *load_dictionary(const arguments *args, char **image);

/* solve.c, for any command on two ends */

uint32_t query_flags(const job *job);
word_ladder_status must_for_ends(const job *job, word_ladder_status status);
int explain_no_ladder(const job *job);

/* solve.c, other_ladders.c, play.c, series.c, explore.c, compile.c: each returns the exit status.
 */

int run_solve(const job *job);
int run_cheapest(const job *job);
int run_ladders(const job *job);
int run_hint(const job *job);
int run_check(const job *job);
int run_puzzle(const job *job);
int run_series(const job *job);
int run_pool(const job *job);
int run_distances(const job *job);
int run_neighbours(const job *job);
int run_split(const job *job);
int run_words(const job *job);
int run_stats(const job *job);
int run_compile(const job *job);

/* output.c */

#if defined(__MINGW32__)
#define PRINTF_LIKE __attribute__((format(__MINGW_PRINTF_FORMAT, 1, 2)))
#define NO_RETURN __attribute__((noreturn))
#elif defined(__GNUC__)
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
#define NO_RETURN __attribute__((noreturn))
#elif defined(_MSC_VER)
#define PRINTF_LIKE
#define NO_RETURN __declspec(noreturn)
#else
#define PRINTF_LIKE
#define NO_RETURN
#endif

void print_word(const char *word);
bool print_line(const char *const *words, size_t count);
bool write_text(void *unused, const char *text, size_t size);
bool check_output(void); /* false once the reader has gone, when long output should stop */
PRINTF_LIKE void note(const char *format, ...);
PRINTF_LIKE NO_RETURN void fail(const char *format, ...);
word_ladder_status must(word_ladder_status status);
void must_write(word_ladder_status status);
void *allocate(size_t count, size_t size);

/* A line on a terminal that appears once the work has taken a second. */
typedef struct {
    const char *task;
    time_t due;
    bool shown;
} progress;

progress begin_progress(const char *task);
bool show_progress(void *line, size_t done, size_t total);
void clear_progress(progress *line);

#endif
