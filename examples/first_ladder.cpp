#include <iostream>
#include <word_ladder.hpp>

int main() {
    std::vector<std::string> words = {"hot", "dot", "dog", "lot", "log"};
    std::cout << "length " << word_ladder::length("hit", "cog", words) << '\n';

    auto dictionary = word_ladder::dictionary::from_words(words);
    word_ladder::solver solver(dictionary);
    for (const word_ladder::path &path : solver.search("hit", "cog"))
        for (size_t i = 0; i < path.size(); i++)
            std::cout << path[i] << (i + 1 < path.size() ? ' ' : '\n');
}
