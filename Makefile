# make            the C libraries and the examples, in build/
# make run        solves a ladder on the shipped word list
# make play       plays today's puzzle
# make lib        the static library alone; TARGET=triple builds it for any Rust target
# make install    honours PREFIX and DESTDIR; make uninstall undoes it
# make header     generates include/word_ladder.h again
# make bench      races the library against its peers
# make firmware   builds and runs the firmware examples, and holds them to their budgets

PREFIX ?= /usr/local
BUILD = build
CARGO ?= cargo
RUSTC ?= rustc
CFLAGS ?= -O2
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion $(if $(WERROR),-Werror)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
SONAME = libword_ladder.so.$(MAJOR)

# Bare-metal targets are built for size, with the classic game alone.
TARGET =
BARE = $(findstring -none,$(TARGET))$(findstring -unknown-unknown,$(TARGET))
UNICODE = $(if $(BARE),no,yes)
MOVES = $(if $(BARE),no,yes)
SPELLING = $(if $(BARE),no,yes)
PROFILE = $(if $(BARE),c-small,c)
if_yes = $(if $(filter yes,$1),$(COMMA)$2)
FEATURES = capi$(call if_yes,$(UNICODE),unicode)$(call if_yes,$(MOVES),moves)$(call if_yes,$(SPELLING),spelling)
COMMA = ,

OUT = $(BUILD)$(if $(TARGET),/$(TARGET))
RAW = $(BUILD)/cargo/$(if $(TARGET),$(TARGET)/)$(PROFILE)/libword_ladder.a
STATIC = $(OUT)/libword_ladder.a
SHARED = $(OUT)/libword_ladder.so
TOOL = $(OUT)/word-ladder
EXPORTS = ${shell grep -o 'word_ladder_[a-z0-9_]*(' include/word_ladder.h | tr -d '('}

# Rust's own linker and objcopy read every target's objects. A distribution's Rust may lack them.
SYSROOT = $(shell MAKEFLAGS= $(RUSTC) --print sysroot)
RUST_BIN = $(shell MAKEFLAGS= $(RUSTC) --print target-libdir)/../bin
rust_tool = $(if $(wildcard $(RUST_BIN)/$1),LD_LIBRARY_PATH=$(SYSROOT)/lib $(RUST_BIN)/$1 $2,$3)
PARTIAL_LD ?= $(call rust_tool,rust-lld,-flavor gnu,$(LD))
OBJCOPY ?= $(call rust_tool,rust-objcopy,,objcopy)

# A target that is not installed is built from the rust-src component, if that is.
TARGET_STD = $(wildcard $(SYSROOT)/lib/rustlib/$(TARGET)/lib)
BUILD_STD = $(if $(TARGET),$(if $(TARGET_STD),,$(wildcard $(SYSROOT)/lib/rustlib/src/rust/library)))
NOT_ELF = $(findstring wasm,$(TARGET))$(findstring -apple-,$(TARGET))$(findstring -windows-,$(TARGET))

.PHONY: all lib run play install uninstall header bench clean FORCE
.DELETE_ON_ERROR:

all: $(STATIC) $(SHARED) $(TOOL) $(OUT)/first_ladder $(OUT)/game

lib: $(STATIC)

run: $(TOOL)
	@$(TOOL) solve cold warm

play: $(OUT)/game
	@$< || [ $$? = 1 ]

# The library

$(OUT)/options: FORCE
	@mkdir -p $(@D)
	@echo '$(FEATURES) $(PROFILE)' | cmp -s - $@ || echo '$(FEATURES) $(PROFILE)' >$@

$(RAW): Cargo.toml Cargo.lock build.rs $(shell find src -name '*.rs') $(OUT)/options
	$(if $(BUILD_STD),RUSTC_BOOTSTRAP=1 )MAKEFLAGS= $(CARGO) rustc --lib --crate-type staticlib \
	    --profile $(PROFILE) --no-default-features --features $(FEATURES) --target-dir $(BUILD)/cargo \
	    $(if $(TARGET),--target $(TARGET)) $(if $(BUILD_STD),-Zbuild-std=core$(COMMA)alloc) \
	    -- --cfg word_ladder_runtime
	@touch $@

# Cargo's archive also exports the compiler's helper functions, which would displace the host's
# libm and clash with another Rust library. Linking it into one object lets us hide them.
$(OUT)/word_ladder.o: $(RAW) include/word_ladder.h
	@echo 'prelink $@'
	@$(PARTIAL_LD) -r --gc-sections --unique $(addprefix -u ,$(EXPORTS)) -o $@ $<
	@$(OBJCOPY) --strip-debug -R .llvmbc -R .llvmcmd --wildcard -G 'word_ladder_*' $@

ifeq ($(NOT_ELF),)
$(STATIC): $(OUT)/word_ladder.o
	@rm -f $@
	$(AR) rcs $@ $<
else
# That step needs ELF. Other formats get Cargo's archive as it is.
$(STATIC): $(RAW)
	cp $< $@
