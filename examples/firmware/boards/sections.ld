/* Where things go, given a board's FLASH and RAM. */
SECTIONS {
    .start : { KEEP(*(.start)) } >FLASH
    /* The library has a section to itself only so that its size can be read. */
    .word_ladder : { *libword_ladder*.a:*(.text* .rodata* .srodata*) } >FLASH
    .text : { *(.text* .rodata* .srodata*) } >FLASH
    .data : ALIGN(4) { data_start = .; *(.data* .sdata*) . = ALIGN(4); data_end = .; } >RAM AT>FLASH
    .bss : ALIGN(4) { bss_start = .; *(.bss* .sbss* COMMON) . = ALIGN(4); bss_end = .; } >RAM
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) }
}
data_image = LOADADDR(.data);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
PROVIDE(least_stack = 4K);
ASSERT(stack_top - bss_end >= least_stack, "too little RAM is left for the stack")
