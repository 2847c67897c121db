#!/bin/sh
# Makes the shipped lists again from Debian's wamerican and scowl packages.
set -eu
export LC_ALL=C
cd "$(dirname "$0")"
dict=/usr/share/dict
for list in $dict/american-english $dict/scowl/english-words.10; do
    [ -r "$list" ] || { echo "$list is missing: install wamerican and scowl" >&2; exit 1; }
done

listed() { grep -axFf words.txt; }
without() { grep -vxFf "$1"; }
size() { cat "$dict/scowl/english-words.$1" "$dict/scowl/american-words.$1" | listed; }

# Drops each word that is a listed word with a regular ending: cats, tried, hopping, later.
uninflected() {
    awk 'function from(ending, stem) {
            if (word !~ ending "$") return 0
            stem = substr(word, 1, length(word) - length(ending))
            if (length(stem) < 2) return 0
            if (stem in known) return 1
            if (ending == "s") return 0
            if (stem "e" in known) return 1
            if (stem ~ /i$/ && substr(stem, 1, length(stem) - 1) "y" in known) return 1
            return substr(stem, length(stem)) == substr(stem, length(stem) - 1, 1) &&
                substr(stem, 1, length(stem) - 1) in known
        }
        NR == FNR { known[$0]; next }
        { word = $0 }
        word !~ /ss$/ && (from("s") || from("es")) || from("ed") || from("ing") { next }
        from("est") && substr(word, 1, length(word) - 2) "r" in known { next }
        from("er") && substr(word, 1, length(word) - 1) "st" in known { next }
        { print }' words.txt -
}

grep -axE '[a-z]+' $dict/american-english | without slurs.txt | sort -u >words.txt
{ size 10; size 20; } | without not-for-family-games.txt | sort -u >common.txt

cat $dict/scowl/english-abbreviations.[1-5]0 $dict/scowl/english-abbreviations.35 \
    $dict/scowl/special-roman-numerals.35 abbreviations.txt offensive.txt |
    listed | without not-abbreviations.txt | sort -u >hidden.txt

# Within a size, words of one length lie together, so that their ranks differ little.
for number in 10 20 35 40; do
    size $number | awk '{ print length, $0 }' | sort -k1,1n -k2 | cut -d ' ' -f 2
done | awk '!seen[$0]++' >ranks.txt

grep '...' common.txt | uninflected | without not-ends.txt | cat - more-ends.txt |
    without hidden.txt | sort -u >ends.txt
