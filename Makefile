# make            the C libraries, the tool and the examples, in build/
# make run        solves a ladder on the English words
# make play       plays today's puzzle
# make check      the linters and `cargo test`, for daily work
# make lib        the static libraries alone; TARGET=triple builds it for any Rust target
# make install    honours PREFIX, BINDIR, LIBDIR, INCLUDEDIR, DATADIR, DOCDIR and DESTDIR; make uninstall undoes it
# make dist       archives for people who have no Rust, in build/dist
# make notices    generates THIRD-PARTY-NOTICES.txt again
# make header     generates include/word_ladder.h again, and the lists of its functions in cmake/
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
# The small library is for boards, and for running their programs on a desktop.
SMALL = $(if $(call target_is,wasm -msvc),,$(OUT)/libword_ladder_small.a)
EXE = $(if $(call target_is,-windows-),.exe)
TOOL = $(OUT)/word-ladder$(EXE)
EXPORTS = $(shell cat cmake/exports.txt)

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
SHARED_FLAGS = -shared -Wl,-soname,$(firstword $(SHARED_LINKS)),-u,word_ladder_version,-u,word_ladder_dict_english,--no-undefined
endif
SHARED = $(OUT)/$(SHARED_NAME)
EXAMPLES = $(patsubst examples/%.c,$(OUT)/%$(EXE),$(wildcard examples/*.c))

.PHONY: all libraries examples lib run play check lint install uninstall dist notices header bench clean FORCE
.DELETE_ON_ERROR:

all: libraries examples $(TOOL)

libraries: $(STATIC) $(SMALL) $(SHARED)

examples: $(EXAMPLES)

lib: $(STATIC) $(SMALL)

run: all
	@$(TOOL) solve cold warm

play: $(OUT)/game$(EXE)
	@$< || [ $$? = 1 ]

check: lint
	$(CARGO) test

lint:
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets -- -D warnings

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

SOURCES = Cargo.toml Cargo.lock build.rs $(shell find codegen src -type f) $(STEPS)
ARCHIVE = $(STEPS) archive $(CHOICES) $(PROGRAMS) BARE=$(if $(BARE),yes) ARCHIVE=$@

$(STATIC): $(filter-out src/bin/%,$(SOURCES)) cmake/exports.txt $(OUT)/options
	@$(ARCHIVE) CARGO_DIR=$(BUILD)/cargo
	@touch $@

$(OUT)/libword_ladder_small.a: $(filter-out src/bin/%,$(SOURCES)) cmake/exports.txt $(OUT)/options
	@$(ARCHIVE) CARGO_DIR=$(BUILD)/cargo-small SMALL=yes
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
	out=$$(dirname "$$(ls -t $(BUILD)/cargo/debug/build/word-ladder-*/out/word_ladder.h | head -n 1)") && \
	    cp "$$out/word_ladder.h" include/ && cp "$$out/exports.txt" "$$out/heap-free.txt" cmake/

# The tool

$(TOOL): $(SOURCES)
	@$(STEPS) tool TRIPLE=$(TRIPLE) $(PROGRAMS) "CC=$(CC)" "LDFLAGS=$(LDFLAGS)" CARGO_DIR=$(BUILD)/cargo TOOL=$@
	@touch $@

# The tool writes its own manual pages and completions, so a cross build needs one that runs here too.
HOST_TOOL = $(if $(TARGET),$(BUILD)/word-ladder,$(TOOL))
HELP = $(OUT)/help

ifneq ($(TARGET),)
$(HOST_TOOL): FORCE
	@$(MAKE) --no-print-directory -s TARGET= OUT=$(BUILD) CC=cc LDFLAGS= $@
endif

$(HELP): $(HOST_TOOL) $(STEPS)
	@$(STEPS) help TOOL=$< OUT=$@

# The examples. They link the static library, so they run with no library path.

$(EXAMPLES): $(OUT)/%$(EXE): examples/%.c $(STATIC)
	$(CC) -std=c99 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -Iinclude $(LDFLAGS) $(DROP_UNUSED) -o $@ $^

# Installing

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/word-ladder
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
$(call if_hosted,$(call place,644,$(DATADIR)/bash-completion/completions,$(HELP)/word-ladder))
$(call if_hosted,$(call place,644,$(DATADIR)/zsh/site-functions,$(HELP)/_word-ladder))
$(call if_hosted,$(call place,644,$(DATADIR)/fish/vendor_completions.d,$(HELP)/word-ladder.fish))
$(call if_hosted,$(call place,755,$(SHARED_DIR),$(SHARED)))
$(call place,644,$(LIBDIR),$(STATIC) $(SMALL) $(addprefix $(OUT)/,$(IMPORT_NAME)))
$(call place,644,$(INCLUDEDIR),include/word_ladder.h include/word_ladder.hpp)
$(call place,644,$(DOCDIR),$(NOTICES))
$(call place,644,$(PKGCONFIGDIR),$(OUT)/word_ladder.pc)
$(call place,644,$(PACKAGE_DIR),cmake/word_ladderImage.cmake $(OUT)/word_ladderConfig.cmake $(OUT)/word_ladderConfigVersion.cmake)
endef

install: lib $(call if_hosted,$(SHARED) $(TOOL) $(HELP))
	@$(STEPS) package-files $(foreach name,OUT RUSTC TRIPLE VERSION RELOCATABLE PREFIX BINDIR LIBDIR INCLUDEDIR \
	    PKGCONFIGDIR,"$(name)=$($(name))")
	$(place_all)
	$(call if_hosted,$(call place,644,$(DATADIR)/man/man1,$(HELP)/man/*))
	for link in $(call if_hosted,$(SHARED_LINKS)); do ln -sf $(SHARED_NAME) "$(DESTDIR)$(LIBDIR)/$$link"; done

uninstall: UNINSTALL = yes
uninstall:
	$(place_all)
	rm -f "$(DESTDIR)$(DATADIR)/man/man1"/word-ladder.1 "$(DESTDIR)$(DATADIR)/man/man1"/word-ladder-*.1
	for link in $(SHARED_LINKS); do rm -f "$(DESTDIR)$(LIBDIR)/$$link"; done
	for dir in "$(DESTDIR)$(PACKAGE_DIR)" "$(DESTDIR)$(DOCDIR)"; do [ ! -d "$$dir" ] || rmdir "$$dir" || true; done

# Releasing

DIST_TARGETS = x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu \
    thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabihf \
    riscv32imc-unknown-none-elf riscv32imafc-unknown-none-elf

dist:
	@MAKE="$(MAKE)" cmake/dist.sh $(BUILD) $(VERSION) $(DIST_TARGETS)

NOTICES_FILE = THIRD-PARTY-NOTICES.txt

notices: $(BUILD)/web/module/Cargo.toml
	python3 -B cmake/notices.py $< $(NOTICES_FILE)

# The benchmark

$(BUILD)/libpeer.a: benches/versus/peer.cpp
	$(CXX) -std=c++17 $(WARNINGS) -O2 -fPIC -c -o $(BUILD)/peer.o $<
	$(AR) rcs $@ $(BUILD)/peer.o

# Cargo does not watch the libraries, so the link is forced.
bench: $(STATIC) $(TOOL) $(BUILD)/libpeer.a web
	@touch benches/versus/src/main.rs
	MAKEFLAGS= $(CARGO) rustc --release --manifest-path benches/versus/Cargo.toml --target-dir $(BUILD)/cargo \
	    -- -L $(abspath $(BUILD))
	$(BUILD)/cargo/release/versus $(BUILD)/speed.svg $(WEB_SITE)/package $(TOOL)

include examples/firmware/firmware.mk examples/web/web.mk

clean:
	rm -rf $(BUILD)
