/* QEMU's RISC-V virt board. The first megabyte of its RAM stands in for flash. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 1M
    RAM (rw) : ORIGIN = 0x80100000, LENGTH = 1M
}
INCLUDE sections.ld
