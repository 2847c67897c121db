#include <stdio.h>
#include <word_ladder.h>

int main(void) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log"};
    size_t length;
    word_ladder_paths *paths;

    word_ladder_status status = word_ladder_length("hit", "cog", words, 5, 0, &length);
    if (status == WORD_LADDER_OK)
        status = word_ladder_all_paths("hit", "cog", words, 5, 0, &paths);
    if (status != WORD_LADDER_OK) {
        fprintf(stderr, "%s\n", word_ladder_status_text(status));
        return 1;
    }

    printf("length %zu\n", length);
    for (size_t path = 0; path < word_ladder_paths_count(paths); path++)
        for (size_t i = 0; i < length; i++)
            printf("%s%c", word_ladder_paths_word(paths, path, i), i + 1 < length ? ' ' : '\n');
    word_ladder_paths_free(paths);
    return 0;
}
