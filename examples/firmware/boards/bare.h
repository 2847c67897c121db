/* Between bare.c and the code for one processor. */
#ifndef BARE_H
#define BARE_H

#include <stdint.h>

enum { PAINT = 0x5AFEC0DE };

/* Asks the debugger, or QEMU, to act for us. */
void semihost(uint32_t operation, uintptr_t argument);

/* Sets up memory, runs main and exits. The stack must be ready. */
void bare_start(void);
void bare_exit(int status);

#endif
