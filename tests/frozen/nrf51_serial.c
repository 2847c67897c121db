/* The nRF51's UART, at 115,200 baud on the pins that a micro:bit leads to USB. */
#include "serial.h"

#include <stdint.h>

#define UART(offset) (*(volatile uint32_t *)(0x40002000u + (offset)))
enum { START_RX = 0x000, START_TX = 0x008, RX_READY = 0x108, TX_READY = 0x11C, ENABLE = 0x500 };
enum { TX_PIN = 0x50C, RX_PIN = 0x514, RX_DATA = 0x518, TX_DATA = 0x51C, BAUD_RATE = 0x524 };

void serial_open(void) {
    UART(TX_PIN) = 24;
    UART(RX_PIN) = 25;
    UART(BAUD_RATE) = 0x01D7E000;
    UART(ENABLE) = 4;
    UART(START_TX) = 1;
    UART(START_RX) = 1;
}

void serial_write(const char *text) {
    for (; *text; text++) {
        UART(TX_READY) = 0;
        UART(TX_DATA) = (unsigned char)*text;
        while (!UART(TX_READY)) {}
    }
}

char serial_read(void) {
    while (!UART(RX_READY)) {}
    UART(RX_READY) = 0;
    return (char)UART(RX_DATA);
}
