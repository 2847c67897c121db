// Uses the public items of word_ladder.hpp.
#include <word_ladder.hpp>

#include <algorithm>
#include <cassert>
#include <iostream>
#include <list>
#include <set>

namespace wl = word_ladder;
using namespace std::literals;
using strings = std::vector<std::string>;

template <class T>
constexpr bool is_move_only =
    std::is_nothrow_move_constructible_v<T> && std::is_nothrow_move_assignable_v<T> &&
    !std::is_copy_constructible_v<T>;
static_assert(is_move_only<wl::dictionary> && is_move_only<wl::solver>);
static_assert(!std::is_constructible_v<wl::solver, wl::dictionary>, "it would dangle");
static_assert(std::is_base_of_v<std::runtime_error, wl::error> &&
              std::is_base_of_v<wl::error, wl::text_error>);

template <class Call> static word_ladder_status status_of(Call call) {
    try {
        call();
    } catch (const wl::error &error) {
        return error.status();
    }
    return WORD_LADDER_OK;
}

static const strings words = {"hot", "dot", "dog", "lot", "log"};

static void one_shot() {
    const char *array[] = {"cot"}, *with_null[] = {nullptr};
    assert(wl::length("hit", "cog", words) == 5);
    assert(wl::length("hit", "cog", words, WORD_LADDER_END_MUST_BE_LISTED) == 0);
    assert(wl::length("cat", "dot", {"", "cot"}) == 3 && wl::length("cat", "dot", array) == 3);
    assert(wl::length("cat", "dot", std::set<std::string>{"cot"}) == 3);
    assert(wl::length("cats"sv.substr(0, 3), "dot", std::list{"cots"sv.substr(0, 3)}) == 3);
    std::vector<strings> paths = wl::all_paths("hit", "cog", words);
    assert((paths == std::vector<strings>{{"hit", "hot", "dot", "dog", "cog"},
                                          {"hit", "hot", "lot", "log", "cog"}}));
    assert(wl::all_paths("hit", "cog", {}).empty());
    assert(status_of([] { wl::length("at", "cog", words); }) == WORD_LADDER_ERR_LENGTH_MISMATCH);
    assert(status_of([] { wl::length("cat", "dot", {"cot\0s"sv}); }) ==
           WORD_LADDER_ERR_INVALID_WORD);
    assert(status_of([&] { wl::length("cat", "dot", with_null); }) ==
           WORD_LADDER_ERR_NULL_ARGUMENT);
}

static void dictionaries() {
    word_ladder_text_report report;
    auto dictionary = wl::dictionary::from_text("Cat\ncot\nat\n", WORD_LADDER_KEEP_CASE, &report);
    assert(report.words == 3 && dictionary.word_count() == 3 && dictionary.get());
    assert(dictionary.word(0) == "at" && dictionary.word(3).empty());
    assert(dictionary.contains("Cat") && !dictionary.contains("cot\0s"sv));
    std::vector<unsigned char> image =
        dictionary.with_edit_text(WORD_LADDER_EDIT_COMMON, "cot", {}, &report)
            .with_lengths({3})
            .image();
    dictionary = wl::dictionary::from_image(image.data(), image.size());
    assert(dictionary.is_common("cot") && !dictionary.is_common("Cat") &&
           !dictionary.contains("at"));
    try {
        wl::dictionary::from_text("cat\n\xF1");
        assert(false);
    } catch (const wl::text_error &error) {
        assert(error.status() == WORD_LADDER_ERR_BAD_ENCODING && error.line() == 2);
        assert(error.cause() == WORD_LADDER_CAUSE_NOT_UTF8 &&
               std::string(error.what()).find("line 2") == 0);
    }
}

static void searching(const wl::dictionary &dictionary) {
    wl::solver first(dictionary);
    wl::search_result search = first.search("hit", "cog");
    wl::solver solver = std::move(first);
    assert(search.length() == 5 && search.count() == 2 && solver.get());
    assert(search.nth(0)[2] == "dot" && search.nth(2).empty() && search.familiar()[2] == "lot");
    assert(search.dot().find("\"hot\" -> \"lot\"") != std::string::npos);
    wl::search_result::iterator at = search.begin();
    assert(at->size() == 5 && (*at++)[2] == "dot" && (*at)[2] == "lot" && ++at == search.end());

    wl::search_result again = solver.search("hit", "cog");
    std::vector<wl::path> paths(again.begin(), again.end());
    assert(paths.size() == 2 && solver.length(paths[0].back(), paths[0].front()) == 5);
    assert(status_of([&] { again.nth(0); }) == WORD_LADDER_ERR_NO_SEARCH);
    for (const wl::path &path : solver.search("hit", "cog", WORD_LADDER_END_MUST_BE_LISTED))
        assert(path.empty() && false);
    assert(status_of([&] { search.familiar(); }) == WORD_LADDER_ERR_NO_SEARCH);
}

