/* Output under an operating system. */
#include "../board.h"

#include <stdio.h>

void board_print(const char *text) {
    fputs(text, stdout);
}
