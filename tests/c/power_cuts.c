/* Cuts the power at each write to the badge's flash, and checks what is restored. It prints "ok". */
#include <assert.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "../../examples/firmware/badge/saves.c"
#include "words.h" /* word-ladder compile --small --letters 4 --c-array words */

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE], game_buffer[WORDS_GAME_BUFFER_SIZE];
static word_ladder_dict *dict;
static word_ladder_game *game;

static uint32_t banks[2][BANK_CELLS];
static jmp_buf cut;
static unsigned writes_left;
/* The bits that a write which is cut short does not change. */
static uint32_t untouched;

const uint32_t *board_bank(unsigned bank) {
    return banks[bank];
}

void board_erase(unsigned bank) {
    bool is_cut = --writes_left == 0;
    for (size_t i = 0; i < BANK_CELLS; i++)
        banks[bank][i] |= is_cut ? ~untouched : UINT32_MAX;
    if (is_cut)
        longjmp(cut, 1);
}

void board_program(unsigned bank, size_t index, uint32_t cell) {
    assert(bank < 2 && index < BANK_CELLS && banks[bank][index] == UINT32_MAX);
    bool is_cut = --writes_left == 0;
    banks[bank][index] &= is_cut ? cell | untouched : cell;
    if (is_cut)
        longjmp(cut, 1);
}

static void begin(void) {
    assert(word_ladder_game_new_in(dict, "cold", "warm", game_buffer, sizeof game_buffer, &game) == 0);
}

/* The day and the steps as one number. Every game here takes the same words. */
static size_t state_of(uint32_t day) {
    return 10 * day + word_ladder_game_steps(game);
}

static size_t restored_state(void) {
    next_cell = BANK_CELLS;
    begin();
    restore_moves(game);
    return state_of(saved_day());
}

static size_t before, after;

/* Goes to and fro for long enough to fill a bank, on each of some days. */
static void play(uint32_t day, uint32_t last_day, unsigned turns) {
    static const char *const moves[] = {"cord", "card", "ward"};
    for (;; day++) {
        for (unsigned turn = 0; turn < turns; turn++) {
            word_ladder_fault fault;
            size_t steps = word_ladder_game_steps(game);
            bool goes_back = steps == 3 || (steps > 0 && turn % 5 == 4);
            before = state_of(day);
            if (goes_back)
                word_ladder_game_undo(game);
            else
                word_ladder_game_play(game, moves[steps], &fault);
            after = state_of(day);
            assert(goes_back ? save_undo(day, game) : save_move(day, game));
        }
        if (day == last_day)
            return;
        before = after;
        begin();
        after = state_of(day + 1);
        assert(save_game(day + 1, game));
    }
}

static bool is_cut_short(void) {
    if (setjmp(cut))
        return true;
    play(0, 1, 200);
    return false;
}

int main(void) {
    static const uint32_t ways_to_cut[] = {UINT32_MAX, 0xFFFF0000, 0x5A5A5A5A, 0};
    word_ladder_dict_from_image_in(words, WORDS_SIZE, dict_buffer, sizeof dict_buffer, &dict);
    for (size_t way = 0; way < sizeof ways_to_cut / sizeof *ways_to_cut; way++) {
        unsigned writes = 0;
        for (bool was_cut = true; was_cut;) {
            memset(banks, 0, sizeof banks);
            untouched = ways_to_cut[way];
            writes_left = ++writes;
            restored_state();
            was_cut = is_cut_short();
            size_t state = restored_state();
            assert(state == after || (was_cut && state == before));

            /* Saving goes on as ever after the cut. */
            writes_left = 0;
            play(saved_day(), saved_day(), 3);
            assert(restored_state() == after);
        }
        assert(writes > 2 * BANK_CELLS);
    }
    puts("ok");
    return 0;
}
