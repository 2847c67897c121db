# make            the C libraries and the examples, in build/
# make run        solves a ladder on the shipped word list
# make play       plays today's puzzle; ENGLISH=1 on the first edition of the words
# make lib        the static library alone; TARGET=triple builds it for any Rust target
# make install    honours PREFIX, BINDIR, LIBDIR, INCLUDEDIR, DOCDIR and DESTDIR; make uninstall undoes it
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
target_is = $(strip $(foreach part,$1,$(findstring $(part),$(TRIPLE))))

BARE = $(call target_is,$(BARE_TARGETS))
UNICODE = $(if $(BARE),no,yes)
MOVES = $(if $(BARE),no,yes)
SPELLING = $(if $(BARE),no,yes)
LETTERS = $(if $(filter yes,$(UNICODE)),$(if $(BARE),no,$(SPELLING)),no)
PROFILE = $(if $(BARE),$(BARE_PROFILE),$(HOSTED_PROFILE))
if_yes = $(if $(filter yes,$1),$(COMMA)$2)
FEATURES = capi$(call if_yes,$(UNICODE),unicode)$(call if_yes,$(MOVES),moves)$(call if_yes,$(SPELLING),spelling)$(call if_yes,$(LETTERS),letters)
COMMA = ,

OUT = $(BUILD)$(if $(TARGET),/$(TARGET))
RAW = $(OUT)/from_cargo.a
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

# Rust's own linker and objcopy read every target's objects. A distribution's Rust may lack them.
SYSROOT = $(shell MAKEFLAGS= $(RUSTC) --print sysroot)
RUST_BIN = $(shell MAKEFLAGS= $(RUSTC) --print target-libdir)/../bin
rust_tool = $(if $(wildcard $(RUST_BIN)/$1),LD_LIBRARY_PATH=$(SYSROOT)/lib $(RUST_BIN)/$1 $2,$3)
PARTIAL_LD ?= $(call rust_tool,rust-lld,-flavor gnu,$(LD))
OBJCOPY ?= $(call rust_tool,rust-objcopy,,objcopy)

# A target that is not installed is built from the rust-src component, if that is.
must_build_std = $(if $(wildcard $(SYSROOT)/lib/rustlib/$1/lib),,$(wildcard $(SYSROOT)/lib/rustlib/src/rust/library))
BUILD_STD = $(if $(TARGET),$(call must_build_std,$(TARGET)))

.PHONY: all lib run play install uninstall header bench clean FORCE
.DELETE_ON_ERROR:

all: $(STATIC) $(SHARED) $(TOOL) $(OUT)/first_ladder$(EXE) $(OUT)/game$(EXE)

lib: $(STATIC)

run: $(TOOL)
	@$(TOOL) solve cold warm

play: $(OUT)/game$(EXE)
	@$< $(if $(ENGLISH),--english $(ENGLISH)) || [ $$? = 1 ]

# The library

$(OUT)/options: FORCE
	@mkdir -p $(@D)
	@echo '$(FEATURES) $(PROFILE)' | cmp -s - $@ || echo '$(FEATURES) $(PROFILE)' >$@

$(RAW): Cargo.toml Cargo.lock build.rs cmake/flags.mk $(shell find src -name '*.rs') $(OUT)/options
	$(if $(BUILD_STD),RUSTC_BOOTSTRAP=1 )MAKEFLAGS= $(CARGO) $(CARGO_FLAGS) --profile $(PROFILE) \
	    --features $(FEATURES) --target $(TRIPLE) --target-dir $(BUILD)/cargo \
	    $(if $(BUILD_STD),-Zbuild-std=core$(COMMA)alloc) -- $(RUSTC_FLAGS) >$(OUT)/from_cargo.json
	@archive=$$(sed -nE 's/.*"([^"]*word_ladder\.(a|lib))".*/\1/p' $(OUT)/from_cargo.json | sed 's|\\\\|/|g'); \
	    [ -s "$$archive" ] || { echo 'Cargo built no archive for $(TRIPLE)' >&2; exit 1; }; cp "$$archive" $@

ifeq ($(call target_is,$(NOT_ELF_TARGETS)),)
$(STATIC): $(RAW) include/word_ladder.h
	@echo 'prelink $@'
	@$(PARTIAL_LD) $(PARTIAL_LD_FLAGS) $(addprefix -u ,$(EXPORTS)) -o $(OUT)/word_ladder.o $<
	@set -f; $(OBJCOPY) $(OBJCOPY_FLAGS) $(OUT)/word_ladder.o
	@rm -f $@
	$(AR) rcs $@ $(OUT)/word_ladder.o
else
$(STATIC): $(RAW)
	cp $< $@
endif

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
SHIPPED = examples/words/shipped.h $(patsubst %,$(OUT)/shipped_%.o,$(SHIPPED_LISTS))

# As numbers, since MSVC takes no string literal that long.
$(OUT)/shipped_%.o: examples/words/%.txt
	@mkdir -p $(@D)
	@{ echo '#include <stddef.h>'; echo 'const char shipped_$*[] = {'; od -An -v -tu1 $< | sed -E 's/[0-9]+/&,/g'; \
	   echo '}; const size_t shipped_$*_size = sizeof shipped_$*;'; } | $(CC) $(CFLAGS) -x c -c -o $@ -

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

define place_all
$(call place,755,$(BINDIR),$(TOOL))
$(call place,755,$(SHARED_DIR),$(SHARED))
$(call place,644,$(LIBDIR),$(STATIC) $(addprefix $(OUT)/,$(IMPORT_NAME)))
$(call place,644,$(INCLUDEDIR),include/word_ladder.h include/word_ladder.hpp)
$(call place,644,$(DOCDIR),LICENSE-MIT LICENSE-APACHE examples/words/COPYRIGHT)
$(call place,644,$(PKGCONFIGDIR),$(OUT)/word_ladder.pc)
$(call place,644,$(PACKAGE_DIR),cmake/word_ladderImage.cmake $(OUT)/word_ladderConfig.cmake $(OUT)/word_ladderConfigVersion.cmake)
endef

install: $(STATIC) $(SHARED) $(TOOL)
	@cmake/fill_templates.sh $(OUT) $(VERSION) "$$($(RUSTC) --print cfg --target $(TRIPLE))" "$(PREFIX)" \
	    "$(LIBDIR)" "$(INCLUDEDIR)" "$(BINDIR)/$(notdir $(TOOL))" "$(SHARED_DIR)/$(SHARED_NAME)" \
	    $(notdir $(STATIC)) $(IMPORT_NAME)
	$(place_all)
	for link in $(SHARED_LINKS); do ln -sf $(SHARED_NAME) "$(DESTDIR)$(LIBDIR)/$$link"; done

uninstall: UNINSTALL = yes
uninstall:
	$(place_all)
	for link in $(SHARED_LINKS); do rm -f "$(DESTDIR)$(LIBDIR)/$$link"; done
	for dir in "$(DESTDIR)$(PACKAGE_DIR)" "$(DESTDIR)$(DOCDIR)"; do [ ! -d "$$dir" ] || rmdir "$$dir" || true; done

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
