# make            the C libraries and the examples, in build/
# make run        solves a ladder on the shipped word list
# make play       plays today's puzzle; ENGLISH=1 on the first edition of the words
# make lib        the static library alone; TARGET=triple builds it for any Rust target
# make install    honours PREFIX, BINDIR, LIBDIR, INCLUDEDIR, DOCDIR and DESTDIR; make uninstall undoes it
# make dist       archives for people who have no Rust, in build/dist
# make notices    generates THIRD-PARTY-NOTICES.txt again
# make header     generates include/word_ladder.h again
# make web        the npm package and its page, in build/web; make serve serves the page
# make bench      races the library against its peers
# make firmware   builds and runs the firmware examples, and holds them to their budgets

include cmake/flags.mk

BUILD = build
CARGO ?= cargo
RUSTC ?= rustc
CFLAGS ?= -O2
WARNINGS = $(C_WARNINGS) $(if $(WERROR),-Werror)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

TARGET = $(CARGO_BUILD_TARGET)
TRIPLE := $(or $(TARGET),$(shell MAKEFLAGS= $(RUSTC) --print host-tuple))
RUSTLIB = $(shell MAKEFLAGS= $(RUSTC) --print sysroot)/lib/rustlib
target_is = $(strip $(foreach part,$1,$(findstring $(part),$(TRIPLE))))

BARE = $(call target_is,$(BARE_TARGETS))

OUT = $(BUILD)$(if $(TARGET),/$(TARGET))
STEPS = $(OUT)/steps
STATIC = $(OUT)/$(if $(call target_is,-msvc),word_ladder.lib,libword_ladder.a)
EXE = $(if $(call target_is,-windows-),.exe)
TOOL = $(OUT)/word-ladder$(EXE)
EXPORTS = ${shell grep -o 'word_ladder_[a-z0-9_]*(' include/word_ladder.h | tr -d '('}

# The shared library's file, and the links to it. Windows has an import library in their place.
DROP_UNUSED = -Wl,--gc-sections
ifneq ($(EXE),)
SHARED_NAME = word_ladder.dll
IMPORT_NAME = libword_ladder.dll.a
SHARED_FLAGS = -shared $(OUT)/exports.def -Wl,--out-implib,$(OUT)/$(IMPORT_NAME)
else ifneq ($(call target_is,-apple-),)
SHARED_NAME = libword_ladder.$(MAJOR).dylib
SHARED_LINKS = libword_ladder.dylib
SHARED_FLAGS = -dynamiclib -install_name @rpath/$(SHARED_NAME) -current_version $(VERSION) \
    $(foreach name,$(EXPORTS),-Wl,-u,_$(name),-exported_symbol,_$(name))
DROP_UNUSED = -Wl,-dead_strip
else
SHARED_NAME = libword_ladder.so.$(VERSION)
SHARED_LINKS = libword_ladder.so.$(MAJOR) libword_ladder.so
SHARED_FLAGS = -shared -Wl,-soname,$(firstword $(SHARED_LINKS)),-u,word_ladder_version,--no-undefined
endif
SHARED = $(OUT)/$(SHARED_NAME)

.PHONY: all lib run play install uninstall dist notices header bench clean FORCE
.DELETE_ON_ERROR:

all: $(STATIC) $(SHARED) $(TOOL) $(OUT)/first_ladder$(EXE) $(OUT)/game$(EXE)

lib: $(STATIC)

run: $(TOOL)
	@$(TOOL) solve cold warm

play: $(OUT)/game$(EXE)
	@$< $(if $(ENGLISH),--english $(ENGLISH)) || [ $$? = 1 ]

# The library

# The steps that CMake takes too. They hold the defaults for these choices.
CHOICES = $(foreach name,TRIPLE UNICODE MOVES SPELLING LETTERS PROFILE,$(name)=$($(name)))
PROGRAMS = $(foreach name,CARGO RUSTC AR LD PARTIAL_LD OBJCOPY,"$(name)=$($(name))")
# Only the command line sets these, since a shell may have its own use for the names.
UNICODE =
MOVES =
SPELLING =
LETTERS =
PROFILE =

$(STEPS): $(wildcard cmake/steps/*.rs)
	@mkdir -p $(@D)
	@MAKEFLAGS= $(RUSTC) --edition 2024 cmake/steps/main.rs -o $@

$(OUT)/options: FORCE
	@mkdir -p $(@D)
	@echo '$(CHOICES)' | cmp -s - $@ || echo '$(CHOICES)' >$@

$(STATIC): Cargo.toml Cargo.lock build.rs include/word_ladder.h $(shell find src -name '*.rs') $(OUT)/options $(STEPS)
	@$(STEPS) archive $(CHOICES) $(PROGRAMS) BARE=$(if $(BARE),yes) CARGO_DIR=$(BUILD)/cargo ARCHIVE=$@
	@touch $@

$(SHARED): $(STATIC)
	@$(if $(EXE),printf '%s\n' EXPORTS $(EXPORTS) >$(OUT)/exports.def)
	@echo 'link $@'
	@$(CC) $(SHARED_FLAGS) $(LDFLAGS) $(DROP_UNUSED) -o $@ $<
	@for link in $(SHARED_LINKS); do ln -sf $(SHARED_NAME) $(OUT)/$$link; done

$(addprefix $(OUT)/,$(SHARED_LINKS)): $(SHARED)

header:
	@touch build.rs
	$(CARGO) check --features header --target-dir $(BUILD)/cargo
	cp "$$(ls -t $(BUILD)/cargo/debug/build/word-ladder-*/out/word_ladder.h | head -n 1)" include/

