/* Arm's MPS2 with the AN505 Cortex-M33, which starts in its secure state */
MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 4M
    RAM (rw) : ORIGIN = 0x38000000, LENGTH = 2M
}
INCLUDE sections.ld
