/* A whole five-letter game for a Cortex-M0 with 64 KiB of flash and 8 KiB of RAM, played over the
 * serial line. It links libword_ladder_small.a, and no C library. */
#include "serial.h"

#include <word_ladder.h>

#include "badge_days.h"  /* word-ladder series 365 --letters 5 --steps 5 --c-array days */
#include "badge_words.h" /* word-ladder compile --small --letters 5 --c-array words */

enum { PAR = 5, LINE_SIZE = 16 };

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE], game_buffer[WORDS_GAME_BUFFER_SIZE];

static void say(const char *first, const char *second) {
    serial_write(first);
    serial_write(second);
    serial_write("\r\n");
}

static void write_number(size_t number) {
    char digits[12], *first = digits + sizeof digits - 1;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    serial_write(first);
}

/* Echoes what is typed, up to the end of a line that is not empty. */
static void read_line(char line[LINE_SIZE]) {
    size_t size = 0;
    for (char c; c = serial_read(), size == 0 || (c != '\r' && c != '\n');) {
        if ((c == '\b' || c == 0x7F) && size > 0) {
            line[--size] = '\0';
            serial_write("\b \b");
        } else if (c > ' ' && c < 0x7F && size + 1 < LINE_SIZE) {
            line[size++] = c;
            line[size] = '\0';
            serial_write(&line[size - 1]);
        }
    }
    say("", "");
}

static void show_solution(word_ladder_game *game) {
    const char *solution[PAR + 1];
    serial_write("At par:");
    if (word_ladder_game_solution(game, solution, PAR + 1) == WORD_LADDER_OK)
        for (size_t i = 0; i <= word_ladder_game_par(game); i++) {
            serial_write(" ");
            serial_write(solution[i]);
        }
    say("", "");
}

/* Returns false if the player wants no more. */
static bool play(word_ladder_game *game, const char *end) {
    size_t to_go;
    while (word_ladder_game_to_go(game, &to_go) == WORD_LADDER_NONE || to_go > 0) {
        char line[LINE_SIZE];
        const char *hint;
        word_ladder_fault fault;
        serial_write(word_ladder_game_word(game, word_ladder_game_steps(game)));
        serial_write(" to ");
        serial_write(end);
        serial_write(to_go > 0 ? " in " : " is a dead end");
        if (to_go > 0)
            write_number(to_go);
        serial_write("> ");
        read_line(line);
        if (line[0] == '.') {
            return false;
        } else if (line[0] == '!') {
            show_solution(game);
            return true;
        } else if (line[0] == '-') {
            word_ladder_game_undo(game);
        } else if (line[0] == '?') {
            say("Try ", word_ladder_game_hint(game, &hint) == WORD_LADDER_OK ? hint : "going back");
        } else if (word_ladder_game_play(game, line, &fault) != WORD_LADDER_OK) {
            say("No: ", "that is as long as a ladder gets here");
        } else if (fault != WORD_LADDER_FAULT_NONE) {
            say("No: ", word_ladder_fault_text(fault));
        }
    }
    serial_write("Solved in ");
    write_number(word_ladder_game_steps(game));
    say(" steps", word_ladder_game_steps(game) == word_ladder_game_par(game) ? ": par!" : ".");
    return true;
}

int main(void) {
    word_ladder_dict *dict;
    word_ladder_game *game;
    serial_open();
    if (word_ladder_dict_from_image_in(words, WORDS_SIZE, dict_buffer, sizeof dict_buffer, &dict) !=
        WORD_LADDER_OK)
        return 1;
    say("Type a word, or ? for a hint, - to undo, ", "! for the solution or . to stop.");
    for (size_t day = 0; day < DAYS_COUNT; day++) {
        if (word_ladder_game_new_in(dict, days[day][0], days[day][1], game_buffer,
                                    sizeof game_buffer, &game) != WORD_LADDER_OK)
            return 1;
        if (!play(game, days[day][1]))
            break;
    }
    return 0;
}
