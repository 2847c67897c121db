// word-ladder for C++17: a header-only layer over word_ladder.h, which has the rules in full.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// `Words` is any range of things that convert to std::string_view, or a braced list. Errors are
// thrown as word_ladder::error. Finding no ladder is an answer, not an error.
#ifndef WORD_LADDER_HPP
#define WORD_LADDER_HPP

#if defined(__GNUC__) && !defined(__cpp_exceptions)
#error "word_ladder.hpp throws. With -fno-exceptions, use word_ladder.h, which does all the same."
#endif

#include "word_ladder.h"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace word_ladder {

class error : public std::runtime_error {
public:
    explicit error(word_ladder_status status) : error(status, word_ladder_status_text(status)) {}
    word_ladder_status status() const noexcept { return status_; }

protected:
    error(word_ladder_status status, const std::string &what)
        : runtime_error(what), status_(status) {}

private:
    word_ladder_status status_;
};

// A refusal to read a text.
class text_error : public error {
public:
    text_error(word_ladder_status status, word_ladder_cause cause, std::size_t line,
               std::size_t rule = 0)
        : error(status,
                (line ? "line " + std::to_string(line) + ": " : "") +
                    (rule ? (cause == WORD_LADDER_CAUSE_BAD_TILE ? "tile " : "spelling rule ") +
                                std::to_string(rule) + ": "
                          : "") +
                    word_ladder_cause_text(cause)),
          cause_(cause), line_(line), rule_(rule) {}
    word_ladder_cause cause() const noexcept { return cause_; }
    // Counts from 1. It is 0 if the cause is the text as a whole.
    std::size_t line() const noexcept { return line_; }
    // The spelling rule or the tile at fault, from 1, or 0.
    std::size_t rule() const noexcept { return rule_; }

private:
    word_ladder_cause cause_;
    std::size_t line_, rule_;
};

// One letter of a word. Its forms differ only if the word is listed and its spelling was kept.
struct letter {
    std::string shown, clean;
};

// Not part of the interface.
namespace detail {

using braced_words = std::initializer_list<std::string_view>;

// Throws on an error, and otherwise says whether there was an answer.
inline bool must(word_ladder_status status) {
    if (status < 0)
        throw error(status);
    return status == WORD_LADDER_OK;
}

// C would take a NUL for the end of the word.
inline std::string_view without_nul(std::string_view word) {
    if (word.find('\0') != word.npos)
        throw error(WORD_LADDER_ERR_INVALID_WORD);
    return word;
}

inline std::string terminated(std::string_view word) {
    return std::string(without_nul(word));
}

template <class Range, class = void> constexpr bool has_const_begin = std::is_array_v<Range>;
template <class Range>
constexpr bool
    has_const_begin<Range, std::void_t<decltype(std::declval<const Range &>().begin())>> = true;

template <class Range, class = void> constexpr bool has_begin = false;
template <class Range>
constexpr bool has_begin<Range, std::void_t<decltype(std::declval<Range &>().begin())>> = true;

// A filtered view notes where it begins, so it cannot be walked while it is const.
template <class Range> decltype(auto) walkable(const Range &range) {
    if constexpr (has_const_begin<Range> || !has_begin<Range>)
        return range;
    else if constexpr (std::is_copy_constructible_v<Range>)
        return Range(range);
    else
        return const_cast<Range &>(range);
}

// A range of words as a C array.
class c_words {
public:
    template <class Words> explicit c_words(const Words &words) {
        for (const auto &word : walkable(words)) {
            if constexpr (std::is_pointer_v<std::remove_reference_t<decltype(word)>>)
                must(word ? WORD_LADDER_OK : WORD_LADDER_ERR_NULL_ARGUMENT);
            text_.append(without_nul(word)).push_back('\0');
        }
        for (std::size_t at = 0; at < text_.size(); at = text_.find('\0', at) + 1)
            pointers_.push_back(&text_[at]);
    }
    c_words(const c_words &) = delete;
    c_words &operator=(const c_words &) = delete;
    const char *const *data() const { return pointers_.data(); }
    std::size_t size() const { return pointers_.size(); }

private:
    std::string text_;
    std::vector<const char *> pointers_;
};

struct free_handle {
    void operator()(word_ladder_paths *paths) const { word_ladder_paths_free(paths); }
    void operator()(word_ladder_dict *dict) const { word_ladder_dict_free(dict); }
    void operator()(word_ladder_game *game) const { word_ladder_game_free(game); }
    void operator()(word_ladder_series *series) const { word_ladder_series_free(series); }
    void operator()(word_ladder_solver *solver) const { word_ladder_solver_free(solver); }
};

template <class Handle> using owner = std::unique_ptr<Handle, free_handle>;

template <class Handle, class Create> owner<Handle> create(Create call) {
    Handle *handle = nullptr;
    must(call(&handle));
    return owner<Handle>(handle);
}

// Carries an exception past the C frames, which it must not unwind.
template <class Function> struct callback {
    Function function;
    std::exception_ptr thrown = nullptr;

    template <class... Arguments> static bool call(void *context, Arguments... arguments) noexcept {
        auto &self = *static_cast<callback *>(context);
        try {
            return self.function(arguments...);
        } catch (...) {
            self.thrown = std::current_exception();
            return false;
        }
    }

    bool finish(word_ladder_status status) const {
        if (thrown)
            std::rethrow_exception(thrown);
        return must(status);
    }
};

using progress_function = std::function<bool(std::size_t, std::size_t)>;

// Runs `call(progress, context)`, and says whether there was an answer.
template <class Call> bool with_progress(progress_function progress, Call call) {
    callback<progress_function> held{std::move(progress)};
    word_ladder_progress_fn function = held.call<std::size_t, std::size_t>;
    return held.finish(call(held.function ? function : nullptr, &held));
}

// Like `callback`, for the calls that give one context to several.
struct ladder_callbacks {
    std::function<std::int32_t(std::string_view, std::string_view)> cost;
    std::function<bool(const std::vector<std::string_view> &)> found;
    progress_function progress;
    std::exception_ptr thrown = nullptr;

