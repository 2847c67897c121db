# A word-ladder badge for a Cortex-M0 with 32 KiB of flash and 4 KiB of RAM.
#
#   make PREFIX=DIR           builds badge.elf. DIR is the archive for thumbv6m-none-eabi, unpacked
#   make run PREFIX=DIR       plays it in QEMU. Ctrl-A and then X quits
#   make desktop PREFIX=DIR   builds the same game for this machine. DIR is this machine's archive

TOOL = word-ladder
# The tool's options for the words, such as --words es.txt --fold-accents --spell ñ=ñ. With none, they are English.
WORDS =
LETTERS = 5
STEPS = 5
DAYS = 365

BOARD_CC = arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb
CFLAGS = -std=c99 -Os -Wall -Wextra -ffunction-sections -fdata-sections
LIBRARY = $(PREFIX)/lib/libword_ladder_small.a
GAME = badge.c saves.c board.h saves.h words.h days.h $(LIBRARY)

ifneq ($(MAKECMDGOALS),clean)
ifeq ($(wildcard $(LIBRARY)),)
$(error Give PREFIX=DIR, where DIR is an unpacked archive of word-ladder with lib/libword_ladder_small.a)
endif
endif

.PHONY: run clean FORCE
.DELETE_ON_ERROR:

badge.elf: microbit.c microbit.ld $(GAME)
	$(BOARD_CC) $(CFLAGS) -ffreestanding -nostdlib -Tmicrobit.ld -Wl,--gc-sections,--print-memory-usage \
	    -I$(PREFIX)/include -o $@ $(filter %.c %.a,$^) -lgcc

run: badge.elf
	qemu-system-arm -M microbit -display none -serial mon:stdio -kernel $<

desktop: desktop.c $(GAME)
	$(CC) $(CFLAGS) -I$(PREFIX)/include -o $@ $(filter %.c %.a,$^)

# These are made every time, since make cannot see whether the options or the lists have changed.
words.h: FORCE
	$(TOOL) compile $(WORDS) --letters $(LETTERS) --small --c-array words -o $@

days.h: FORCE
	$(TOOL) series $(DAYS) $(WORDS) --letters $(LETTERS) --steps $(STEPS) --c-array days >$@

clean:
	rm -f badge.elf desktop words.h days.h
