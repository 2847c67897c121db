/* A word-ladder game for the terminal. `game` plays today's puzzle, `game --day N` that of another
 * day, and `game SEED` one for practice. Before those, `--english 1` chooses the first edition of
 * the words. */
#include "words/shipped.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <word_ladder.h>

enum { LETTERS = 4, PAR = 5, MAX_MOVES = 99, LINE_SIZE = 64 };

/* Day 1 is 1 January 2026. Days are counted in UTC, so that everyone has the same puzzle. */
enum { SECONDS_A_DAY = 24 * 60 * 60, DAY_ZERO = 20453, LAST_DAY = 36500 };

typedef struct {
    word_ladder_solver *solver;
    const char *end;
    const char *ladder[MAX_MOVES + 1]; /* the start, then the words played */
    char played[MAX_MOVES + 1][LINE_SIZE];
    size_t moves, hints;
    size_t spacing; /* a day's ladder shares no word with those of so many days before */
} game;

static word_ladder_status must(word_ladder_status status) {
    if (status < 0) {
        fprintf(stderr, "game: %s\n", word_ladder_status_text(status));
        exit(2);
    }
    return status;
}

static void print_words(const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        printf("%s%s", i ? " " : "", words[i]);
}

/* One search from the end gives the steps from the words before and after the move. */
static void say_how_far(const game *g) {
    size_t count, before, now;
    must(word_ladder_solver_avoid(g->solver, NULL, 0));
    must(word_ladder_solver_distances(g->solver, g->end, &count));
    if (must(word_ladder_solver_steps_to(g->solver, g->ladder[g->moves - 1], &before)) !=
        WORD_LADDER_OK)
        before = SIZE_MAX;
    if (must(word_ladder_solver_steps_to(g->solver, g->ladder[g->moves], &now)) != WORD_LADDER_OK)
        puts("That leads nowhere. Try /undo.");
    else if (now > 0)
        printf("%s: %zu to go.\n",
               now < before   ? "Closer"
               : now > before ? "Farther"
                              : "No closer",
               now);
}

static void make_move(game *g, const char *word) {
    if (g->moves == MAX_MOVES) {
        puts("That is as long as a ladder gets here. Undo, or give up.");
        return;
    }
    g->ladder[g->moves + 1] = strcpy(g->played[g->moves + 1], word);
    word_ladder_verdict verdict;
    must(word_ladder_solver_check(g->solver, g->ladder, g->moves + 2, &verdict));
    if (verdict.fault != WORD_LADDER_FAULT_NONE) {
        printf("No: %s.\n", word_ladder_fault_text(verdict.fault));
        return;
    }
    g->moves++;
    say_how_far(g);
}

/* A word cannot be played twice, so a hint must avoid those played. */
static void give_hint(game *g) {
    size_t steps, count;
    must(word_ladder_solver_avoid(g->solver, g->ladder, g->moves + 1));
    if (must(word_ladder_solver_hints(g->solver, g->ladder[g->moves], g->end, 0, &steps, &count)) ==
        WORD_LADDER_NONE) {
        puts("This is a dead end. Try /undo.");
        return;
    }
    printf("Try %s (%zu to go).\n", word_ladder_solver_hint(g->solver, 0), steps);
    g->hints++;
}

static void undo(game *g) {
    if (g->moves == 0)
        puts("There is nothing to undo.");
    else
        g->moves--;
}

static void show_solution(const game *g) {
    const char *path[PAR + 1];
    size_t length;
    uint64_t count;
    must(word_ladder_solver_avoid(g->solver, NULL, 0));
    must(word_ladder_solver_search(g->solver, g->ladder[0], g->end, 0, &length, &count));
    must(word_ladder_solver_familiar(g->solver, path, PAR + 1));
    printf("At par: ");
    print_words(path, length);
    putchar('\n');
}

static void show_score(const game *g) {
    print_words(g->ladder, g->moves + 1);
    printf("\nSolved in %zu steps with %zu %s: ", g->moves, g->hints,
           g->hints == 1 ? "hint" : "hints");
    if (g->moves == PAR) {
        puts("par!");
    } else {
        printf("%zu over par.\n", g->moves - PAR);
        show_solution(g);
    }
}

