# `make firmware`: builds each example, runs it, and compares its answers with expected/.

FW = examples/firmware
FW_OUT = $(BUILD)/firmware
FW_IMAGE = $(FW_OUT)/words_image.h
FW_RUNS = badge badge-costs m3 m3-moves m3-letters m3-one-shot m3-own-heap m4f m33 m0 riscv riscv-f powerpc wasm
FW_SIZES = length all-paths solver-length

.PHONY: firmware firmware-guard firmware-addresses firmware-rust
.PRECIOUS: $(BUILD)/%/libword_ladder.a $(BUILD)/%/libword_ladder_small.a $(BUILD)/moves/%/libword_ladder.a $(BUILD)/letters/%/libword_ladder.a

firmware: $(FW_RUNS:%=$(FW_OUT)/%.log) $(FW_SIZES:%=$(FW_OUT)/only-%.elf) $(FW_OUT)/m0-newlib.elf \
    firmware-guard firmware-addresses firmware-rust
	@$(FW)/budgets.sh $(FW_OUT) $(TOOL) $(KNUTH_WORDS)

ifeq ($(TARGET),)
$(BUILD)/%/libword_ladder.a: FORCE
	@$(MAKE) --no-print-directory -s TARGET=$* $@

# The two libraries of a target share some files, so they are not built at once.
$(BUILD)/%/libword_ladder_small.a: FORCE | $(BUILD)/%/libword_ladder.a
	@$(MAKE) --no-print-directory -s TARGET=$* $@

$(BUILD)/moves/%/libword_ladder.a: FORCE
	@$(MAKE) --no-print-directory -s $@ TARGET=$* BUILD=$(BUILD)/moves MOVES=yes SPELLING=yes

$(BUILD)/letters/%/libword_ladder.a: FORCE
	@$(MAKE) --no-print-directory -s $@ TARGET=$* BUILD=$(BUILD)/letters LETTERS=yes
endif

$(FW_IMAGE): $(TOOL)
	@mkdir -p $(@D)
	$(TOOL) compile --letters 5 --c-array words -o $@

$(FW_OUT)/badge_words.h: $(TOOL)
	@mkdir -p $(@D)
	$(TOOL) compile --small --letters 5 --c-array words -o $@

$(FW_OUT)/badge_days.h: $(TOOL)
	@mkdir -p $(@D)
	$(TOOL) series 365 --letters 5 --steps 5 --c-array days >$@

$(FW_OUT)/moves_image.h: $(TOOL)
	@mkdir -p $(@D)
	$(TOOL) compile --words src/english/common.txt --moves change,add-remove,anagram --spell ß=ss \
	    --c-array words -o $@

$(FW_OUT)/letters_image.h: $(TOOL)
	@mkdir -p $(@D)
	echo szép kép kés szél काम कम | $(TOOL) compile --words - --tiles sz,cs --graphemes --fold-accents \
	    --keep-spelling --c-array words -o $@

$(FW_OUT)/five.img: $(TOOL)
	@mkdir -p $(@D)
	$(TOOL) compile --letters 5 -o $@

$(FW_OUT)/five_letter_words.h: src/english/words.txt
	@mkdir -p $(@D)
	@sed -n 's/^.....$$/"&",/p' $< >$@

# Linking