    template <class Result, class Call>
    static Result guard(void *context, Result stop, Call call) noexcept {
        auto &self = *static_cast<ladder_callbacks *>(context);
        try {
            return call(self);
        } catch (...) {
            self.thrown = std::current_exception();
            return stop;
        }
    }

    static std::int32_t on_cost(void *context, const char *from, const char *to) noexcept {
        return guard<std::int32_t>(context, WORD_LADDER_COST_CANCEL,
                                   [=](auto &self) { return self.cost(from, to); });
    }

    static bool on_ladder(void *context, const char *const *words, std::size_t length) noexcept {
        return guard(context, false, [=](auto &self) {
            return self.found(std::vector<std::string_view>(words, words + length));
        });
    }

    static bool on_progress(void *context, std::size_t done, std::size_t total) noexcept {
        return guard(context, false,
                     [=](auto &self) { return !self.progress || self.progress(done, total); });
    }

    bool finish(word_ladder_status status) const {
        if (thrown)
            std::rethrow_exception(thrown);
        return must(status);
    }
};

// Runs `call(write, context)`, and gives what it wrote.
template <class Call> std::string collect_text(Call call) {
    std::string text;
    auto append = [&](const char *piece, std::size_t size) {
        text.append(piece, size);
        return true;
    };
    callback<decltype(append)> writer{append};
    writer.finish(call(writer.template call<const char *, std::size_t>, &writer));
    return text;
}

// Runs `call(report)` with a report that is not null, and throws if that has a refusal.
template <class Call> word_ladder_status read_text(word_ladder_text_report *report, Call call) {
    word_ladder_text_report unasked;
    word_ladder_text_report *filled = report ? report : &unasked;
    word_ladder_status status = call(filled);
    if (filled->cause != WORD_LADDER_CAUSE_NONE)
        throw text_error(status, filled->cause, filled->line, filled->rule);
    return status;
}

// Members are destroyed last first, so each handle is freed before what it reads.
struct dictionary_state {
    std::vector<unsigned char> image;
    owner<word_ladder_dict> handle;
};

struct solver_state {
    std::shared_ptr<const dictionary_state> dictionary;
    owner<word_ladder_solver> handle;
    std::uint64_t searches = 0;
};

// One search, shared by its result and its iterators.
struct search_state {
    std::shared_ptr<solver_state> solver;
    std::uint64_t serial, count;
    std::vector<const char *> words;
    // The path that listing has come to, if no one has read it yet.
    std::optional<std::vector<std::string_view>> unread;

    word_ladder_solver *handle() const {
        must(serial == solver->searches ? WORD_LADDER_OK : WORD_LADDER_ERR_NO_SEARCH);
        return solver->handle.get();
    }