static void playing(const wl::dictionary &dictionary) {
    wl::solver solver(dictionary);
    std::optional<wl::hints_result> hints = solver.hints("hot", "cog");
    assert((hints->steps == 3 && hints->words == strings{"lot", "dot"}));
    solver.avoid({"dot", "lot"});
    assert(!solver.hints("hot", "cog") && solver.length("hot", "cog") == 0);
    solver.avoid({});
    assert(solver.check({"hot", "dot", "lot"}).par == 1);
    assert(solver.check(strings{"hot", "dog"}).fault == WORD_LADDER_FAULT_NOT_ONE_LETTER);
    std::optional<wl::puzzle_result> puzzle = solver.puzzle(3, 1, 42);
    assert(std::min(puzzle->start, puzzle->end) == "log" && !solver.puzzle(3, 2, 42));

    assert((solver.neighbours("cog") == std::vector{"dog"sv, "log"sv}));
    assert(solver.stats().edges == 6 && solver.stats(4).words == 0);
    std::optional<wl::longest_result> longest = solver.longest();
    assert(longest->steps == 2 && longest->start < longest->end && !solver.longest(4));
    assert(status_of([&] { solver.longest(3, [](size_t, size_t) { return false; }); }) ==
           WORD_LADDER_ERR_CANCELLED);
    auto throws = [](size_t, size_t) -> bool { throw wl::error(WORD_LADDER_ERR_NO_WORDS); };
    assert(status_of([&] { solver.longest(3, throws); }) == WORD_LADDER_ERR_NO_WORDS);
}

static void in_a_buffer() {
    std::vector<unsigned char> image = wl::dictionary::from_words(words).image();
    auto dictionary = wl::dictionary::from_image(image.data(), image.size());
    std::vector<char> buffer(wl::solver::small_buffer_size(dictionary));
    assert(wl::solver(dictionary, buffer.data(), buffer.size()).length("hit", "cog") == 5);
}

static void marks_and_series() {
    auto plain = wl::dictionary::from_words(words);
    auto marked = plain.with_edit_words(WORD_LADDER_EDIT_HIDDEN, {"dog"}).with_edit_words(WORD_LADDER_EDIT_RANKS, {"log", "lot"});
    assert(marked.is_hidden("dog") && marked.rank("lot") == 2 && marked.rank("cog") == 0);
    assert(plain.with_edit_text(WORD_LADDER_EDIT_HIDDEN, "dot").is_hidden("dot"));
    assert(plain.with_edit_text(WORD_LADDER_EDIT_RANKS, "lot\ndot").rank("dot") == 2);

    wl::solver solver(marked);
    assert(solver.search("hit", "cog").difficulty() == 81);
    assert(solver.obstacle("dot", "log") == WORD_LADDER_OBSTACLE_NONE);
    assert(solver.obstacle("hot", "dug") == WORD_LADDER_OBSTACLE_HIDDEN);
    assert(solver.distances("hit").at("log") == 3 && solver.steps_to("dog") == 3u);
    assert(!solver.steps_to("cog"));

    word_ladder_series_options options{};
    options.min_steps = 2;
    wl::series series(plain, options);
    assert(series.pool_size() == 4);
    series.add_used("dog", "lot");
    series.add_used("log", "hot");
    assert(status_of([&] { series.add_used_text("log"); }) == WORD_LADDER_ERR_UNSUPPORTED_FORMAT);
    assert(status_of([&] { series.pool_size([](size_t, size_t) { return false; }); }) ==
           WORD_LADDER_ERR_CANCELLED);
    std::optional<wl::graded_puzzle> puzzle = series.next();
    assert(puzzle->steps == 2 && puzzle->solutions > 0 && puzzle->difficulty > 0);
    assert(puzzle->ladder.front() == puzzle->start && puzzle->ladder.back() == puzzle->end);
    assert(series.write(9, WORD_LADDER_FORMAT_JSON).find("\"steps\": 2") != std::string::npos);
    assert(!series.next() && series.get());
}

