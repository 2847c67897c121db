/* Every call of the small library. It prints "ok", or stops at the first check that fails. */
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <word_ladder.h>

#include "words.h" /* word-ladder compile --small --letters 4 --c-array words */

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE], game_buffer[WORDS_GAME_BUFFER_SIZE + 1];

static word_ladder_dict *opened(void) {
    word_ladder_dict *dict;
    assert(word_ladder_dict_from_image_in(words, WORDS_SIZE - 1, dict_buffer, sizeof dict_buffer,
                                          &dict) == WORD_LADDER_ERR_BAD_IMAGE);
    assert(word_ladder_dict_from_trusted_image_in(words, WORDS_SIZE, dict_buffer,
                                                  sizeof dict_buffer, &dict) == WORD_LADDER_OK);
    assert(word_ladder_dict_contains(dict, "COLD") && !word_ladder_dict_contains(dict, "cxld"));
    assert(word_ladder_game_buffer_size(dict) == WORDS_GAME_BUFFER_SIZE);
    return dict;
}

int main(void) {
    word_ladder_dict *dict = opened();
    word_ladder_game *game;
    assert(word_ladder_game_new_in(dict, "cold", "warm", game_buffer, WORDS_GAME_BUFFER_SIZE - 1,
                                   &game) == WORD_LADDER_ERR_BUFFER_TOO_SMALL);
    assert(word_ladder_game_new_in(dict, "COLD", "WARM", game_buffer + 1, WORDS_GAME_BUFFER_SIZE,
                                   &game) == WORD_LADDER_OK);
    const char *start = word_ladder_game_word(game, 0), *end = word_ladder_game_end(game);

    /* A hint that takes no search leaves the solution as it was. */
    const char *solution[5], *hint;
    assert(word_ladder_game_solution(game, solution, 4) == WORD_LADDER_ERR_BUFFER_TOO_SMALL);
    assert(word_ladder_game_solution(game, solution, 5) == WORD_LADDER_OK);
    assert(word_ladder_game_hint(game, &hint) == WORD_LADDER_OK);
    assert(!strcmp(solution[0], "cold") && !strcmp(solution[1], hint) && !strcmp(solution[4], end));

    word_ladder_fault fault;
    assert(word_ladder_game_play(game, "worm", &fault) == WORD_LADDER_OK);
    assert(!strcmp(word_ladder_fault_text(fault), "not exactly one letter changed"));
    while (word_ladder_game_hint(game, &hint) == WORD_LADDER_OK)
        assert(word_ladder_game_play(game, hint, &fault) == WORD_LADDER_OK && !fault);
    assert(word_ladder_game_steps(game) == 4 && word_ladder_game_par(game) == 4);

    size_t to_go;
    assert(word_ladder_game_undo(game) == WORD_LADDER_OK);
    assert(word_ladder_game_to_go(game, &to_go) == WORD_LADDER_OK && to_go == 1);
    assert(!strcmp(start, "cold") && !strcmp(end, "warm"));
    assert(strstr(word_ladder_status_text(WORD_LADDER_ERR_NEEDS_USUAL_LIBRARY), "--small"));
    assert(!strcmp(word_ladder_version(), WORD_LADDER_VERSION));
    puts("ok");
    return 0;
}