    // Empty if there is no such path.
    template <class Fetch> std::vector<std::string_view> fetch(Fetch call) {
        // A search made through `solver::get` may have replaced this one. If its paths have another
        // length, they do not fit `words`, or leave the last one null.
        words.assign(words.size(), nullptr);
        word_ladder_status status = call(handle(), words.data(), words.size());
        bool found = status == WORD_LADDER_OK;
        bool is_replaced = status == WORD_LADDER_ERR_BUFFER_TOO_SMALL || (found && !words.back());
        must(is_replaced ? WORD_LADDER_ERR_NO_SEARCH : status);
        return {words.begin(), found ? words.end() : words.begin()};
    }

    std::vector<std::string_view> nth(std::uint64_t n) {
        return fetch([n](auto from, auto out, auto capacity) {
            return word_ladder_solver_nth(from, n, out, capacity);
        });
    }
};

} // namespace detail

// The words in a shortest ladder, ends included, or 0 if there is none.
template <class Words = detail::braced_words>
std::size_t length(std::string_view start, std::string_view end, const Words &words,
                   std::uint32_t flags = 0) {
    detail::c_words list(words);
    std::size_t result = 0;
    detail::must(word_ladder_length(detail::terminated(start).c_str(),
                                    detail::terminated(end).c_str(), list.data(), list.size(),
                                    flags, &result));
    return result;
}

// All shortest ladders, sorted.
template <class Words = detail::braced_words>
std::vector<std::vector<std::string>> all_paths(std::string_view start, std::string_view end,
                                                const Words &words, std::uint32_t flags = 0) {
    detail::c_words list(words);
    auto paths = detail::create<word_ladder_paths>([&](auto out) {
        return word_ladder_all_paths(detail::terminated(start).c_str(),
                                     detail::terminated(end).c_str(), list.data(), list.size(),
                                     flags, out);
    });
    std::vector<std::vector<std::string>> result(word_ladder_paths_count(paths.get()));
    for (std::size_t path = 0; path < result.size(); path++)
        for (std::size_t i = 0; i < word_ladder_paths_length(paths.get()); i++)
            result[path].emplace_back(word_ladder_paths_word(paths.get(), path, i));
    return result;
}

// A word list, indexed for many queries. It is move-only, and threads may share it. Its games,
// solvers and series keep its words alive.
class dictionary {
public:
    dictionary(dictionary &&) noexcept = default;
    dictionary &operator=(dictionary &&) noexcept = default;

    // The built-in words. A program that does not call this links none of them.
    static dictionary english() { return dictionary(word_ladder_dict_english); }

    template <class Words = detail::braced_words> static dictionary from_words(const Words &words) {
        detail::c_words list(words);
        return dictionary([&](auto out) {
            return word_ladder_dict_from_words(list.data(), list.size(), 0, out);
        });
    }

    // Throws text_error if the text is refused.
    static dictionary from_text(std::string_view text, std::uint32_t flags = 0,
                                word_ladder_text_report *report = nullptr) {
        return read(report, [&](auto filled, auto out) {
            return word_ladder_dict_from_text(text.data(), text.size(), flags, filled, out);
        });
    }

    static dictionary from_text_with(std::string_view text, const word_ladder_list_options &options,
                                     word_ladder_text_report *report = nullptr) {
        return read(report, [&](auto filled, auto out) {
            return word_ladder_dict_from_text_with(text.data(), text.size(), &options, filled, out);
        });
    }

    // The image is not copied, so it must outlive the dictionary and its solvers.
    static dictionary from_image(const void *image, std::size_t size) {
        return dictionary([&](auto out) { return word_ladder_dict_from_image(image, size, out); });
    }

    // Takes over the image.
    static dictionary from_image(std::vector<unsigned char> image) {
        dictionary opened = from_image(image.data(), image.size());
        opened.state_->image = std::move(image);
        return opened;
    }

    template <class Words = detail::braced_words>
    [[nodiscard]] dictionary with_edit_words(word_ladder_edit edit, const Words &words) const {
        detail::c_words list(words);
        return dictionary([&](auto out) {
            return word_ladder_dict_with_edit_words(get(), edit, list.data(), list.size(), out);
        });
    }

    [[nodiscard]] dictionary with_edit_text(word_ladder_edit edit, std::string_view text,
                                            const word_ladder_list_options &options = {},
                                            word_ladder_text_report *report = nullptr) const {
        return read(report, [&](auto filled, auto out) {
            return word_ladder_dict_with_edit_text(get(), edit, text.data(), text.size(), &options,
                                                   filled, out);
        });
    }

    [[nodiscard]] dictionary with_lengths(const std::vector<std::size_t> &lengths) const {
        return dictionary([&](auto out) {
            return word_ladder_dict_with_lengths(get(), lengths.data(), lengths.size(), out);
        });
    }

