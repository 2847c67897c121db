#include <stdio.h>
#include <word_ladder.h>

int main(void) {
    word_ladder_dict *english;
    word_ladder_game *game;
    word_ladder_fault fault;
    size_t to_go;
    char word[64];

    word_ladder_dict_english(&english);
    if (word_ladder_game_new(english, "cold", "warm", &game) != WORD_LADDER_OK)
        return 1;
    while (word_ladder_game_to_go(game, &to_go) == WORD_LADDER_OK && to_go > 0) {
        const char *last = word_ladder_game_word(game, word_ladder_game_steps(game));
        printf("%s to warm, %zu to go: ", last, to_go);
        if (scanf("%63s", word) != 1 || word_ladder_game_play(game, word, &fault) != WORD_LADDER_OK)
            break;
        if (fault != WORD_LADDER_FAULT_NONE)
            puts(word_ladder_fault_text(fault));
    }
    printf("%zu steps, and par is %zu\n", word_ladder_game_steps(game), word_ladder_game_par(game));
    word_ladder_game_free(game);
    return 0;
}
