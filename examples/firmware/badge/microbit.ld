/* 32 KiB of flash and 4 KiB of RAM, at the nRF51's addresses. The last two pages keep the game. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 30K
    BANKS (r) : ORIGIN = 30K, LENGTH = 2K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 4K
}

/* The most stack that the game was measured to take, and room for one interrupt: the 36 bytes that
 * the processor pushes, and a short handler. If your own code takes more, raise these. */
game_stack = 704;
interrupt_stack = 64;

ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text* .rodata*) } >FLASH
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } >RAM AT>FLASH
    .bss : ALIGN(4) { bss_start = .; *(.bss* COMMON) . = ALIGN(4); bss_end = .; } >RAM
    /* This only takes up the room, so that the link fails if the stack would not fit. */
    .stack (NOLOAD) : { . += game_stack + interrupt_stack; } >RAM
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
data_image = LOADADDR(.data);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
banks = ORIGIN(BANKS);