    // One or more of WORD_LADDER_MOVE_*, joined by |.
    [[nodiscard]] dictionary with_moves(std::uint32_t moves) const {
        return dictionary([&](auto out) { return word_ladder_dict_with_moves(get(), moves, out); });
    }

    // A copy whose image is small: about an eighth of the size, with no ranks.
    [[nodiscard]] dictionary without_links() const {
        return dictionary([&](auto out) { return word_ladder_dict_without_links(get(), out); });
    }

    // A copy that answers sooner, in at most `max_bytes` more.
    [[nodiscard]] dictionary with_distance_table(std::size_t max_bytes) const {
        return dictionary(
            [&](auto out) { return word_ladder_dict_with_distance_table(get(), max_bytes, out); });
    }

    word_ladder_table_coverage table_coverage() const {
        word_ladder_table_coverage coverage;
        detail::must(word_ladder_dict_table_coverage(get(), &coverage));
        return coverage;
    }

    std::uint32_t moves() const noexcept { return word_ladder_dict_moves(get()); }

    std::vector<unsigned char> image() const {
        std::vector<unsigned char> bytes(word_ladder_dict_image_size(get()));
        detail::must(word_ladder_dict_write_image(get(), bytes.data(), bytes.size()));
        return bytes;
    }

    std::size_t word_count() const noexcept { return word_ladder_dict_word_count(get()); }

    // It lasts as long as the dictionary, and is empty if `index` is out of range.
    std::string_view word(std::size_t index) const noexcept {
        const char *text = word_ladder_dict_word(get(), index);
        return text ? text : "";
    }

    // They last as long as the dictionary. With 0 letters, words of any length.
    std::vector<std::string_view> list(word_ladder_list which, std::size_t letters = 0) const {
        std::vector<const char *> words(word_count());
        std::size_t count = 0;
        detail::must(
            word_ladder_dict_list(get(), which, letters, words.data(), words.size(), &count));
        return {words.data(), words.data() + count};
    }

    // The letters of any word, for a game to draw.
    std::vector<letter> split(std::string_view word) const {
        struct gathered {
            std::vector<letter> letters;
            bool is_whole = true;
        } all;
        auto add = [](void *context, const char *shown, std::size_t shown_size, const char *clean,
                      std::size_t clean_size) {
            auto &to = *static_cast<gathered *>(context);
            try {
                to.letters.push_back({{shown, shown_size}, {clean, clean_size}});
            } catch (const std::bad_alloc &) {
                to.is_whole = false;
            }
        };
        detail::must(word_ladder_dict_split(get(), detail::terminated(word).c_str(), add, &all));
        if (!all.is_whole)
            throw std::bad_alloc();
        return std::move(all.letters);
    }

    bool contains(std::string_view word) const { return ask(word_ladder_dict_contains, word); }
    bool is_common(std::string_view word) const { return ask(word_ladder_dict_is_common, word); }
    bool is_hidden(std::string_view word) const { return ask(word_ladder_dict_is_hidden, word); }
    // From 1, or 0 if the word is not listed.
    std::size_t rank(std::string_view word) const { return ask(word_ladder_dict_rank, word); }

    // For the C functions. It stays this object's to free.
    const word_ladder_dict *get() const noexcept { return state_ ? state_->handle.get() : nullptr; }

private:
    friend class game;
    friend class series;
    friend class solver;

    template <class Create, class = std::invoke_result_t<Create, word_ladder_dict **>>
    explicit dictionary(Create call) : state_(std::make_shared<detail::dictionary_state>()) {
        state_->handle = detail::create<word_ladder_dict>(call);
    }

    template <class Read> static dictionary read(word_ladder_text_report *report, Read call) {
        return dictionary([&](word_ladder_dict **out) {
            return detail::read_text(report, [&](auto filled) { return call(filled, out); });
        });
    }

    template <class Answer>
    Answer ask(Answer (*question)(const word_ladder_dict *, const char *),
               std::string_view word) const {
        return word.find('\0') == word.npos ? question(get(), std::string(word).c_str()) : Answer();
    }

    std::shared_ptr<detail::dictionary_state> state_;
};

// The words of one ladder. They last at least until the solver's next query.
using path = std::vector<std::string_view>;

