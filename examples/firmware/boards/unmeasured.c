/* For boards that do not measure. */
#include "../board.h"

void board_start_measuring(void) {}

board_cost board_stop_measuring(void) {
    return (board_cost){0, 0};
}
