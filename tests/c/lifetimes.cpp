// Uses of the C++ header that look right, and so must be. They run under the sanitizers.
#include <word_ladder.hpp>

#include <algorithm>
#include <cassert>
#include <iostream>
#include <ranges>

namespace wl = word_ladder;

static const std::vector<std::string> words = {"hot", "dot", "dog", "lot", "log"};

static void a_solver_and_a_series_keep_their_dictionary() {
    auto dictionary = std::make_unique<wl::dictionary>(wl::dictionary::from_words(words));
    wl::solver solver(*dictionary);
    word_ladder_series_options options{};
    options.min_steps = 2;
    wl::series series(*dictionary, options);
    *dictionary = dictionary->with_edit_words(WORD_LADDER_EDIT_COMMON, {"lot"});
    assert(solver.search("hit", "cog").familiar()[2] == "dot");
    dictionary.reset();
    assert(solver.length("hit", "cog") == 5 && series.next()->start.size() == 3);
}

static void a_dictionary_may_own_its_image() {
    auto dictionary = wl::dictionary::from_image(wl::dictionary::from_words(words).image());
    wl::solver solver(dictionary);
    dictionary = wl::dictionary::from_image(dictionary.image());
    assert(solver.length("hit", "cog") == 5 && dictionary.contains("dog"));
}

static void an_iterator_outlives_its_search_and_its_solver() {
    auto dictionary = wl::dictionary::from_words(words);
    auto solver = std::make_unique<wl::solver>(dictionary);
    auto at = solver->search("hit", "cog").begin();
    solver.reset();
    assert((*++at)[2] == "lot" && at->front() == "hit");
    assert(++at == wl::search_result::iterator());
}

static void begin_loses_no_path() {
    auto dictionary = wl::dictionary::from_words(words);
    wl::solver solver(dictionary);
    auto search = solver.search("hit", "cog");
    std::string seen;
    // A loop that stops early is taken up after the last path that it read.
    while (search.begin() != search.end())
        for (auto &path : search) {
            seen += path[2];
            break;
        }
    assert(seen == "dotlot");
}

static void all_the_paths_can_be_walked_twice() {
    auto dictionary = wl::dictionary::from_words(words);
    wl::solver solver(dictionary);
    auto paths = solver.search("hit", "cog").all();
    static_assert(std::ranges::forward_range<decltype(paths)>);
    std::vector<wl::path> first(paths.begin(), paths.end()), again(paths.begin(), paths.end());
    assert(first.size() == 2 && first == again && first[1][2] == "lot" && paths.size() == 2);
}

static void words_may_come_from_a_view() {
    auto is_kept = [](const std::string &word) { return word[0] != 'd'; };
    const auto view = words | std::views::filter(is_kept);
    assert(wl::dictionary::from_words(view).word_count() == 3);
    assert(wl::length("hit", "cog", std::vector(words) | std::views::filter(is_kept)) == 5);
}

static void a_search_through_the_c_handle_leaves_no_null_word() {
    auto dictionary = wl::dictionary::from_words(words);
    wl::solver solver(dictionary);
    for (auto [older_end, newer_end] : {std::pair{"cog", "hot"}, {"hot", "cog"}, {"zzz", "cog"}}) {
        auto older = solver.search("hit", older_end);
        std::size_t length;
        std::uint64_t count;
        word_ladder_solver_search(solver.get(), "hit", newer_end, 0, &length, &count);
        try {
            older.familiar();
            assert(false);
        } catch (const wl::error &error) {
            assert(error.status() == WORD_LADDER_ERR_NO_SEARCH);
        }
    }
}

static void a_game_keeps_its_dictionary() {
    auto game = wl::game::between(wl::dictionary::from_words(words).without_links(), "hot", "log");
    assert(game->play("dog") == WORD_LADDER_FAULT_NOT_ONE_LETTER && !game->undo());
    assert(game->play(std::string("lot\0", 4)) == WORD_LADDER_FAULT_NOT_A_WORD);
    while (auto hint = game->hint())
        assert(game->play(*hint) == WORD_LADDER_FAULT_NONE);
    assert(game->to_go() == 0u && game->steps() == game->par() && game->words()[1] == "lot");
    assert(game->words() == game->solution());

    wl::path saved = game->words();
    auto restored = wl::game::between(wl::dictionary::from_words(words), saved[0], game->end());
    for (std::size_t i = 1; i < saved.size(); i++)
        restored->play(saved[i]);
    assert(restored->words() == saved && restored->end() == "log");
    assert(!wl::game::between(wl::dictionary::english(), "cold", "envy"));
}

int main() {
    a_game_keeps_its_dictionary();
    a_search_through_the_c_handle_leaves_no_null_word();
    a_solver_and_a_series_keep_their_dictionary();
    a_dictionary_may_own_its_image();
    an_iterator_outlives_its_search_and_its_solver();
    begin_loses_no_path();
    all_the_paths_can_be_walked_twice();
    words_may_come_from_a_view();
    std::cout << "ok\n";
}
