/* Start-up and output for a board with no operating system. */
#include "bare.h"
#include "../report.h"

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, EXIT_NORMAL = 0x20026, EXIT_FAILED = 0x20023 };
enum { OWN_FRAME_WORDS = 16 };

/* From sections.ld */
extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
int main(void);

void board_print(const char *text) {
    semihost(SYS_WRITE0, (uintptr_t)text);
}

void bare_exit(int status) {
    semihost(SYS_EXIT, status == 0 ? EXIT_NORMAL : EXIT_FAILED);
}

void bare_start(void) {
    for (uint32_t *from = data_image, *to = data_start; to < data_end;)
        *to++ = *from++;
    for (uint32_t *to = bss_start; to < bss_end;)
        *to++ = 0;
#ifdef REPORT_RAM
    /* Paints the free stack, to see afterwards how far down it was used. */
    volatile uint32_t *word, *frame = __builtin_frame_address(0);
    for (word = bss_end; word < frame - OWN_FRAME_WORDS; word++)
        *word = PAINT;
    int status = main();
    for (word = bss_end; *word == PAINT;)
        word++;
    print_measure("ram", 4 * (uint64_t)((bss_end - data_start) + (stack_top - word)));
    bare_exit(status);
#else
    bare_exit(main());
#endif
}
