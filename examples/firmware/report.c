#include "report.h"

static void print_number(uint64_t number) {
    char digits[21], *first = digits + 20;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    board_print(first);
}

void print_count(const char *label, uint64_t count) {
    board_print(label);
    board_print(" ");
    print_number(count);
    board_print("\n");
}

void print_words(const char *label, const char *const *words, size_t count) {
    board_print(label);
    for (size_t i = 0; i < count; i++) {
        board_print(" ");
        board_print(words[i]);
    }
    board_print("\n");
}

void print_measure(const char *label, uint64_t bytes) {
    board_print("# ");
    print_count(label, bytes);
}

word_ladder_status end_call(const char *name, word_ladder_status status) {
    board_cost cost = board_stop_measuring();
    if (cost.instructions > 0) {
        board_print("#\t");
        board_print(name);
        board_print("\t");
        print_number(cost.instructions);
        board_print("\t");
        print_number(cost.stack_bytes);
        board_print("\n");
    }
    if (status < 0) {
        const char *text = word_ladder_status_text(status);
        print_words(name, &text, 1);
    }
    return status;
}
