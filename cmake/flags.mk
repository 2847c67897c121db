# What the Makefile and CMakeLists.txt both need. CMake reads only plain `NAME = words` lines.

# Targets with one of these in their name get only the static library, built for size.
BARE_TARGETS = -none -unknown-unknown

C_WARNINGS = -Wall -Wextra -Wpedantic -Wconversion
NOTICES = LICENSE-MIT LICENSE-APACHE THIRD-PARTY-NOTICES.txt src/english/COPYRIGHT