// One puzzle under way. It is move-only, and serves one thread at a time. Each method is the C
// function word_ladder_game_NAME, and its words last as long as the game or its dictionary.
class game {
public:
    // Empty if no ladder joins the ends. Throws WORD_LADDER_ERR_NOT_OFFERED if one is not listed.
    static std::optional<game> between(const dictionary &words, std::string_view start,
                                       std::string_view end) {
        auto handle = detail::create<word_ladder_game>([&](auto out) {
            return word_ladder_game_new(words.get(), detail::terminated(start).c_str(),
                                        detail::terminated(end).c_str(), out);
        });
        return handle ? std::optional(game(words, std::move(handle))) : std::nullopt;
    }

    // Takes whatever a player typed, and gives WORD_LADDER_FAULT_NONE for a good move.
    word_ladder_fault play(std::string_view word) {
        std::string typed(word.find('\0') == word.npos ? word : "");
        word_ladder_fault fault;
        detail::must(word_ladder_game_play(get(), typed.c_str(), &fault));
        return fault;
    }

    // False at the start.
    bool undo() { return detail::must(word_ladder_game_undo(get())); }

    // 0 once it is solved, and empty at a dead end.
    std::optional<std::size_t> to_go() {
        std::size_t left = 0;
        return detail::must(word_ladder_game_to_go(get(), &left)) ? std::optional(left)
                                                                  : std::nullopt;
    }

    std::optional<std::string_view> hint() {
        const char *word = nullptr;
        if (!detail::must(word_ladder_game_hint(get(), &word)))
            return std::nullopt;
        return word;
    }

    std::size_t steps() const noexcept { return word_ladder_game_steps(handle_.get()); }
    std::size_t par() const noexcept { return word_ladder_game_par(handle_.get()); }

    std::string_view end() const noexcept { return word_ladder_game_end(handle_.get()); }

    // The ladder so far, from the start. To restore a game, begin one between the first of these
    // and end(), and play the rest.
    path words() const {
        path ladder;
        while (const char *word = word_ladder_game_word(handle_.get(), ladder.size()))
            ladder.emplace_back(word);
        return ladder;
    }

    path solution() {
        std::vector<const char *> ladder(par() + 1);
        detail::must(word_ladder_game_solution(get(), ladder.data(), ladder.size()));
        return {ladder.begin(), ladder.end()};
    }

    // For the C functions. It stays this object's to free.
    word_ladder_game *get() noexcept { return handle_.get(); }

private:
    game(const dictionary &words, detail::owner<word_ladder_game> handle)
        : dictionary_(words.state_), handle_(std::move(handle)) {}

    std::shared_ptr<const detail::dictionary_state> dictionary_;
    detail::owner<word_ladder_game> handle_;
};

// Every path of a search, as a range that can be walked any number of times. Each path is found by
// its number, which is slower than listing.
class path_range {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;
        using value_type = path;
        using difference_type = std::ptrdiff_t;
        using reference = path;
        struct pointer {
            path words;
            const path *operator->() const { return &words; }
        };

        iterator() = default;
        path operator*() const { return search_->nth(number_); }
        pointer operator->() const { return {**this}; }
        iterator &operator++() { return ++number_, *this; }
        iterator operator++(int) { return {search_, number_++}; }
        bool operator==(const iterator &other) const { return number_ == other.number_; }
        bool operator!=(const iterator &other) const { return number_ != other.number_; }

    private:
        friend path_range;
        iterator(std::shared_ptr<detail::search_state> search, std::uint64_t number)
            : search_(std::move(search)), number_(number) {}
        std::shared_ptr<detail::search_state> search_;
        std::uint64_t number_ = 0;
    };

    iterator begin() const { return {search_, 0}; }
    iterator end() const { return {search_, size()}; }
    std::uint64_t size() const noexcept { return search_->count; }

private:
    friend class search_result;
    explicit path_range(std::shared_ptr<detail::search_state> search)
        : search_(std::move(search)) {}
    std::shared_ptr<detail::search_state> search_;
};

// All shortest ladders between two words, as a single-pass range of `path` in sorted order: `begin`
// gives the first path that has not been read. After its solver's next query, it and its iterators
// throw WORD_LADDER_ERR_NO_SEARCH.
class search_result {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = path;
        using difference_type = std::ptrdiff_t;
        using pointer = const path *;
        using reference = const path &;

        iterator() = default;
        reference operator*() const {
            if (search_->unread == path_)
                search_->unread.reset();
            return path_;
        }
        pointer operator->() const { return &**this; }
        iterator &operator++() {
            search_->unread.reset();
            return *this = iterator(search_);
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const iterator &other) const { return path_ == other.path_; }
        bool operator!=(const iterator &other) const { return path_ != other.path_; }

