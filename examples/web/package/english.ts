/** The library's English words. They come from SCOWL: see COPYRIGHT-WORDS.txt. */

import { offensive } from "./generated/offensive.js";
import { common, ends, hidden, ranks, words } from "./generated/words.js";
import { Dictionary } from "./index.js";
import type { Marks, TextOptions } from "./types.js";

/** The text of each list, a word to a line. */
export const lists = Object.freeze({ words, common, hidden, ranks, ends });

/** English obscenities and slurs, a word to a line, to `hide` in a list of your own. It may have gaps. */
export const offensiveWords: string = offensive;

/** The words with all their marks. A mark in `options` takes the place of the built-in one. */
export function english(options: TextOptions & Marks = {}): Promise<Dictionary> {
  return Dictionary.fromText(words, {
    ...options,
    common: options.common ?? common,
    hidden: options.hidden ?? hidden,
    ranks: options.ranks ?? ranks,
    ends: options.ends ?? (options.common === undefined ? ends : undefined),
  });
}