static void moves_and_spelling() {
    word_ladder_list_options options{};
    options.spell = "ß=ss";
    auto dictionary =
        wl::dictionary::from_text_with("maß", options).with_moves(WORD_LADDER_MOVE_ADD_REMOVE);
    assert(dictionary.moves() == WORD_LADDER_MOVE_ADD_REMOVE);
    assert(wl::solver(dictionary).length("mas", "amass") == 3);
    options.spell = "ß";
    try {
        wl::dictionary::from_text_with("maß", options);
        assert(false);
    } catch (const wl::text_error &refusal) {
        assert(refusal.cause() == WORD_LADDER_CAUSE_MALFORMED_RULE && refusal.rule() == 1);
    }
}

static void publishing() {
    auto dictionary = wl::dictionary::from_text("cat cot qat")
                          .with_edit_words(WORD_LADDER_EDIT_ADD, {"dot"})
                          .with_edit_text(WORD_LADDER_EDIT_REMOVE, "qat");
    assert((dictionary.list(WORD_LADDER_LIST_ENDS) == wl::path{"cat", "cot", "dot"}));
    wl::solver solver(dictionary);
    assert(solver.check_puzzle("cat", "dot", {"cat", "cot"}).fault == WORD_LADDER_FAULT_WRONG_END);
    assert(solver.check_puzzle("cat", "dot", {"cat", std::string_view("cot\0", 4)}).index == 1);
    word_ladder_series_options options{};
    options.min_steps = 1, options.spacing = 1;
    wl::series series(dictionary, options);
    assert(series.next() && !series.next());
    assert(series.left_out().by_spacing == 1 && series.left_out().by_difficulty == 0);
}

static void other_ladders() {
    auto dictionary = wl::dictionary::from_text("cot cut dat");
    wl::solver solver(dictionary);
    assert(status_of([&] {
               solver.cheapest("cat", "dot", [](auto, auto) -> int {
                   throw wl::error(WORD_LADDER_ERR_BAD_IMAGE);
               });
           }) == WORD_LADDER_ERR_BAD_IMAGE);
    auto cheapest =
        solver.cheapest("cat", "dot", [](auto, auto to) { return to == "cot" ? 5 : 1; });
    assert(cheapest->cost == 2 && cheapest->words[1] == "dat");
    assert(!solver.cheapest("cat", "dot", [](auto, auto) { return WORD_LADDER_COST_FORBIDDEN; }));
    word_ladder_exact_options options{};
    options.steps = 3;
    assert(solver.exact_ladders("cat", "dot", options, [](const wl::path &words) {
        assert(words[1] == "cut");
        return true;
    }) == 1);
    static_assert(sizeof options == 8 + 8 * sizeof(size_t) && WORD_LADDER_COST_CANCEL == -2);
}

static void letters() {
    word_ladder_list_options options{};
    options.flags = WORD_LADDER_KEEP_SPELLING, options.tiles = "sz";
    std::vector<wl::letter> letters = wl::dictionary::from_text_with("Szem", options).split("szem");
    assert(letters.size() == 3 && letters[0].shown == "Sz" && letters[0].clean == "sz");
    static_assert(std::is_same_v<decltype(wl::cheapest_result::cost), std::uint64_t>);
    static_assert(std::is_same_v<decltype(wl::left_out_counts::by_spacing), std::uint64_t>);
}

int main() {
    letters();
    other_ladders();
    publishing();
    one_shot();
    dictionaries();
    moves_and_spelling();
    marks_and_series();
    in_a_buffer();
    auto dictionary = wl::dictionary::from_words(words).with_edit_words(WORD_LADDER_EDIT_COMMON, {"lot", "log"});
    searching(dictionary);
    playing(dictionary);
    auto tabled = dictionary.with_distance_table(1 << 20);
    assert(tabled.table_coverage().words == 5);
    playing(tabled);
    assert(wl::dictionary::from_image(dictionary.with_lengths({2, 3}).image()).word_count() == 5);
    wl::solver solver(dictionary);
    assert(solver.search("hit", "cog").all().begin()->size() == 5);
    const wl::path_range again = solver.search("hit", "cog").all();
    assert(again.size() == 2 && std::distance(again.begin(), again.end()) == 2);
    std::cout << "ok\n";
}