    private:
        friend search_result;
        explicit iterator(std::shared_ptr<detail::search_state> search)
            : search_(std::move(search)) {
            if (search_->unread)
                search_->nth(search_->count); // Throws if a later query has ended the search.
            else
                search_->unread = search_->fetch(word_ladder_solver_next);
            path_ = *search_->unread;
        }
        std::shared_ptr<detail::search_state> search_;
        path path_;
    };

    // 0 if there is no ladder.
    std::size_t length() const noexcept { return search_->words.size(); }
    // UINT64_MAX means at least that many.
    std::uint64_t count() const noexcept { return search_->count; }

    iterator begin() const { return iterator(search_); }
    iterator end() const noexcept { return {}; }

    path_range all() const { return path_range(search_); }

    // Path number `n`, from 0. It is empty if there is no such path.
    path nth(std::uint64_t n) const { return search_->nth(n); }

    // The path with the most familiar words. It is empty if there is no ladder.
    path familiar() const { return search_->fetch(word_ladder_solver_familiar); }

    // The graph of all the paths, in Graphviz's DOT language.
    std::string dot() const {
        return detail::collect_text([&](auto write, void *context) {
            return word_ladder_solver_write_dot(search_->handle(), write, context);
        });
    }

    // A score for how hard the puzzle is, or 0 if there is no ladder.
    std::uint32_t difficulty() const {
        std::uint32_t score = 0;
        detail::must(word_ladder_solver_difficulty(search_->handle(), &score));
        return score;
    }

private:
    friend class solver;
    search_result(const std::shared_ptr<detail::solver_state> &solver, std::size_t length,
                  std::uint64_t count)
        : search_(std::make_shared<detail::search_state>(detail::search_state{
              solver, solver->searches, count, std::vector<const char *>(length), {}})) {}

    std::shared_ptr<detail::search_state> search_;
};

struct hints_result {
    std::size_t steps;              // the moves that remain
    std::vector<std::string> words; // the familiar ladder's next word first
};

// The words last as long as the dictionary.
struct puzzle_result {
    std::string_view start, end;
};

// The words last as long as the dictionary.
struct longest_result {
    std::size_t steps;
    std::string_view start, end;
};

struct cheapest_result {
    std::uint64_t cost;
    std::vector<std::string> words;
};

// Answers queries on a dictionary. It is move-only, and serves one thread at
// a time. Each method is the C function word_ladder_solver_NAME.
class solver {
public:
    explicit solver(const dictionary &words) : state_(std::make_shared<detail::solver_state>()) {
        state_->dictionary = words.state_;
        state_->handle = detail::create<word_ladder_solver>(
            [&](auto out) { return word_ladder_solver_new(words.get(), out); });
    }
    explicit solver(const dictionary &&) = delete;
    solver(solver &&) noexcept = default;
    solver &operator=(solver &&) noexcept = default;

    // A solver in a buffer that must outlive it and its search results. A query that does
    // not fit throws WORD_LADDER_ERR_BUFFER_TOO_SMALL, and the solver stays usable.
    solver(const dictionary &words, void *buffer, std::size_t size)
        : state_(std::make_shared<detail::solver_state>()) {
        state_->dictionary = words.state_;
        state_->handle = detail::create<word_ladder_solver>([&](auto out) {
            return word_ladder_solver_new_in(words.get(), buffer, size, out);
        });
    }
    solver(const dictionary &&, void *, std::size_t) = delete;

    static std::size_t small_buffer_size(const dictionary &words) noexcept {
        return word_ladder_solver_small_buffer_size(words.get());
    }

    std::size_t length(std::string_view start, std::string_view end, std::uint32_t flags = 0) {
        std::size_t result = 0;
        detail::must(word_ladder_solver_length(get(), detail::terminated(start).c_str(),
                                               detail::terminated(end).c_str(), flags, &result));
        return result;
    }

    search_result search(std::string_view start, std::string_view end, std::uint32_t flags = 0) & {
        std::size_t words = 0;
        std::uint64_t count = 0;
        detail::must(word_ladder_solver_search(get(), detail::terminated(start).c_str(),
                                               detail::terminated(end).c_str(), flags, &words,
                                               &count));
        state_->searches++;
        return {state_, words, count};
    }

