/* The board as a desktop program: the terminal is its serial line, and the file badge.save its flash. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"

static const char file_name[] = "badge.save";
static uint32_t banks[2][BANK_CELLS];
static FILE *file;

static void fail(void) {
    perror(file_name);
    exit(1);
}

static void write_through(const uint32_t *cells, size_t count) {
    long offset = (long)((const char *)cells - (const char *)banks);
    if (fseek(file, offset, SEEK_SET) || fwrite(cells, sizeof *cells, count, file) < count ||
        fflush(file))
        fail();
}

void board_open(void) {
    /* Opening to append makes the file if there is none, and changes nothing if there is. */
    if (!(file = fopen(file_name, "ab")) || !(file = freopen(file_name, "r+b", file)))
        fail();
    if (fread(banks, 1, sizeof banks, file) < sizeof banks && ferror(file))
        fail();
}

void board_write(const char *text) {
    fputs(text, stdout);
}

void board_echo(const char *text) {
    (void)text;
}

char board_read(void) {
    fflush(stdout);
    int c = getchar();
    if (c == EOF) {
        putchar('\n');
        exit(0);
    }
    return (char)c;
}

const uint32_t *board_bank(unsigned bank) {
    return banks[bank];
}

void board_erase(unsigned bank) {
    memset(banks[bank], 0xFF, sizeof banks[bank]);
    write_through(banks[bank], BANK_CELLS);
}

void board_program(unsigned bank, size_t index, uint32_t cell) {
    banks[bank][index] = cell;
    write_through(&banks[bank][index], 1);
}
