/* Keeps the day and the game in flash. A cut in the middle of a save loses one move at most. */
#ifndef SAVES_H
#define SAVES_H

#include <word_ladder.h>

/* The day that was saved, or 0. */
uint32_t saved_day(void);

/* Plays the saved moves again, in a new game of the saved day. */
void restore_moves(word_ladder_game *game);

/* Each of these returns false if the ladder is too long for a bank. The older save then stays. */
bool save_game(uint32_t day, const word_ladder_game *game);
bool save_move(uint32_t day, const word_ladder_game *game);
bool save_undo(uint32_t day, const word_ladder_game *game);

#endif