FW_FLAGS = -std=c99 -Os $(WARNINGS) -Iinclude -ffunction-sections -fdata-sections -Wl,--gc-sections
FW_INPUTS = $(filter %.c %.a,$^) -I$(FW_OUT)
BARE_FLAGS = $(FW_FLAGS) -ffreestanding -nostdlib -L$(FW)/boards
BARE_SOURCES = $(FW)/report.c $(FW)/boards/bare.c $(wildcard $(FW)/*.h $(FW)/boards/*.h $(FW)/boards/*.ld)
ARM_SOURCES = $(BARE_SOURCES) $(FW)/boards/cortex_m.c
M3_CC = arm-none-eabi-gcc -mcpu=cortex-m3 -mthumb -DCORE_MHZ=25 $(BARE_FLAGS) -Tmps2.ld
M3_LIB = $(BUILD)/thumbv7m-none-eabi/libword_ladder.a
M3_MOVES_LIB = $(BUILD)/moves/thumbv7m-none-eabi/libword_ladder.a
M0_CC = arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -DCORE_MHZ=16 $(BARE_FLAGS)
M0_LIB = $(BUILD)/thumbv6m-none-eabi/libword_ladder.a
M0_SMALL_LIB = $(BUILD)/thumbv6m-none-eabi/libword_ladder_small.a
BADGE_DATA = $(FW_OUT)/badge_words.h $(FW_OUT)/badge_days.h

# These link no C library, so there is no malloc, and no abort for the panic handler to call.
# That they link at all proves that no path leads to either.
# This badge is release 2.0's, unchanged. The one to copy is in badge/, and .ci/badge plays it.
$(FW_OUT)/badge.elf: tests/frozen/badge-2.0.c tests/frozen/nrf51_serial.c $(ARM_SOURCES) $(BADGE_DATA) $(M0_SMALL_LIB)
	@$(M0_CC) -Tbadge-2.0.ld -DREPORT_RAM -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/badge-costs.elf: $(FW)/badge_costs.c $(ARM_SOURCES) $(BADGE_DATA) $(M0_SMALL_LIB)
	@$(M0_CC) -Tmicrobit.ld -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/m3.elf: $(FW)/heap_free.c $(ARM_SOURCES) $(FW_IMAGE) $(M3_LIB)
	@$(M3_CC) -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/m4f.elf: $(FW)/heap_free.c $(ARM_SOURCES) $(FW_IMAGE) \
    $(BUILD)/thumbv7em-none-eabihf/libword_ladder.a
	@arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -DCORE_MHZ=25 \
	    $(BARE_FLAGS) -Tmps2.ld -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/m33.elf: $(FW)/heap_free.c $(ARM_SOURCES) $(FW_IMAGE) \
    $(BUILD)/thumbv8m.main-none-eabihf/libword_ladder.a
	@arm-none-eabi-gcc -mcpu=cortex-m33 -mthumb -mfloat-abi=hard -mfpu=fpv5-sp-d16 -DCORE_MHZ=20 \
	    $(BARE_FLAGS) -Tan505.ld -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/m3-moves.elf: $(FW)/other_moves.c $(ARM_SOURCES) $(FW_OUT)/moves_image.h $(M3_MOVES_LIB)
	@$(M3_CC) -o $@ $(FW_INPUTS) -lgcc

# The Unicode crates have paths to a panic that no input takes, so this one has an abort, but no malloc.
$(FW_OUT)/m3-letters.elf: $(FW)/other_letters.c $(ARM_SOURCES) $(FW_OUT)/letters_image.h \
    $(BUILD)/letters/thumbv7m-none-eabi/libword_ladder.a
	@$(M3_CC) -Wl,--defsym=abort=0 -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/m0.elf: $(FW)/heap_free.c $(ARM_SOURCES) $(FW_IMAGE) $(M0_LIB)
	@$(M0_CC) -Tmicrobit.ld -DSMALL_BOARD -o $@ $(FW_INPUTS) -lgcc

# The manual's own line for an ordinary program on newlib, which must give no warning.
$(FW_OUT)/m0-newlib.elf: examples/english.c $(M0_LIB)
	@mkdir -p $(@D)
	@arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -Iinclude $^ -Wl,--gc-sections --specs=rdimon.specs \
	    -Wl,--fatal-warnings -o $@

$(FW_OUT)/riscv.elf: $(FW)/heap_free.c $(BARE_SOURCES) $(FW)/boards/riscv.c $(FW)/boards/unmeasured.c \
    $(FW_IMAGE) $(BUILD)/riscv32imc-unknown-none-elf/libword_ladder.a
	@riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 $(BARE_FLAGS) -Tvirt.ld \
	    -o $@ $(FW_INPUTS) -lgcc

$(FW_OUT)/riscv-f.elf: $(FW)/heap_free.c $(BARE_SOURCES) $(FW)/boards/riscv.c $(FW)/boards/unmeasured.c \
    $(FW_IMAGE) $(BUILD)/riscv32imafc-unknown-none-elf/libword_ladder.a
	@riscv64-unknown-elf-gcc -march=rv32imafc -mabi=ilp32f $(BARE_FLAGS) -Tvirt.ld \
	    -o $@ $(FW_INPUTS) -lgcc

# Some loaders mend only addresses that are whole words. And no library may take RAM of its own.
WHOLE_WORD_LIBS = $(foreach target,thumbv7m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabihf,\
    $(BUILD)/$(target)/libword_ladder.a $(BUILD)/$(target)/libword_ladder_small.a)

firmware-addresses: $(WHOLE_WORD_LIBS) $(M0_LIB) $(M0_SMALL_LIB)
	@arm-none-eabi-readelf -rW $^ | awk '/R_ARM_ABS32/ { whole++ } /R_ARM_.*(MOV[WT]|GOT)/ { print; bad++ } \
	    END { exit bad || !whole }'
	@arm-none-eabi-readelf -SW $^ | awk '/\] \.text/ { seen++ } /\] \.(data|bss)/ { print; bad++ } END { exit bad || !seen }'
	@echo 'each address is a whole word, and in flash'

# A target that is not installed is built from the rust-src component.
on_source_if_missing = $(if $(wildcard $(RUSTLIB)/$1/lib),,RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core$(COMMA)alloc)
RUST_BADGE = $(BUILD)/cargo-badge/thumbv6m-none-eabi/release/badge

firmware-rust:
	@cd $(FW)/rust && $(call on_source_if_missing,thumbv6m-none-eabi) MAKEFLAGS= $(CARGO) build -q --locked --release \
	    --target-dir $(abspath $(BUILD))/cargo-badge
	@cd $(FW)/rust && $(call on_source_if_missing,thumbv6m-none-eabi) MAKEFLAGS= $(CARGO) clippy -q --locked --release \
	    --target-dir $(abspath $(BUILD))/cargo-badge -- -D warnings
	@python3 -B tests/platforms/play_badge.py rust $(RUST_BADGE)

# The proof holds for every function that the header marks as heap-free, not only for those that the
# game calls. And it can fail: the same link of a function that does allocate must miss both.
HEAP_FREE = $(shell cat cmake/heap-free.txt)

LINK_HEAP_FREE = $(M3_CC) $(addprefix -u ,$(HEAP_FREE)) -o $(FW_OUT)/guard.elf

firmware-guard: $(M3_LIB) $(M3_MOVES_LIB) $(M0_SMALL_LIB) $(FW_OUT)/m3.elf
	@test -n "$(filter word_ladder_game_hint,$(HEAP_FREE))"
	@$(LINK_HEAP_FREE) $(M3_LIB) -lgcc
	@$(LINK_HEAP_FREE) $(M3_MOVES_LIB) -lgcc
	@$(M0_CC) -Tmicrobit.ld -Wl,--no-gc-sections,--whole-archive $(M0_SMALL_LIB) -Wl,--no-whole-archive -o $(FW_OUT)/guard.elf
	@! $(M3_CC) -Wl,-u,word_ladder_all_paths -o $(FW_OUT)/guard.elf $(M3_LIB) 2>$(FW_OUT)/guard.txt
	@grep -q 'undefined reference to .abort' $(FW_OUT)/guard.txt
	@grep -q 'undefined reference to .malloc' $(FW_OUT)/guard.txt

$(FW_OUT)/m3-one-shot.elf: $(FW)/one_shot.c $(ARM_SOURCES) $(FW_OUT)/five_letter_words.h $(M3_LIB)
	@$(M3_CC) -o $@ $(FW_INPUTS) -lc_nano -lgcc

# The manual's way to give the library the heap of an RTOS.
$(FW_OUT)/on_own_heap.a: $(M3_LIB)
	@mkdir -p $(@D)
	@arm-none-eabi-objcopy --redefine-sym malloc=pvPortMalloc --redefine-sym free=vPortFree $< $@

$(FW_OUT)/m3-own-heap.elf: $(FW)/own_heap.c $(ARM_SOURCES) $(FW_OUT)/on_own_heap.a
	@$(M3_CC) -o $@ $(FW_INPUTS) -lc_nano -lgcc

# To measure what a few calls take of the library, these link those calls and no program.
ONLY_length = length
ONLY_all-paths = length all_paths paths_count paths_length paths_word paths_free
ONLY_solver-length = dict_from_trusted_image_in solver_new_in solver_length

$(FW_OUT)/only-%.elf: $(M3_LIB)
	@mkdir -p $(@D)
	@$(M3_CC) $(ONLY_$*:%=-u word_ladder_%) -Wl,--defsym=abort=0,--defsym=_sbrk=0 -o $@ $< -lc_nano -lgcc

$(FW_OUT)/powerpc.elf: $(FW)/heap_free.c $(FW)/report.c $(FW)/boards/hosted.c $(FW)/boards/unmeasured.c \
    $(FW_IMAGE) $(BUILD)/powerpc-unknown-linux-gnu/libword_ladder.a
	@powerpc-linux-gnu-gcc $(FW_FLAGS) -static -o $@ $(FW_INPUTS)

# Rust has a linker of its own, though a distribution's may lack it.
RUST_LLD = $(wildcard $(RUSTLIB)/$(TRIPLE)/bin/rust-lld)
WASM_LD = $(if $(RUST_LLD),LD_LIBRARY_PATH=$(RUSTLIB)/.. $(RUST_LLD) -flavor wasm,wasm-ld)
WASM_EXPORTS = status_text dict_from_image_in solver_buffer_size solver_new_in solver_search solver_familiar

$(FW_OUT)/word_ladder.wasm: $(BUILD)/wasm32-unknown-unknown/libword_ladder.a
	@mkdir -p $(@D)
	@$(WASM_LD) --no-entry --strip-all \
	    $(WASM_EXPORTS:%=--export=word_ladder_%) -o $@ $<

# Running

QEMU = -display none -serial none -monitor none -icount shift=3 \
    -chardev stdio,id=out -semihosting-config enable=on,chardev=out -kernel $<

# $(call run_and_check,COMMAND,EXPECTED)
define run_and_check
@timeout 300 $1 </dev/null >$@ || { cat $@; exit 1; }
@grep -v '^#' $@ | diff $(FW)/expected/$2.txt -
@echo '$(basename $(@F)): the answers are right'
endef

# A player's moves go in by the serial line, and the report of RAM comes out beside its answers.
$(FW_OUT)/badge.log: $(FW_OUT)/badge.elf FORCE
	@timeout 60 qemu-system-arm -M microbit -display none -monitor none -serial stdio -semihosting -kernel $< \
	    <$(FW)/expected/badge_moves.txt >$@ 2>&1 || { cat $@; exit 1; }
	@grep -v '^#' $@ | tr -d '\r' | diff $(FW)/expected/badge.txt -
	@echo 'badge: the answers are right'

$(FW_OUT)/badge-costs.log: $(FW_OUT)/badge-costs.elf FORCE
	$(call run_and_check,qemu-system-arm -M microbit $(QEMU),badge_costs)

$(FW_OUT)/m33.log: $(FW_OUT)/m33.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an505 $(QEMU),five_letters)

$(FW_OUT)/m3.log: $(FW_OUT)/m3.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an385 $(QEMU),five_letters)

$(FW_OUT)/m3-moves.log: $(FW_OUT)/m3-moves.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an385 $(QEMU),other_moves)

$(FW_OUT)/m3-letters.log: $(FW_OUT)/m3-letters.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an385 $(QEMU),other_letters)

$(FW_OUT)/m3-one-shot.log: $(FW_OUT)/m3-one-shot.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an385 $(QEMU),one_shot)

$(FW_OUT)/m3-own-heap.log: $(FW_OUT)/m3-own-heap.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an385 $(QEMU),own_heap)

$(FW_OUT)/m4f.log: $(FW_OUT)/m4f.elf FORCE
	$(call run_and_check,qemu-system-arm -M mps2-an386 $(QEMU),five_letters)

$(FW_OUT)/m0.log: $(FW_OUT)/m0.elf FORCE
	$(call run_and_check,qemu-system-arm -M microbit $(QEMU),five_letters)

$(FW_OUT)/riscv.log $(FW_OUT)/riscv-f.log: $(FW_OUT)/%.log: $(FW_OUT)/%.elf FORCE
	$(call run_and_check,qemu-system-riscv32 -M virt -bios none $(QEMU),five_letters)

$(FW_OUT)/powerpc.log: $(FW_OUT)/powerpc.elf FORCE
	$(call run_and_check,qemu-ppc $<,five_letters)

$(FW_OUT)/wasm.log: $(FW_OUT)/word_ladder.wasm $(FW_OUT)/five.img FORCE
	$(call run_and_check,node $(FW)/ladder.mjs $< $(FW_OUT)/five.img stone money,wasm)
