/* A bank has a header, and then a record for each move or undo: the word that was played, or an
 * empty one. A record ends in a NUL, and starts at a cell.
 *
 * A move is saved by adding a record. A whole game is saved in the other bank, and its header is
 * written last. So whenever the power is cut, one bank is whole, but for its last record. */
#include "saves.h"

#include "board.h"

/* The bank with the higher number is the newer. It is valid if the check is its inverse. */
enum { NUMBER, CHECK, DAY, FIRST_RECORD };
enum { NO_BANK = 2 };

/* Where the next record goes. After a reset it is past the end, so that the first change saves the
 * whole game, and nothing is ever added after a record that was cut short. */
static size_t next_cell = BANK_CELLS;

static bool is_valid(unsigned bank) {
    return board_bank(bank)[CHECK] == (uint32_t)~board_bank(bank)[NUMBER];
}

static unsigned newest_bank(void) {
    if (!is_valid(0))
        return is_valid(1) ? 1 : NO_BANK;
    return is_valid(1) && board_bank(1)[NUMBER] > board_bank(0)[NUMBER] ? 1 : 0;
}

uint32_t saved_day(void) {
    unsigned bank = newest_bank();
    return bank == NO_BANK ? 0 : board_bank(bank)[DAY];
}

void restore_moves(word_ladder_game *game) {
    unsigned bank = newest_bank();
    if (bank == NO_BANK)
        return;
    const char *bytes = (const char *)board_bank(bank);
    size_t start = FIRST_RECORD * sizeof(uint32_t);
    for (size_t end = start; end < BANK_CELLS * sizeof(uint32_t); end++) {
        if (bytes[end] != '\0')
            continue;
        word_ladder_fault fault;
        if (end == start)
            word_ladder_game_undo(game);
        else if (word_ladder_game_play(game, bytes + start, &fault) != WORD_LADDER_OK || fault)
            return; /* It was cut short, or is from other words than these. */
        end |= sizeof(uint32_t) - 1;
        start = end + 1;
    }
}

static bool add_record(unsigned bank, const char *word) {
    for (bool is_whole = false; !is_whole; next_cell++) {
        if (next_cell == BANK_CELLS)
            return false;
        uint32_t cell = 0;
        char *bytes = (char *)&cell;
        for (size_t i = 0; i < sizeof cell && !is_whole; i++)
            is_whole = (bytes[i] = *word++) == '\0';
        board_program(bank, next_cell, cell);
    }
    return true;
}

bool save_game(uint32_t day, const word_ladder_game *game) {
    unsigned old_bank = newest_bank(), bank = old_bank == 0 ? 1 : 0;
    uint32_t number = old_bank == NO_BANK ? 1 : board_bank(old_bank)[NUMBER] + 1;
    board_erase(bank);
    next_cell = FIRST_RECORD;
    for (size_t step = 1; step <= word_ladder_game_steps(game); step++)
        if (!add_record(bank, word_ladder_game_word(game, step)))
            return false;
    board_program(bank, DAY, day);
    board_program(bank, NUMBER, number);
    board_program(bank, CHECK, ~number);
    return true;
}

bool save_move(uint32_t day, const word_ladder_game *game) {
    const char *word = word_ladder_game_word(game, word_ladder_game_steps(game));
    return add_record(newest_bank(), word) || save_game(day, game);
}

bool save_undo(uint32_t day, const word_ladder_game *game) {
    return add_record(newest_bank(), "") || save_game(day, game);
}
