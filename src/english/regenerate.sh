#!/bin/sh
# Makes the English lists and their image again, from Debian's wamerican and scowl packages and
# from the frequencies that .ci/setup fetches. README.md says what each file is.
set -eu
export LC_ALL=C
cd "$(dirname "$0")"
dict=/usr/share/dict
frequencies=${XDG_CACHE_HOME:-$HOME/.cache}/word-ladder/frequency_dictionary_en_82_765.txt
for list in $dict/american-english $dict/scowl/english-words.10 "$frequencies"; do
    [ -r "$list" ] || { echo "$list is missing: run .ci/setup" >&2; exit 1; }
done
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

within() { grep -axFf "$1"; }
without() { grep -vxFf "$1"; }
most_frequent() { head -n "$1" "$frequencies" | cut -d ' ' -f 1; }
scowl() { for number in $2; do cat "$dict/scowl/$1-words.$number"; done; }
american() { scowl english "$1"; scowl american "$1"; }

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

# Gives each word, and the forms that regular endings would make of it.
inflected() {
    awk '{ stem = $0; print; print stem "s" }
        /(s|x|ch|sh)$/ { print stem "es" }
        /[^aeiou]y$/ { sub(/y$/, "", stem); print stem "ies"; print stem "ied"; next }
        /e$/ { sub(/e$/, "", stem) }
        /^[^aeiou]*[aeiou][^aeiouwxy]$/ { stem = stem substr(stem, length(stem)) }
        { print stem "ed"; print stem "ing" }' "$1"
}

# The words

grep -axE '[a-z]+' $dict/american-english >"$scratch/american"
most_frequent 45000 >"$scratch/frequent"
{
    scowl british '10 20 35 40 50'
    grep -av "'" $dict/american-english | sed 's/é/e/g; s/è/e/g; s/ê/e/g; s/â/a/g; s/ñ/n/g; s/ç/c/g; s/û/u/g'
    scowl english '55 60' | grep -axE '.{2,6}' | within "$scratch/frequent"
    cat choices/modern.txt
} | grep -axE '[a-z]{2,}' | sort -u - "$scratch/american" | without choices/slurs.txt >words.txt

# The marks

{
    cat $dict/scowl/english-abbreviations.[1-5]0 $dict/scowl/english-abbreviations.35 \
        $dict/scowl/special-roman-numerals.35 choices/abbreviations.txt |
        within "$scratch/american" | without choices/not-abbreviations.txt
    inflected choices/grim.txt
    cat choices/crude.txt choices/rare-offensive.txt
} | within words.txt | sort -u >hidden.txt

most_frequent 30000 >"$scratch/frequent"
{ cat choices/not-common.txt; sed 's/$/s/' choices/not-common.txt; } >"$scratch/not-common"
{
    american '10 20 35' | within "$scratch/frequent" | grep '...'
    american 10 | grep -ax '..\?'
    cat choices/more-common.txt choices/more-ends.txt
} | within words.txt | without "$scratch/not-common" | without hidden.txt | sort -u >common.txt

# A common word that is too new or too homely to be frequent comes after those that are.
cat "$scratch/frequent" common.txt | within words.txt | awk '!seen[$0]++' >ranks.txt

{ grep '...' common.txt | uninflected; within common.txt <choices/more-ends.txt; } |
    without choices/not-ends.txt | sort -u >ends.txt

# Each comes in three cases, so that it is also found in a list whose case is kept.
sort -u choices/crude.txt choices/slurs.txt choices/rare-offensive.txt |
    awk '{ print; print toupper(substr($0, 1, 1)) substr($0, 2); print toupper($0) }' >offensive.txt

cargo run -q --features cli -- compile -o english.img \
    --words words.txt --common common.txt --hidden hidden.txt --ranks ranks.txt --ends ends.txt
