/* The board: an nRF51, as on a BBC micro:bit, which QEMU has. It starts the program too. */
#include "board.h"

/* From microbit.ld */
extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
extern uint32_t banks[2][BANK_CELLS];

int main(void);

/* Start-up */

static void halt(void) {
    for (;;)
        __asm__ volatile("wfi");
}

void reset(void) {
    for (uint32_t *from = data_image, *to = data_start; to < data_end;)
        *to++ = *from++;
    for (uint32_t *to = bss_start; to < bss_end;)
        *to++ = 0;
    main();
    halt();
}

static void fault(void) {
    board_write("Processor fault\r\n");
    halt();
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*non_maskable)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};

/* The serial line, at 115,200 baud on the pins that a micro:bit leads to USB */

#define UART(offset) (*(volatile uint32_t *)(0x40002000u + (offset)))
enum { START_RX = 0x000, START_TX = 0x008, RX_READY = 0x108, TX_READY = 0x11C, ENABLE = 0x500 };
enum { TX_PIN = 0x50C, RX_PIN = 0x514, RX_DATA = 0x518, TX_DATA = 0x51C, BAUD_RATE = 0x524 };

void board_open(void) {
    UART(TX_PIN) = 24;
    UART(RX_PIN) = 25;
    UART(BAUD_RATE) = 0x01D7E000;
    UART(ENABLE) = 4;
    UART(START_TX) = 1;
    UART(START_RX) = 1;
}

void board_write(const char *text) {
    for (; *text; text++) {
        UART(TX_READY) = 0;
        UART(TX_DATA) = (unsigned char)*text;
        while (!UART(TX_READY)) {}
    }
}

void board_echo(const char *text) {
    board_write(text);
}

char board_read(void) {
    while (!UART(RX_READY)) {}
    UART(RX_READY) = 0;
    return (char)UART(RX_DATA);
}

/* Flash. A bank is one of its pages. */

#define FLASH(offset) (*(volatile uint32_t *)(0x4001E000u + (offset)))
enum { READY = 0x400, MODE = 0x504, ERASE_PAGE = 0x508 };
enum { READING, WRITING, ERASING };

static void set_flash_mode(uint32_t mode) {
    while (!FLASH(READY)) {}
    FLASH(MODE) = mode;
    /* The compiler cannot see that erasing changes the banks. */
    __asm__ volatile("" ::: "memory");
}

const uint32_t *board_bank(unsigned bank) {
    return banks[bank];
}

void board_erase(unsigned bank) {
    set_flash_mode(ERASING);
    FLASH(ERASE_PAGE) = (uint32_t)banks[bank];
    set_flash_mode(READING);
}

void board_program(unsigned bank, size_t index, uint32_t cell) {
    set_flash_mode(WRITING);
    *(volatile uint32_t *)&banks[bank][index] = cell;
    set_flash_mode(READING);
}
