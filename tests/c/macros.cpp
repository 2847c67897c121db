// A game engine's headers come first, and define macros with everyday names.
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#define check(condition) ((condition) ? (void)0 : std::abort())
#define verify(condition) check(condition)
#define ensure(condition) check(condition)
#define TEXT(text) L##text
#define near
#define far
#define small char
#define interface struct

#include <word_ladder.hpp>

int main() {
    auto dictionary = word_ladder::dictionary::from_text("cat cot dot");
    word_ladder::solver solver(dictionary);
    word_ladder_verdict verdict = (solver.check)({"cat", "cot", "dot"});
    check(verdict.fault == WORD_LADDER_FAULT_NONE);
    std::printf("%zu\n", verdict.steps);
}