# The examples. They link the static library, so they run with no library path.

LINK_C = $(CC) -std=c99 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -Iinclude $(LDFLAGS) \
    $(DROP_UNUSED) -o $@ $(filter %.c %.o %.a,$^)
SHIPPED = examples/words/shipped.h $(OUT)/shipped.o

$(OUT)/shipped.o: $(SHIPPED_LISTS:%=examples/words/%.txt) $(STEPS)
	@$(STEPS) embed "LISTS=$(SHIPPED_LISTS)" OUTPUT=$(OUT)/shipped.c
	@$(CC) $(CFLAGS) -c -o $@ $(OUT)/shipped.c

$(TOOL): $(wildcard examples/tool/*) $(SHIPPED) $(STATIC)
	$(LINK_C)

$(OUT)/game$(EXE): examples/game.c $(SHIPPED) $(STATIC)
	$(LINK_C)

$(OUT)/first_ladder$(EXE): examples/first_ladder.c $(STATIC)
	$(LINK_C)

# Installing

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DOCDIR ?= $(PREFIX)/share/doc/word-ladder
PKGCONFIGDIR ?= $(LIBDIR)/pkgconfig
PACKAGE_DIR = $(LIBDIR)/cmake/word_ladder
SHARED_DIR = $(if $(EXE),$(BINDIR),$(LIBDIR))

# $(call place,MODE,DIRECTORY,FILES) installs them, or with UNINSTALL removes them.
place = $(if $(UNINSTALL),rm -f $(foreach file,$(notdir $3),"$(DESTDIR)$2/$(file)"),\
    install -d "$(DESTDIR)$2" && install -m $1 $3 "$(DESTDIR)$2")

# Bare metal has no use for a shared library or the tool.
if_hosted = $(if $(BARE),,$1)

define place_all
$(call if_hosted,$(call place,755,$(BINDIR),$(TOOL)))
$(call if_hosted,$(call place,755,$(SHARED_DIR),$(SHARED)))
$(call place,644,$(LIBDIR),$(STATIC) $(addprefix $(OUT)/,$(IMPORT_NAME)))
$(call place,644,$(INCLUDEDIR),include/word_ladder.h include/word_ladder.hpp)
$(call place,644,$(DOCDIR),$(NOTICES))
$(call place,644,$(PKGCONFIGDIR),$(OUT)/word_ladder.pc)
$(call place,644,$(PACKAGE_DIR),cmake/word_ladderImage.cmake $(OUT)/word_ladderConfig.cmake $(OUT)/word_ladderConfigVersion.cmake)
endef

install: $(STATIC) $(call if_hosted,$(SHARED) $(TOOL))
	@$(STEPS) package-files $(foreach name,OUT RUSTC TRIPLE VERSION RELOCATABLE PREFIX BINDIR LIBDIR INCLUDEDIR \
	    PKGCONFIGDIR,"$(name)=$($(name))")
	$(place_all)
	for link in $(call if_hosted,$(SHARED_LINKS)); do ln -sf $(SHARED_NAME) "$(DESTDIR)$(LIBDIR)/$$link"; done

uninstall: UNINSTALL = yes
uninstall:
	$(place_all)
	for link in $(SHARED_LINKS); do rm -f "$(DESTDIR)$(LIBDIR)/$$link"; done
	for dir in "$(DESTDIR)$(PACKAGE_DIR)" "$(DESTDIR)$(DOCDIR)"; do [ ! -d "$$dir" ] || rmdir "$$dir" || true; done

# Releasing

DIST_TARGETS = x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu \
    thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabihf riscv32imc-unknown-none-elf

dist:
	@MAKE="$(MAKE)" cmake/dist.sh $(BUILD) $(VERSION) $(DIST_TARGETS)

notices:
	python3 -B cmake/notices.py THIRD-PARTY-NOTICES.txt

# The benchmark

$(BUILD)/libpeer.a: benches/versus/peer.cpp
	$(CXX) -std=c++17 $(WARNINGS) -O2 -fPIC -c -o $(BUILD)/peer.o $<
	$(AR) rcs $@ $(BUILD)/peer.o

# Cargo does not watch the libraries, so the link is forced.
bench: $(STATIC) $(BUILD)/libpeer.a web
	@touch benches/versus/src/main.rs
	MAKEFLAGS= $(CARGO) rustc --release --manifest-path benches/versus/Cargo.toml --target-dir $(BUILD)/cargo \
	    -- -L $(abspath $(BUILD))
	$(BUILD)/cargo/release/versus $(BUILD)/speed.svg $(WEB_SITE)/package

include examples/firmware/firmware.mk examples/web/web.mk

clean:
	rm -rf $(BUILD)
