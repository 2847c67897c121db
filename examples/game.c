/* A word-ladder game for the terminal. `game` plays today's puzzle, and `game SEED` another. */
#include "words/shipped.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <word_ladder.h>

enum { LETTERS = 4, PAR = 5, MAX_MOVES = 99, LINE_SIZE = 64, SECONDS_A_DAY = 24 * 60 * 60 };

typedef struct {
    word_ladder_solver *solver;
    const char *end;
    const char *ladder[MAX_MOVES + 1]; /* the start, then the words played */
    char played[MAX_MOVES + 1][LINE_SIZE];
    size_t moves, hints;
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

static void make_move(game *g, const char *word) {
    if (g->moves == MAX_MOVES) {
        puts("That is as long as a ladder gets here. Undo, or give up.");
        return;
    }
    g->ladder[g->moves + 1] = strcpy(g->played[g->moves + 1], word);
    word_ladder_verdict verdict;
    must(word_ladder_solver_check(g->solver, g->ladder, g->moves + 2, &verdict));
    if (verdict.fault == WORD_LADDER_FAULT_NONE)
        g->moves++;
    else
        printf("No: %s.\n", word_ladder_fault_text(verdict.fault));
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
    const char *help = "Type a word, /hint, /undo or /give up.";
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

/* Today is counted in UTC, so that everyone has the same puzzle. */
static uint64_t choose_seed(int argc, char **argv) {
    if (argc == 1)
        return (uint64_t)time(NULL) / SECONDS_A_DAY;
    char *end;
    errno = 0;
    uint64_t seed = strtoull(argv[1], &end, 10);
    if (argc > 2 || !isdigit((unsigned char)argv[1][0]) || *end || errno) {
        fputs("usage: game [SEED]\n", stderr);
        exit(2);
    }
    return seed;
}

int main(int argc, char **argv) {
    static game g;
    uint64_t seed = choose_seed(argc, argv);
    word_ladder_dict *plain, *dict;
    must(word_ladder_dict_from_text(shipped_words, shipped_words_size, 0, NULL, &plain));
    must(
        word_ladder_dict_with_common_text(plain, shipped_common, shipped_common_size, NULL, &dict));
    word_ladder_dict_free(plain);
    must(word_ladder_solver_new(dict, &g.solver));

    bool solved = false;
    if (must(word_ladder_solver_puzzle(g.solver, LETTERS, PAR, seed, &g.ladder[0], &g.end)) ==
        WORD_LADDER_NONE)
        puts("These words have no such puzzle.");
    else
        solved = play(&g);

    word_ladder_solver_free(g.solver);
    word_ladder_dict_free(dict);
    return solved ? 0 : 1;
}
