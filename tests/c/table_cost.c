/* Asks a table for 1,000 lengths, so that .ci/run can count the instructions of one. */
#include <word_ladder.h>

enum { WORDS = 1000 };

int main(void) {
    static char spelled[WORDS][6];
    const char *words[WORDS];
    for (int i = 0; i < WORDS; i++) {
        for (int at = 0, rest = i; at < 5; at++, rest /= 4)
            spelled[i][at] = (char)('a' + rest % 4);
        words[i] = spelled[i];
    }
    word_ladder_dict *plain, *dict;
    word_ladder_solver *solver;
    if (word_ladder_dict_from_words(words, WORDS, 0, &plain) ||
        word_ladder_dict_with_distance_table(plain, SIZE_MAX, &dict) ||
        word_ladder_solver_new(dict, &solver))
        return 1;
    size_t length;
    for (int i = 0; i < WORDS; i++)
        if (word_ladder_solver_length(solver, words[i], words[i * 7 % WORDS], 0, &length))
            return 1;
    return 0;
}
