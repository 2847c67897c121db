/* A calendar of word ladders, played over a serial line. The library has the rules: this only reads,
 * prints and saves. It links libword_ladder_small.a, and needs no C library. */
#include <word_ladder.h>

#include "board.h"
#include "saves.h"

/* The Makefile makes these two. */
#include "days.h"
#include "words.h"

/* Eight letters of up to four bytes, and a NUL. */
enum { LINE_SIZE = 33 };

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE], game_buffer[WORDS_GAME_BUFFER_SIZE];

static void say(const char *first, const char *second) {
    board_write(first);
    board_write(second);
    board_write("\r\n");
}

/* Prints any error, and says whether there was one. */
static bool is_refused(word_ladder_status status) {
    if (status != WORD_LADDER_OK)
        say("Error: ", word_ladder_status_text(status));
    return status != WORD_LADDER_OK;
}

/* A Cortex-M0 cannot divide, and a routine for that would take more flash than this does. */
static void write_number(size_t number) {
    static const uint16_t powers[] = {10000, 1000, 100, 10, 1};
    size_t rest = number;
    for (size_t i = 0; i < sizeof powers / sizeof *powers; i++) {
        char digit[2] = {'0', '\0'};
        for (; rest >= powers[i]; rest -= powers[i])
            digit[0]++;
        if (number >= powers[i] || powers[i] == 1)
            board_write(digit);
    }
}

static bool continues_a_letter(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Reads UTF-8, up to the end of a line that is not empty. */
static void read_line(char line[LINE_SIZE]) {
    size_t size = 0;
    bool takes_letter = false;
    for (char c; c = board_read(), size == 0 || (c != '\r' && c != '\n');) {
        if ((c == '\b' || c == 0x7F) && size > 0) {
            while (--size > 0 && continues_a_letter(line[size])) {}
            board_echo("\b \b");
        }
        /* A letter is taken whole or not at all. */
        if (!continues_a_letter(c))
            takes_letter = (unsigned char)c > ' ' && c != 0x7F && size + 4 < LINE_SIZE;
        if (takes_letter && size + 1 < LINE_SIZE) {
            line[size++] = c;
            line[size] = '\0';
            board_echo(&line[size - 1]);
        }
    }
    line[size] = '\0';
    board_echo("\r\n");
}

static void write_ladder(const word_ladder_game *game) {
    for (size_t i = 0; i <= word_ladder_game_steps(game); i++) {
        board_write(i > 0 ? " " : "");
        board_write(word_ladder_game_word(game, i));
    }
}

/* The hints lead from the start along the solution, so this needs no array, whatever par is. */
static void show_solution(word_ladder_game *game) {
    const char *hint;
    word_ladder_fault fault = WORD_LADDER_FAULT_NONE;
    while (word_ladder_game_undo(game) == WORD_LADDER_OK) {}
    while (!fault && word_ladder_game_hint(game, &hint) == WORD_LADDER_OK)
        if (is_refused(word_ladder_game_play(game, hint, &fault)))
            break;
    board_write("At par: ");
    write_ladder(game);
    say("", "");
}

/* Gives false if there is nothing to ask, as the puzzle is solved. */
static bool prompt(word_ladder_game *game) {
    size_t to_go;
    bool is_dead_end = word_ladder_game_to_go(game, &to_go) == WORD_LADDER_NONE;
    if (!is_dead_end && to_go == 0)
        return false;
    write_ladder(game);
    if (is_dead_end) {
        board_write(" is a dead end> ");
    } else {
        board_write(" ... ");
        board_write(word_ladder_game_end(game));
        board_write(", ");
        write_number(to_go);
        board_write(" to go> ");
    }
    return true;
}

/* Returns once the puzzle is solved or given up. */
static void play(uint32_t day, word_ladder_game *game) {
    static char line[LINE_SIZE];
    while (prompt(game)) {
        const char *hint;
        word_ladder_fault fault;
        bool is_saved = true;
        read_line(line);
        if (line[0] == '!') {
            show_solution(game);
            return;
        } else if (line[0] == '?') {
            say("Try ", word_ladder_game_hint(game, &hint) == WORD_LADDER_OK ? hint : "going back");
        } else if (line[0] == '-') {
            if (word_ladder_game_undo(game) == WORD_LADDER_OK)
                is_saved = save_undo(day, game);
        } else if (!is_refused(word_ladder_game_play(game, line, &fault))) {
            if (fault)
                say("No: ", word_ladder_fault_text(fault));
            else
                is_saved = save_move(day, game);
        }
        if (!is_saved)
            say("This ladder is too long to save.", "");
    }
    board_write("Solved in ");
    write_number(word_ladder_game_steps(game));
    say(word_ladder_game_steps(game) == word_ladder_game_par(game) ? ": par!" : ".", "");
}

int main(void) {
    word_ladder_dict *dict;
    word_ladder_game *game;
    board_open();
    if (is_refused(word_ladder_dict_from_image_in(words, WORDS_SIZE, dict_buffer, sizeof dict_buffer,
                                                  &dict)))
        return 1;
    say("Type a word, ? for a hint, - to undo, or ! to give up.", "");

    bool is_saved_day = saved_day() < DAYS_COUNT;
    for (uint32_t day = is_saved_day ? saved_day() : 0;; day = day + 1 < DAYS_COUNT ? day + 1 : 0) {
        if (is_refused(word_ladder_game_new_in(dict, days[day][0], days[day][1], game_buffer,
                                               sizeof game_buffer, &game)))
            return 1;
        if (is_saved_day)
            restore_moves(game);
        else
            save_game(day, game);
        is_saved_day = false;

        board_write("Day ");
        write_number(day + 1);
        say("", "");
        play(day, game);
    }
}
