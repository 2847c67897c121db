// The usual C++ solution: bidirectional BFS on std::unordered_set<std::string>.
#include <cstring>
#include <string>
#include <unordered_set>
#include <utility>

namespace {

template <class Decode>
size_t length(const char *start, const char *end, const char *const *words, size_t count,
              const char *letters, Decode decode) {
    using text = decltype(decode(letters));
    const text alphabet = decode(letters);
    std::unordered_set<text> unseen, near{decode(start)}, far{decode(end)};
    if (near == far)
        return 1;
    unseen.reserve(count);
    for (size_t i = 0; i < count; i++)
        unseen.insert(decode(words[i]));
    unseen.erase(*near.begin());
    unseen.erase(*far.begin());

    for (size_t length = 2; !near.empty() && !far.empty(); length++) {
        if (near.size() > far.size())
            std::swap(near, far);
        std::unordered_set<text> next;
        for (text word : near) {
            for (auto &place : word) {
                const auto own = place;
                for (auto letter : alphabet) {
                    if (letter == own)
                        continue;
                    place = letter;
                    if (far.count(word))
                        return length;
                    if (auto node = unseen.extract(word))
                        next.insert(std::move(node));
                }
                place = own;
            }
        }
        near = std::move(next);
    }
    return 0;
}

// Cyrillic letters take two bytes in UTF-8. One byte each gives the peer its short strings.
std::string from_cyrillic(const char *word) {
    std::string letters;
    for (; *word; word += 2)
        letters += static_cast<char>(word[0] << 6 | (word[1] & 0x3F));
    return letters;
}

// Chinese letters take three bytes in UTF-8, and fit 16 bits.
std::u16string from_chinese(const char *word) {
    std::u16string letters;
    for (; *word; word += 3)
        letters +=
            static_cast<char16_t>((word[0] & 0xF) << 12 | (word[1] & 0x3F) << 6 | (word[2] & 0x3F));
    return letters;
}

} // namespace

extern "C" size_t peer_length(const char *start, const char *end, const char *const *words,
                              size_t count, const char *alphabet) {
    if ((*alphabet & 0xF0) == 0xE0)
        return length(start, end, words, count, alphabet, from_chinese);
    if (*alphabet & 0x80)
        return length(start, end, words, count, alphabet, from_cyrillic);
    return length(start, end, words, count, alphabet,
                  [](const char *word) { return std::string(word); });
}

extern "C" void *peer_load(const char *text, size_t size) {
    auto *lines = new std::unordered_set<std::string>;
    for (const char *end = text + size; text < end;) {
        const void *found = std::memchr(text, '\n', static_cast<size_t>(end - text));
        const char *stop = found ? static_cast<const char *>(found) : end;
        lines->emplace(text, stop);
        text = stop + 1;
    }
    return lines;
}

extern "C" void peer_unload(void *lines) {
    delete static_cast<std::unordered_set<std::string> *>(lines);
}
