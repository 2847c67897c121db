/** The English words of the `word-ladder` tool. They come from SCOWL: see COPYRIGHT-WORDS.txt. */

import { Dictionary } from "./dictionary.js";
import { common, ends, hidden, ranks, words } from "./generated/words.js";
import type { Marks, TextOptions } from "./types.js";

/** The text of each list, a word to a line. */
export const lists = Object.freeze({ words, common, hidden, ranks, ends });

/** The words with all their marks. A mark in `options` takes the place of the shipped one. */
export function english(options: TextOptions & Marks = {}): Promise<Dictionary> {
  return Dictionary.fromText(words, {
    ...options,
    common: options.common ?? common,
    hidden: options.hidden ?? hidden,
    ranks: options.ranks ?? ranks,
    ends: options.ends ?? (options.common === undefined ? ends : undefined),
  });
}
