/* Arm's MPS2 with the AN385 Cortex-M3 or the AN386 Cortex-M4F */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 4M
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 4M
}
INCLUDE sections.ld
