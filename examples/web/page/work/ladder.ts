import type { Dictionary, Letter } from "../../package/bare.js";

/** A ladder to write and to draw. A word is not always its letters joined: under `œ=oe`, “cœur” has five. */
export interface Ladder {
  words: string[];
  letters: Letter[][];
}

export const withLetters = (dictionary: Dictionary, words: string[]): Ladder => ({
  words,
  letters: words.map((word) => dictionary.split(word)),
});
