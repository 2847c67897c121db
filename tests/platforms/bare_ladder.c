/* Solves a ladder with no C headers of the platform, so that it links with no SDK. */
#include <word_ladder.h>

int main(void) {
    static const char *const words[] = {"hot", "dot", "dog", "lot", "log"};
    size_t length = 0;
    word_ladder_paths *paths;
    if (word_ladder_length("hit", "cog", words, 5, 0, &length) != WORD_LADDER_OK ||
        word_ladder_all_paths("hit", "cog", words, 5, 0, &paths) != WORD_LADDER_OK)
        return 1;
    size_t count = word_ladder_paths_count(paths);
    word_ladder_paths_free(paths);
    return (int)(10 * length + count);
}

#ifdef _WIN32
void exit(int status);
void mainCRTStartup(void) { exit(main()); }
#endif
