/* Cortex-M: the vector table, semihosting, and the cost of a call. */
#include "../board.h"
#include "bare.h"

extern uint32_t stack_top[]; /* sections.ld */

static void fault(void) {
    board_print("processor fault\n");
    bare_exit(1);
}

static void reset(void) {
#ifdef __ARM_FP
    /* The compiler may keep values in the floating-point unit's registers, and that starts off. */
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; /* CPACR */
    __asm__ volatile("dsb; isb" ::: "memory");
#endif
    bare_start();
}

__attribute__((section(".start"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*non_maskable)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};

void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

#define SYSTICK ((volatile uint32_t *)0xE000E010)
enum { CONTROL, RELOAD, CURRENT, ENABLE_ON_CORE_CLOCK = 5, TICK_MASK = 0xFFFFFF };

/* Under QEMU's -icount shift=3, an instruction takes 8 ns. */
enum { NS_PER_INSTRUCTION = 8, PAINTED_WORDS = 768 };

static volatile uint32_t *caller_stack;

/* Paints the free stack, to see afterwards how far down it was used. */
void board_start_measuring(void) {
    volatile uint32_t *own_stack;
    __asm__ volatile("mov %0, sp" : "=r"(own_stack));
    caller_stack = __builtin_dwarf_cfa();
    for (volatile uint32_t *word = caller_stack - PAINTED_WORDS; word < own_stack; word++)
        *word = PAINT;
    SYSTICK[RELOAD] = TICK_MASK;
    SYSTICK[CURRENT] = 0;
    SYSTICK[CONTROL] = ENABLE_ON_CORE_CLOCK;
}

board_cost board_stop_measuring(void) {
    uint32_t ticks = (0 - SYSTICK[CURRENT]) & TICK_MASK;
    volatile uint32_t *word = caller_stack - PAINTED_WORDS;
    while (*word == PAINT)
        word++;
    return (board_cost){ticks * (1000 / NS_PER_INSTRUCTION) / CORE_MHZ,
                        4 * (uint32_t)(caller_stack - word)};
}
