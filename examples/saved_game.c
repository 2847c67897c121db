/* Saves a game as text, and restores it. */
#include <stdio.h>
#include <word_ladder.h>

static void save(const word_ladder_game *game, FILE *file) {
    fprintf(file, "%s", word_ladder_game_end(game));
    for (size_t i = 0; i <= word_ladder_game_steps(game); i++)
        fprintf(file, " %s", word_ladder_game_word(game, i));
}

static word_ladder_game *restore(const word_ladder_dict *dict, FILE *file) {
    char end[64], word[64];
    word_ladder_game *game = NULL;
    word_ladder_fault fault;
    if (fscanf(file, "%63s %63s", end, word) == 2)
        word_ladder_game_new(dict, word, end, &game);
    while (game && fscanf(file, "%63s", word) == 1)
        word_ladder_game_play(game, word, &fault);
    return game;
}

/* Restores the game on standard input, takes a hint, and saves it on standard output. */
int main(void) {
    word_ladder_dict *english;
    word_ladder_dict_english(&english);
    word_ladder_game *game = restore(english, stdin);
    if (!game)
        return 1;
    const char *hint;
    word_ladder_fault fault;
    if (word_ladder_game_hint(game, &hint) == WORD_LADDER_OK)
        word_ladder_game_play(game, hint, &fault);
    save(game, stdout);
    word_ladder_game_free(game);
    return 0;
}
