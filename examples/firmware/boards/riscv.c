/* RISC-V: the entry point, and semihosting. */
#include "bare.h"

__asm__(".section .start, \"ax\"\n"
        "    la sp, stack_top\n"
        "    j bare_start\n"
        ".text");

/* The marker is three full-size instructions within one page. */
void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t a0 __asm__("a0") = operation;
    register uintptr_t a1 __asm__("a1") = argument;
    __asm__ volatile(".balign 16\n.option push\n.option norvc\n"
                     "slli zero, zero, 0x1f\nebreak\nsrai zero, zero, 7\n"
                     ".option pop"
                     : "+r"(a0)
                     : "r"(a1)
                     : "memory");
}
