#!/bin/sh
# Prints what the firmware measured, and fails if a figure is past its budget.
# Usage: budgets.sh FIRMWARE_BUILD_DIR TOOL [KNUTH_WORDS]
set -eu
dir=$1 tool=$2 knuth=${3:-}
over=0

hold() { # NAME FIGURE BUDGET
    if [ "$2" -gt 0 ] && [ "$2" -le "$3" ]; then verdict=within; else verdict=OVER over=1; fi
    printf '  %-44s %8d  %s %d\n' "$1" "$2" $verdict "$3"
}
library_size() { size -A "$dir/$1.elf" | awk '$1 == ".word_ladder" { print $2 }'; }
most() { # RUN COLUMN [CALLS]: the instructions are in column 3, and the stack in 4
    awk -F '\t' -v column="$2" -v calls="${3:-.}" \
        '$1 == "#" && $2 ~ calls && $column > most { most = $column } END { print most + 0 }' "$dir/$1.log"
}
constant() { awk -v name="WORDS_$2" '$2 == name { print $3 }' "$1"; }

for run in badge-costs m3 m0 m3-moves m3-letters m3-one-shot; do
    printf '\n%-30s %12s %6s\n' "$run, the most for each call" instructions stack
    awk -F '\t' '$1 == "#" {
        if (!($2 in most)) order[n++] = $2
        if ($3 > most[$2]) most[$2] = $3
        if ($4 > stack[$2]) stack[$2] = $4
    } END { for (i = 0; i < n; i++) printf "  %-28s %12d %6d\n", order[i], most[order[i]], stack[order[i]] }' "$dir/$run.log"
done

printf '\nbytes\n'
for run in badge m4f m33 m0 riscv m3-moves m3-letters m3-one-shot; do
    printf '  %-44s %8d\n' "our code in the $run firmware" "$(library_size $run)"
done
hold "the badge's small image" "$(constant "$dir/badge_words.h" SIZE)" 14000
hold "  with its calendar, its program and our code" "$(size "$dir/badge.elf" | awk 'NR == 2 { print $1 + $2 }')" 28672
hold "  all its RAM, with the deepest stack" "$(awk '$2 == "ram" { print $3 }' "$dir/badge.log")" 3968
header=$dir/words_image.h
printf '  %-44s %8d\n' "the five-letter image with links" "$(constant "$header" SIZE)" \
    "  its solver buffer" "$(constant "$header" SOLVER_BUFFER_SIZE)"
hold "  its small solver buffer" "$(constant "$header" SMALL_SOLVER_BUFFER_SIZE)" 10240
hold "our code in the heap-free m3 firmware" "$(library_size m3)" 30720
hold "a trusting open, a small solver and a length" "$(library_size only-solver-length)" 14336
hold "the one-shot length" "$(library_size only-length)" 14336
hold "  with all paths" "$(library_size only-all-paths)" 20480
hold "  its heap, for the five-letter words" "$(awk '$2 == "heap" { print $3 }' "$dir/m3-one-shot.log")" 98304
hold "  its stack" "$(most m3-one-shot 4)" 1024
hold "stack of any call on the m3" "$(most m3 4)" 1024
hold "stack of any call on the m4f" "$(most m4f 4)" 1024
hold "stack of any call on the m33" "$(most m33 4)" 1024
hold "stack of any call of the badge" "$(most badge-costs 4)" 640
hold "stack of any call on the m0" "$(most m0 4)" 1024
if [ -n "$knuth" ]; then
    "$tool" compile --words "$knuth" --c-array words -o "$dir/knuth.h" 2>/dev/null
    hold "image of Knuth's words" "$(constant "$dir/knuth.h" SIZE)" 131072
    hold "  its solver buffer" "$(constant "$dir/knuth.h" SOLVER_BUFFER_SIZE)" 98304
    hold "  its small solver buffer" "$(constant "$dir/knuth.h" SMALL_SOLVER_BUFFER_SIZE)" 10240
else
    echo "  Knuth's words were not measured: set KNUTH_WORDS to a copy of sgb-words.txt"
fi

printf '\ninstructions on the m0\n'
hold "the badge's checked open" "$(most badge-costs 3 '^open')" 250000
hold "  a new game, a move or a hint in its year" "$(most badge-costs 3 '^(new game|play|to go|hint)$')" 1000000
hold "  a hint between the worst pair" "$(most badge-costs 3 'worst')" 30000000
hold "the trusting open" "$(most m0 3 '^open')" 1500000
hold "a five-step puzzle" "$(most m0 3 '^puzzle$')" 600000
hold "a five-step hint" "$(most m0 3 '^hints$')" 150000
hold "the worst search or hint" "$(most m0 3 'worst')" 1500000
exit $over
