/** The second edition of the tool's English words. They come from SCOWL: see COPYRIGHT-WORDS.txt. */

import type { Dictionary } from "./dictionary.js";
import { open } from "./edition.js";
import { added_2, common_2, ends_2, hidden_2, ranks_2 } from "./generated/edition-2.js";
import { hidden, words } from "./generated/words.js";
import type { Marks, TextOptions } from "./types.js";

/** The text of each list, a word to a line. */
export const lists = Object.freeze({
  words: words + added_2,
  common: common_2,
  hidden: hidden + hidden_2,
  ranks: ranks_2,
  ends: ends_2,
});

/** The words with all their marks. A mark in `options` takes the place of the shipped one. */
export function english(options: TextOptions & Marks = {}): Promise<Dictionary> {
  return open(lists, options);
}
