#!/bin/sh
# Makes words.txt and common.txt again from Debian's wamerican and scowl packages.
set -eu
export LC_ALL=C
cd "$(dirname "$0")"
dict=/usr/share/dict
for list in $dict/american-english $dict/scowl/english-words.10; do
    [ -r "$list" ] || { echo "$list is missing: install wamerican and scowl" >&2; exit 1; }
done

grep -axE '[a-z]+' $dict/american-english | grep -vxFf slurs.txt | sort -u >words.txt
cat $dict/scowl/english-words.[12]0 $dict/scowl/american-words.[12]0 |
    grep -axFf words.txt | grep -vxFf not-for-family-games.txt | sort -u >common.txt