endif

$(SHARED): $(OUT)/word_ladder.o
	$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),--gc-sections,--no-undefined -o $@.$(VERSION) $<
	ln -sf libword_ladder.so.$(VERSION) $(OUT)/$(SONAME)
	ln -sf $(SONAME) $@

header:
	@touch build.rs
	$(CARGO) check --features header --target-dir $(BUILD)/cargo
	cp "$$(ls -t $(BUILD)/cargo/debug/build/word-ladder-*/out/word_ladder.h | head -n 1)" include/

# The examples. They link the static library, so they run with no library path.

LINK_C = $(CC) -std=c99 -D_XOPEN_SOURCE=700 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -Iinclude $(LDFLAGS) \
    -Wl,--gc-sections -o $@ $(filter %.c %.o %.a,$^)
SHIPPED = examples/words/shipped.h $(patsubst %,$(OUT)/shipped_%.o,words common hidden ranks ends)

$(OUT)/shipped_%.o: examples/words/%.txt
	@mkdir -p $(@D)
	@{ echo '#include <stddef.h>'; echo 'const char shipped_$*[] ='; sed 's/.*/"&\\n"/' $<; \
	   echo '; const size_t shipped_$*_size = sizeof shipped_$* - 1;'; } | $(CC) $(CFLAGS) -x c -c -o $@ -

$(TOOL): $(wildcard examples/tool/*) $(SHIPPED) $(STATIC)
	$(LINK_C)

$(OUT)/game: examples/game.c $(SHIPPED) $(STATIC)
	$(LINK_C)

$(OUT)/first_ladder: examples/first_ladder.c $(STATIC)
	$(LINK_C)

# Installing

ROOT = $(DESTDIR)$(PREFIX)
CMAKE_DIR = lib/cmake/word_ladder
DOC_DIR = share/doc/word-ladder
INSTALLED = bin/word-ladder include/word_ladder.h include/word_ladder.hpp lib/libword_ladder.a \
    lib/libword_ladder.so.$(VERSION) lib/$(SONAME) lib/libword_ladder.so lib/pkgconfig/word_ladder.pc \
    $(CMAKE_DIR)/word_ladderConfig.cmake $(CMAKE_DIR)/word_ladderConfigVersion.cmake \
    $(DOC_DIR)/LICENSE-MIT $(DOC_DIR)/LICENSE-APACHE $(DOC_DIR)/COPYRIGHT

install: $(STATIC) $(SHARED) $(TOOL)
	install -d $(foreach dir,$(sort $(dir $(INSTALLED))),"$(ROOT)/$(dir)")
	install -m 755 $(TOOL) "$(ROOT)/bin"
	install -m 644 include/word_ladder.h include/word_ladder.hpp "$(ROOT)/include"
	install -m 644 $(STATIC) "$(ROOT)/lib"
	install -m 755 $(SHARED).$(VERSION) "$(ROOT)/lib"
	ln -sf libword_ladder.so.$(VERSION) "$(ROOT)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(ROOT)/lib/libword_ladder.so"
	install -m 644 LICENSE-MIT LICENSE-APACHE examples/words/COPYRIGHT "$(ROOT)/$(DOC_DIR)"
	install -m 644 cmake/word_ladderConfig.cmake "$(ROOT)/$(CMAKE_DIR)"
	sed 's/@VERSION@/$(VERSION)/' cmake/word_ladderConfigVersion.cmake.in \
	    | install -m 644 /dev/stdin "$(ROOT)/$(CMAKE_DIR)/word_ladderConfigVersion.cmake"
	printf '%s\n' "prefix=$$(realpath -ms "$(PREFIX)/" | sed 's/ /\\ /g')" 'Name: word_ladder' \
	    'Description: Shortest word ladders, hints and fair puzzles' 'Version: $(VERSION)' \
	    'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lword_ladder' \
	    | install -m 644 /dev/stdin "$(ROOT)/lib/pkgconfig/word_ladder.pc"

uninstall:
	rm -f $(INSTALLED:%="$(ROOT)/%")
	for dir in $(CMAKE_DIR) $(DOC_DIR); do [ ! -d "$(ROOT)/$$dir" ] || rmdir "$(ROOT)/$$dir"; done

# The benchmark

$(BUILD)/libpeer.a: benches/versus/peer.cpp
	$(CXX) -std=c++17 $(WARNINGS) -O2 -fPIC -c -o $(BUILD)/peer.o $<
	$(AR) rcs $@ $(BUILD)/peer.o

# Cargo does not watch the libraries, so the link is forced.
bench: $(STATIC) $(BUILD)/libpeer.a
	@touch benches/versus/src/main.rs
	$(CARGO) rustc --release --manifest-path benches/versus/Cargo.toml --target-dir $(BUILD)/cargo \
	    -- -L $(abspath $(BUILD))
	$(BUILD)/cargo/release/versus $(BUILD)/speed.svg

include examples/firmware/firmware.mk

clean:
	rm -rf $(BUILD)
