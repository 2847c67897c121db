/* What the firmware examples need of a board. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void board_print(const char *text);

/* Only the Cortex-M boards measure; the others report 0. */
typedef struct {
    uint32_t instructions, stack_bytes;
} board_cost;

void board_start_measuring(void);
board_cost board_stop_measuring(void);

#endif
