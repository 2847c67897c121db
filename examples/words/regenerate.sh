#!/bin/sh
# Makes the shipped lists again from Debian's wamerican and scowl packages, and from the
# frequencies that .ci/setup fetches.
set -eu
export LC_ALL=C
cd "$(dirname "$0")"
dict=/usr/share/dict
frequencies=${XDG_CACHE_HOME:-$HOME/.cache}/word-ladder/frequency_dictionary_en_82_765.txt
for list in $dict/american-english $dict/scowl/english-words.10 "$frequencies"; do
    [ -r "$list" ] || { echo "$list is missing: run .ci/setup" >&2; exit 1; }
done

words=words.txt
listed() { grep -axFf "$words"; }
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
        { print }' "$words" -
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

# The second edition

# Gives each word, and the forms that regular endings would make of it.
inflected() {
    awk '{ stem = $0; print; print stem "s" }
        /(s|x|ch|sh)$/ { print stem "es" }
        /[^aeiou]y$/ { sub(/y$/, "", stem); print stem "ies"; print stem "ied"; next }
        /e$/ { sub(/e$/, "", stem) }
        /^[^aeiou]*[aeiou][^aeiouwxy]$/ { stem = stem substr(stem, length(stem)) }
        { print stem "ed"; print stem "ing" }' "$1"
}
most_frequent() { head -n "$1" "$frequencies" | cut -d ' ' -f 1; }
scowl() { for number in $2; do cat "$dict/scowl/$1-words.$number"; done; }

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cat slurs.txt choices_2/slurs.txt >"$scratch/slurs"
most_frequent 45000 >"$scratch/frequent"
{
    scowl british '10 20 35 40 50'
    grep -av "'" $dict/american-english | sed 's/é/e/g; s/è/e/g; s/ê/e/g; s/â/a/g; s/ñ/n/g; s/ç/c/g; s/û/u/g'
    scowl english '55 60' | grep -axE '.{2,6}' | grep -axFf "$scratch/frequent"
    cat choices_2/modern.txt
} | grep -axE '[a-z]{2,}' | without words.txt | without "$scratch/slurs" | sort -u >added_2.txt
words=$scratch/words
cat words.txt added_2.txt >"$words"

{ inflected choices_2/grim.txt; inflected offensive.txt | grep -xFf added_2.txt; } | listed |
    without hidden.txt | sort -u >hidden_2.txt
cat hidden.txt hidden_2.txt >"$scratch/hidden"

most_frequent 30000 >"$scratch/frequent"
{ cat choices_2/not-common.txt; sed 's/$/s/' choices_2/not-common.txt; } >"$scratch/not-common"
{
    { size 10; size 20; size 35; } | grep -xFf "$scratch/frequent" | grep '...'
    size 10 | grep -x '..\?'
    cat choices_2/more-common.txt more-ends.txt
} | listed | without "$scratch/not-common" | without "$scratch/hidden" | sort -u >common_2.txt

# A common word that is too new or too homely to be frequent comes after those that are.
{ most_frequent 30000; cat common_2.txt; } | listed | awk '!seen[$0]++' >ranks_2.txt

{ grep '...' common_2.txt | uninflected | without not-ends.txt; grep -xFf common_2.txt more-ends.txt; } |
    without choices_2/not-ends.txt | sort -u >ends_2.txt
