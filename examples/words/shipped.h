/* The shipped word lists as text. The build generates the definitions. */
#ifndef SHIPPED_H
#define SHIPPED_H

#include <word_ladder.h>

#define SHIPPED(name)                                                                              \
    extern const char shipped_##name[];                                                            \
    extern const size_t shipped_##name##_size
SHIPPED(words);
SHIPPED(common);
SHIPPED(hidden);
SHIPPED(ranks);
SHIPPED(ends);
SHIPPED(added_2);
SHIPPED(common_2);
SHIPPED(hidden_2);
SHIPPED(ranks_2);
SHIPPED(ends_2);

/* Replaces `*dict`, which was read from shipped_words, with edition 1 or 2 and all its marks. */
static inline word_ladder_status make_english_edition(word_ladder_dict **dict, int edition) {
    const struct {
        int edition; /* 0 for both */
        word_ladder_edit edit;
        const char *text;
        size_t size;
    } lists[] = {
        {2, WORD_LADDER_EDIT_ADD, shipped_added_2, shipped_added_2_size},
        {0, WORD_LADDER_EDIT_HIDDEN, shipped_hidden, shipped_hidden_size},
        {1, WORD_LADDER_EDIT_COMMON, shipped_common, shipped_common_size},
        {1, WORD_LADDER_EDIT_RANKS, shipped_ranks, shipped_ranks_size},
        {1, WORD_LADDER_EDIT_ENDS, shipped_ends, shipped_ends_size},
        {2, WORD_LADDER_EDIT_HIDE, shipped_hidden_2, shipped_hidden_2_size},
        {2, WORD_LADDER_EDIT_COMMON, shipped_common_2, shipped_common_2_size},
        {2, WORD_LADDER_EDIT_RANKS, shipped_ranks_2, shipped_ranks_2_size},
        {2, WORD_LADDER_EDIT_ENDS, shipped_ends_2, shipped_ends_2_size},
    };
    word_ladder_status status = WORD_LADDER_OK;
    for (size_t i = 0; i < sizeof lists / sizeof *lists && status == WORD_LADDER_OK; i++) {
        if (lists[i].edition != 0 && lists[i].edition != edition)
            continue;
        word_ladder_dict *source = *dict;
        status = word_ladder_dict_with_edit_text(source, lists[i].edit, lists[i].text,
                                                 lists[i].size, NULL, NULL, dict);
        word_ladder_dict_free(source);
    }
    return status;
}

#endif
