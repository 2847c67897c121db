/** The first edition of the tool's English words. They come from SCOWL: see COPYRIGHT-WORDS.txt. */

import type { Dictionary } from "./dictionary.js";
import { open } from "./edition.js";
import { common, ends, ranks } from "./generated/edition-1.js";
import { hidden, words } from "./generated/words.js";
import type { Marks, TextOptions } from "./types.js";

/** The text of each list, a word to a line. */
export const lists = Object.freeze({ words, common, hidden, ranks, ends });

/** The words with all their marks. A mark in `options` takes the place of the shipped one. */
export function english(options: TextOptions & Marks = {}): Promise<Dictionary> {
  return open(lists, options);
}
