/* A word-ladder game for the terminal. `game` plays today's puzzle, `game --day N` that of another
 * day, and `game SEED` one for practice. The library has the rules: this only reads and prints. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <word_ladder.h>

/* A day's ladder shares no word with those of the week before. Day 1 is 1 January 2026. */
enum { LETTERS = 4, PAR = 5, SPACING = 7, FIRST_YEAR = 2026, LAST_DAY = 36500, LINE_SIZE = 64 };

static word_ladder_status must(word_ladder_status status) {
    if (status < 0) {
        fprintf(stderr, "game: %s\n", word_ladder_status_text(status));
        exit(2);
    }
    return status;
}

static void print_ladder(const word_ladder_game *game) {
    for (size_t i = 0; i <= word_ladder_game_steps(game); i++)
        printf("%s%s", i ? " " : "", word_ladder_game_word(game, i));
}

static void print_solution(word_ladder_game *game) {
    const char *words[PAR + 1];
    must(word_ladder_game_solution(game, words, PAR + 1));
    printf("At par:");
    for (size_t i = 0; i <= word_ladder_game_par(game); i++)
        printf(" %s", words[i]);
    putchar('\n');
}

/* Reads a line in lower case, without spaces. */
static bool read_line(char line[LINE_SIZE]) {
    size_t size = 0;
    int c;
    fflush(stdout);
    while ((c = getchar()) != EOF && c != '\n')
        if (!isspace(c) && size + 1 < LINE_SIZE)
            line[size++] = (char)tolower(c);
    line[size] = '\0';
    return c != EOF || size > 0;
}

/* Commands start with a slash, since hint and undo are words too. Returns whether it was solved. */
static bool play(word_ladder_game *game, const char *end) {
    const char *help = "Type a word, /hint, /undo, /give up or /quit.", *hint;
    size_t to_go, hints = 0;
    word_ladder_fault fault;
    char line[LINE_SIZE];
    printf("Turn %s into %s, one letter at a time. Par is %d steps.\n%s\n",
           word_ladder_game_word(game, 0), end, PAR, help);
    while (word_ladder_game_to_go(game, &to_go) == WORD_LADDER_NONE || to_go > 0) {
        print_ladder(game);
        if (to_go > 0)
            printf(" ... %s, %zu to go > ", end, to_go);
        else
            printf(" is a dead end. Try /undo > ");
        if (!read_line(line) || strcmp(line, "/giveup") == 0) {
            putchar('\n');
            print_solution(game);
            return false;
        } else if (strcmp(line, "/quit") == 0) {
            return false;
        } else if (strcmp(line, "/hint") == 0 && word_ladder_game_hint(game, &hint) == WORD_LADDER_OK) {
            printf("Try %s.\n", hint);
            hints++;
        } else if (strcmp(line, "/undo") == 0) {
            if (word_ladder_game_undo(game) == WORD_LADDER_NONE)
                puts("There is nothing to undo.");
        } else if (line[0] == '/' || line[0] == '\0') {
            puts(help);
        } else if (must(word_ladder_game_play(game, line, &fault)) == WORD_LADDER_OK && fault) {
            printf("No: %s.\n", word_ladder_fault_text(fault));
        }
    }
    size_t steps = word_ladder_game_steps(game), over = steps - word_ladder_game_par(game);
    print_ladder(game);
    printf("\nSolved in %zu steps with %zu %s: ", steps, hints, hints == 1 ? "hint" : "hints");
    if (over == 0) {
        puts("par!");
    } else {
        printf("%zu over par.\n", over);
        print_solution(game);
    }
    return true;
}

static uint64_t parse_number(const char *text, uint64_t least, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || number < least || number > most) {
        fputs("usage: game [--day N | SEED]\n", stderr);
        exit(2);
    }
    return number;
}

/* It turns at the player's own midnight. */
static uint64_t today(void) {
    time_t now = time(NULL);
    const struct tm *date = localtime(&now);
    int day = date->tm_yday + 1;
    for (int year = FIRST_YEAR; year < 1900 + date->tm_year; year++)
        day += 365 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    return (uint64_t)day;
}

static word_ladder_graded_puzzle puzzle_of_day(const word_ladder_dict *dict, uint64_t day) {
    word_ladder_series_options options = {.min_steps = PAR, .letters = LETTERS, .spacing = SPACING};
    word_ladder_series *series;
    word_ladder_graded_puzzle puzzle = {0};
    must(word_ladder_series_new(dict, &options, &series));
    for (uint64_t drawn = 0; drawn < day; drawn++)
        must(word_ladder_series_next(series, NULL, NULL, &puzzle));
    word_ladder_series_free(series);
    printf("Day %llu.\n", (unsigned long long)day);
    return puzzle;
}

int main(int argc, char **argv) {
    word_ladder_dict *english;
    word_ladder_graded_puzzle puzzle;
    word_ladder_game *game;
    must(word_ladder_dict_english(&english));
    if (argc == 1 || (argc == 3 && strcmp(argv[1], "--day") == 0)) {
        puzzle = puzzle_of_day(english, argc == 1 ? today() : parse_number(argv[2], 1, LAST_DAY));
    } else {
        uint64_t seed = parse_number(argc == 2 ? argv[1] : "", 0, UINT64_MAX);
        word_ladder_solver *solver;
        must(word_ladder_solver_new(english, &solver));
        must(word_ladder_solver_puzzle(solver, LETTERS, PAR, seed, &puzzle.start, &puzzle.end));
        word_ladder_solver_free(solver);
    }
    must(word_ladder_game_new(english, puzzle.start, puzzle.end, &game));
    bool solved = play(game, puzzle.end);
    word_ladder_game_free(game);
    return solved ? 0 : 1;
}