    // `cost(from, to)` gives a number from 0 up, or WORD_LADDER_COST_FORBIDDEN. It may throw.
    std::optional<cheapest_result>
    cheapest(std::string_view start, std::string_view end,
             std::function<std::int32_t(std::string_view, std::string_view)> cost,
             std::uint32_t flags = 0) {
        cheapest_result result{};
        detail::ladder_callbacks held{std::move(cost),
                                      [&](const path &words) {
                                          result.words.assign(words.begin(), words.end());
                                          return true;
                                      },
                                      nullptr};
        state_->searches++;
        if (!held.finish(word_ladder_solver_cheapest(
                get(), detail::terminated(start).c_str(), detail::terminated(end).c_str(), flags,
                held.on_cost, held.on_ladder, &held, &result.cost)))
            return std::nullopt;
        return result;
    }

    // Says how many ladders it gave. `found` returns false once it has enough, and `progress` to
    // cancel. Either may throw.
    std::uint64_t exact_ladders(std::string_view start, std::string_view end,
                                const word_ladder_exact_options &options,
                                std::function<bool(const path &)> found,
                                detail::progress_function progress = nullptr) {
        std::uint64_t count = 0;
        detail::ladder_callbacks held{nullptr, std::move(found), std::move(progress)};
        state_->searches++;
        held.finish(word_ladder_solver_exact_ladders(
            get(), detail::terminated(start).c_str(), detail::terminated(end).c_str(), &options,
            held.on_ladder, held.on_progress, &held, &count));
        return count;
    }

    template <class Words = detail::braced_words> void avoid(const Words &words) {
        detail::c_words list(words);
        detail::must(word_ladder_solver_avoid(get(), list.data(), list.size()));
    }

    std::optional<hints_result> hints(std::string_view word, std::string_view end,
                                      std::uint32_t flags = 0) {
        hints_result result{};
        std::size_t count = 0;
        if (!detail::must(word_ladder_solver_hints(get(), detail::terminated(word).c_str(),
                                                   detail::terminated(end).c_str(), flags,
                                                   &result.steps, &count)))
            return std::nullopt;
        for (std::size_t i = 0; i < count; i++)
            result.words.emplace_back(word_ladder_solver_hint(get(), i));
        return result;
    }

    // The brackets keep out a macro named `check`, such as Unreal's. Where there is one, call it in
    // the same way: (solver.check)(words).
    template <class Words = detail::braced_words> word_ladder_verdict(check)(const Words &words) {
        detail::c_words list(words);
        word_ladder_verdict verdict;
        detail::must(word_ladder_solver_check(get(), list.data(), list.size(), &verdict));
        return verdict;
    }

    // Whatever `words` hold, it gives a verdict.
    template <class Words = detail::braced_words>
    word_ladder_verdict check_puzzle(std::string_view start, std::string_view end,
                                     const Words &words) {
        std::vector<std::string> played;
        for (const auto &word : detail::walkable(words))
            played.emplace_back(std::string_view(word).find('\0') == std::string_view::npos
                                    ? std::string_view(word)
                                    : "");
        detail::c_words list(played);
        word_ladder_verdict verdict;
        detail::must(word_ladder_solver_check_puzzle(get(), detail::terminated(start).c_str(),
                                                     detail::terminated(end).c_str(), list.data(),
                                                     list.size(), &verdict));
        return verdict;
    }

    std::optional<puzzle_result> puzzle(std::size_t letters, std::size_t steps,
                                        std::uint64_t seed) {
        const char *start = nullptr, *end = nullptr;
        if (!detail::must(word_ladder_solver_puzzle(get(), letters, steps, seed, &start, &end)))
            return std::nullopt;
        return puzzle_result{start, end};
    }

    // The words last as long as the dictionary.
    std::vector<std::string_view> neighbours(std::string_view word) {
        std::size_t count = 0;
        detail::must(
            word_ladder_solver_neighbours(get(), detail::terminated(word).c_str(), &count));
        std::vector<std::string_view> words(count);
        for (std::size_t i = 0; i < count; i++)
            words[i] = word_ladder_solver_neighbour(get(), i);
        return words;
    }

    // The steps to the word itself and to each word that it reaches. It is a copy, so it outlasts
    // later queries.
    std::map<std::string, std::size_t, std::less<>> distances(std::string_view word) {
        std::size_t count = 0, steps = 0;
        detail::must(word_ladder_solver_distances(get(), detail::terminated(word).c_str(), &count));
        std::map<std::string, std::size_t, std::less<>> all;
        for (std::size_t i = 0; i < count; i++) {
            const char *reached = word_ladder_solver_nearest(get(), i, &steps);
            all.emplace(reached, steps);
        }
        return all;
    }