/* Reads a line in lower case, without spaces. Bytes beyond ASCII become ?, which is in no word. */
static bool read_line(char line[LINE_SIZE]) {
    size_t size = 0;
    int c;
    fflush(stdout);
    while ((c = getchar()) != EOF && c != '\n')
        if (!isspace(c) && size + 1 < LINE_SIZE)
            line[size++] = (char)(isprint(c) ? tolower(c) : '?');
    line[size] = '\0';
    return c != EOF || size > 0;
}

/* Commands start with a slash, since hint and undo are words too. Returns whether it was solved. */
static bool play(game *g) {
    const char *help = "Type a word, /hint, /undo, /give up or /quit.";
    printf("Turn %s into %s, one letter at a time. Par is %d steps.\n%s\n", g->ladder[0], g->end,
           PAR, help);
    while (strcmp(g->ladder[g->moves], g->end) != 0) {
        char line[LINE_SIZE];
        print_words(g->ladder, g->moves + 1);
        printf(" ... %s > ", g->end);
        if (!read_line(line) || strcmp(line, "/giveup") == 0) {
            putchar('\n');
            show_solution(g);
            return false;
        }
        if (strcmp(line, "/quit") == 0)
            return false;
        if (strcmp(line, "/hint") == 0)
            give_hint(g);
        else if (strcmp(line, "/undo") == 0)
            undo(g);
        else if (line[0] == '/' || line[0] == '\0')
            puts(help);
        else
            make_move(g, line);
    }
    show_score(g);
    return true;
}

static uint64_t parse_number(const char *text, uint64_t least, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || number < least || number > most) {
        fputs("usage: game [--english 1|2] [--day N | SEED]\n", stderr);
        exit(2);
    }
    return number;
}

static uint64_t today(void) {
    time_t day = time(NULL) / SECONDS_A_DAY - DAY_ZERO;
    return day < 1 ? 1 : (uint64_t)day;
}

/* Says whether the series lasts until that day. */
static bool set_daily_puzzle(game *g, const word_ladder_dict *dict, uint64_t day) {
    word_ladder_series_options options = {
        .min_steps = PAR, .letters = LETTERS, .spacing = g->spacing};
    word_ladder_series *series;
    word_ladder_graded_puzzle puzzle = {0};
    must(word_ladder_series_new(dict, &options, &series));
    for (uint64_t drawn = 0; drawn < day; drawn++)
        must(word_ladder_series_next(series, NULL, NULL, &puzzle));
    word_ladder_series_free(series);
    g->ladder[0] = puzzle.start;
    g->end = puzzle.end;
    printf("Day %llu.\n", (unsigned long long)day);
    return puzzle.start != NULL;
}

static bool set_puzzle(game *g, const word_ladder_dict *dict, int argc, char **argv) {
    if (argc == 1)
        return set_daily_puzzle(g, dict, today());
    if (argc == 3 && strcmp(argv[1], "--day") == 0)
        return set_daily_puzzle(g, dict, parse_number(argv[2], 1, LAST_DAY));
    uint64_t seed = parse_number(argc == 2 ? argv[1] : "", 0, UINT64_MAX);
    return must(word_ladder_solver_puzzle(g->solver, LETTERS, PAR, seed, &g->ladder[0], &g->end)) ==
           WORD_LADDER_OK;
}

int main(int argc, char **argv) {
    static game g;
    int edition = 2;
    if (argc >= 3 && strcmp(argv[1], "--english") == 0) {
        edition = (int)parse_number(argv[2], 1, 2);
        argc -= 2;
        argv += 2;
    }
    /* The first edition's calendar was published with no spacing. */
    g.spacing = edition == 1 ? 0 : 7;
    word_ladder_dict *dict;
    must(word_ladder_dict_from_text(shipped_words, shipped_words_size, 0, NULL, &dict));
    must(make_english_edition(&dict, edition));
    must(word_ladder_solver_new(dict, &g.solver));

    bool solved = false;
    if (set_puzzle(&g, dict, argc, argv))
        solved = play(&g);
    else
        puts("These words have no such puzzle.");

    word_ladder_solver_free(g.solver);
    word_ladder_dict_free(dict);
    return solved ? 0 : 1;
}
