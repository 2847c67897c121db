/* For release 2.0's badge: a Cortex-M0 with 64 KiB of flash and 8 KiB of RAM, where a micro:bit has its own */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 64K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}
least_stack = 1K;
INCLUDE sections.ld