    // The steps to any listed word, if the latest query was `distances`.
    std::optional<std::size_t> steps_to(std::string_view word) {
        std::size_t steps = 0;
        if (!detail::must(
                word_ladder_solver_steps_to(get(), detail::terminated(word).c_str(), &steps)))
            return std::nullopt;
        return steps;
    }

    // WORD_LADDER_OBSTACLE_NONE if there is a ladder.
    word_ladder_obstacle obstacle(std::string_view start, std::string_view end,
                                  std::uint32_t flags = 0) {
        word_ladder_obstacle found;
        detail::must(word_ladder_solver_obstacle(get(), detail::terminated(start).c_str(),
                                                 detail::terminated(end).c_str(), flags, &found));
        return found;
    }

    // With 0 letters, the whole list.
    word_ladder_stats stats(std::size_t letters = 0) {
        word_ladder_stats result;
        detail::must(word_ladder_solver_stats(get(), letters, &result));
        return result;
    }

    // `progress(done, total)` may return false or throw to stop the work.
    std::optional<longest_result>
    longest(std::size_t letters = 0,
            std::function<bool(std::size_t, std::size_t)> progress = nullptr) {
        std::size_t steps = 0;
        const char *start = nullptr, *end = nullptr;
        if (!detail::with_progress(std::move(progress), [&](auto report, void *context) {
                return word_ladder_solver_longest(get(), letters, report, context, &steps, &start,
                                                  &end);
            }))
            return std::nullopt;
        return longest_result{steps, start, end};
    }

    // For the C functions. It stays this object's to free. After a search made through it, an older
    // search_result throws, or if the two have one length, gives the new search's paths.
    word_ladder_solver *get() noexcept { return state_ ? state_->handle.get() : nullptr; }

private:
    std::shared_ptr<detail::solver_state> state_;
};

// The words last as long as the dictionary.
struct graded_puzzle {
    std::string_view start, end;
    std::size_t steps;
    std::uint64_t solutions;
    std::uint32_t difficulty;
    path ladder; // the familiar one
};

struct left_out_counts {
    std::uint64_t by_difficulty, by_spacing;
};

// Fair puzzles that never repeat. It is move-only, and
// serves one thread at a time. Each method is the C function word_ladder_series_NAME, and any
// `progress(done, total)` may return false or throw to stop the work.
class series {
public:
    series(const dictionary &words, const word_ladder_series_options &options)
        : dictionary_(words.state_), handle_(detail::create<word_ladder_series>([&](auto out) {
              return word_ladder_series_new(words.get(), &options, out);
          })) {}
    series(const dictionary &&, const word_ladder_series_options &) = delete;

    void add_used(std::string_view start, std::string_view end) {
        detail::must(word_ladder_series_add_used(get(), detail::terminated(start).c_str(),
                                                 detail::terminated(end).c_str()));
    }

    void add_used_text(std::string_view text, word_ladder_text_report *report = nullptr) {
        detail::must(detail::read_text(report, [&](auto filled) {
            return word_ladder_series_add_used_text(get(), text.data(), text.size(), filled);
        }));
    }

    std::uint64_t pool_size(detail::progress_function progress = nullptr) {
        std::uint64_t size = 0;
        detail::with_progress(std::move(progress), [&](auto report, void *context) {
            return word_ladder_series_pool_size(get(), report, context, &size);
        });
        return size;
    }

    left_out_counts left_out() const {
        left_out_counts counts{};
        detail::must(
            word_ladder_series_left_out(handle_.get(), &counts.by_difficulty, &counts.by_spacing));
        return counts;
    }

    // Empty once the pool is used up.
    std::optional<graded_puzzle> next(detail::progress_function progress = nullptr) {
        word_ladder_graded_puzzle p;
        if (!detail::with_progress(std::move(progress), [&](auto report, void *context) {
                return word_ladder_series_next(get(), report, context, &p);
            }))
            return std::nullopt;
        return graded_puzzle{p.start,     p.end,        p.steps,
                             p.solutions, p.difficulty, path(p.ladder, p.ladder + p.steps + 1)};
    }

    // The next `count` puzzles, or as many as are left, as JSON or CSV.
    std::string write(std::size_t count, word_ladder_format format) {
        return detail::collect_text([&](auto append, void *context) {
            std::size_t written;
            return word_ladder_series_write(get(), count, format, append, nullptr, context,
                                            &written);
        });
    }

    // For the C functions. It stays this object's to free.
    word_ladder_series *get() noexcept { return handle_.get(); }

private:
    std::shared_ptr<const detail::dictionary_state> dictionary_;
    detail::owner<word_ladder_series> handle_;
};

} // namespace word_ladder

#endif
