# What the Makefile and CMakeLists.txt both need. CMake reads only plain `NAME = words` lines.

# Cargo lists what it built on standard output, which is how the archive is found.
CARGO_FLAGS = rustc --lib --crate-type staticlib --no-default-features --message-format=json-render-diagnostics
RUSTC_FLAGS = --cfg word_ladder_runtime

# Targets with one of these in their name are built for size, with the classic game alone.
BARE_TARGETS = -none -unknown-unknown
BARE_PROFILE = c-small
HOSTED_PROFILE = c

# Cargo's ELF archive also exports the compiler's helper functions, which would displace the host's
# libm and clash with another Rust library. Linking it into one object lets us hide them. Other
# formats get the archive as it is.
NOT_ELF_TARGETS = wasm -apple- -windows-
PARTIAL_LD_FLAGS = -r --gc-sections --unique
OBJCOPY_FLAGS = --strip-debug -R .llvmbc -R .llvmcmd --wildcard -G word_ladder_*

C_WARNINGS = -Wall -Wextra -Wpedantic -Wconversion
SHIPPED_LISTS = words common hidden ranks ends added_2 common_2 hidden_2 ranks_2 ends_2
