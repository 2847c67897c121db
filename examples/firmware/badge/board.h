/* What the game needs of a board. To move it to another, write these functions. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

void board_open(void);

void board_write(const char *text);
/* Shows what the player is typing, unless their terminal does. */
void board_echo(const char *text);
/* Waits for a byte. */
char board_read(void);

/* The game is saved in two banks of flash, each of which can be erased alone. A bank is an array of
 * cells. Erasing sets all their bits, and each cell is then written once at most. */
enum { BANK_CELLS = 256 };

const uint32_t *board_bank(unsigned bank);
void board_erase(unsigned bank);
void board_program(unsigned bank, size_t index, uint32_t cell);

#endif
