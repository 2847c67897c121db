/* What the badge's calls cost: on each day of its year, and between the worst pair that we found. */
#include "report.h"

#include "badge_days.h"
#include "badge_words.h"

static unsigned char dict_buffer[WORDS_DICT_BUFFER_SIZE], game_buffer[WORDS_GAME_BUFFER_SIZE];
static word_ladder_dict *dict;
static word_ladder_game *game;

static word_ladder_status begin(const char *start, const char *end) {
    return word_ladder_game_new_in(dict, start, end, game_buffer, sizeof game_buffer, &game);
}

/* Follows the hints to the end, and gives the steps that this took. */
static size_t follow_hints(const char *name) {
    const char *hint;
    size_t to_go;
    word_ladder_fault fault;
    while (CALL(name, word_ladder_game_hint(game, &hint)) == WORD_LADDER_OK)
        if (CALL("play", word_ladder_game_play(game, hint, &fault)) != WORD_LADDER_OK || fault)
            break;
    word_ladder_game_to_go(game, &to_go);
    return to_go == 0 ? word_ladder_game_steps(game) : 0;
}

int main(void) {
    if (CALL("open the image", word_ladder_dict_from_image_in(words, WORDS_SIZE, dict_buffer,
                                                              sizeof dict_buffer, &dict)) < 0)
        return 1;
    size_t steps = 0, to_go;
    for (size_t day = 0; day < DAYS_COUNT; day++) {
        CALL("new game", begin(days[day][0], days[day][1]));
        CALL("to go", word_ladder_game_to_go(game, &to_go));
        steps += follow_hints("hint");
    }
    print_count("steps in a year of hints", steps);
    begin("flour", "hives");
    print_count("par of the worst pair", word_ladder_game_par(game));
    print_count("steps by hints", follow_hints("hint, worst pair"));
    return 0;
}
