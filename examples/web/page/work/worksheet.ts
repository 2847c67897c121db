/** Chooses the puzzles of a worksheet, so that none gives another's answer away. */

import type { Dictionary, GradedPuzzle, SeriesOptions } from "../../package/bare.js";
import { Problem } from "../wording.js";
import { type Ladder, withLetters } from "./ladder.js";
import { open } from "./reading.js";
import { type Order, refuseIfNone, type Report, share, withSeries } from "./series.js";

export interface Worksheet {
  /** Each puzzle's most familiar ladder. */
  ladders: Ladder[];
  /** Whether the list has more puzzles, which were left out since they would give an answer away. */
  hasLeftOut: boolean;
  /** The list's letters that count as another, such as `["ñ", "n"]`. */
  accents: [string, string][];
}

const MOST_CANDIDATES = 2000;
const ATTEMPTS = 30;
const MOST_ACCENTS = 12;

/**
 * Takes puzzles while any fits: no printed end may be a blank. A `frugal` choice takes those with the fewest
 * new words first, which leaves room for more but makes them alike.
 */
function fill(candidates: GradedPuzzle[], count: number, isFrugal: boolean): GradedPuzzle[] {
  const printed = new Set<string>();
  const blanks = new Set<string>();
  const fits = ({ start, end, ladder }: GradedPuzzle): boolean =>
    !blanks.has(start) && !blanks.has(end) && !ladder.slice(1, -1).some((word) => printed.has(word));
  const newWords = ({ ladder }: GradedPuzzle): number =>
    ladder.filter((word) => !printed.has(word) && !blanks.has(word)).length;

  const chosen: GradedPuzzle[] = [];
  let left = candidates;
  while (chosen.length < count && left.length > 0) {
    const next = left.reduce((best, other) => (isFrugal && newWords(other) < newWords(best) ? other : best));
    chosen.push(next);
    printed.add(next.start).add(next.end);
    for (const word of next.ladder.slice(1, -1)) blanks.add(word);
    left = left.filter((other) => other !== next && fits(other));
  }
  return chosen;
}

/** The fullest sheet of several attempts, each of which begins at another candidate. */
function fullest(candidates: GradedPuzzle[], count: number): GradedPuzzle[] {
  let best: GradedPuzzle[] = [];
  for (const isFrugal of [false, true]) {
    for (let first = 0; first < Math.min(ATTEMPTS, candidates.length) && best.length < count; first++) {
      const sheet = fill([...candidates.slice(first), ...candidates.slice(0, first)], count, isFrugal);
      if (sheet.length > best.length) best = sheet;
    }
  }
  return best;
}

function accentsIn(words: Dictionary): [string, string][] {
  const found = new Map<string, string>();
  for (const word of words.words()) {
    if (found.size >= MOST_ACCENTS) break;
    if (!/\p{M}/u.test(word.normalize("NFD"))) continue;
    for (const { shown, clean } of words.split(word)) {
      const letter = shown.toLowerCase();
      if (letter !== clean && letter.normalize("NFD").replace(/\p{M}/gu, "") === clean)
        found.set(letter, clean);
    }
  }
  return [...found].sort();
}

export async function worksheet({ list, count, options: asked }: Order, report: Report): Promise<Worksheet> {
  const [least, most] = asked.steps;
  if (most < 2) throw new Problem("A puzzle of one step has no blank to fill. Raise “Most steps”.");
  const options = { ...asked, steps: [Math.max(2, least), most] as const };
  const words = await open(list);
  const onProgress = (done: number, total: number): void => report(share(0, done / total, count));
  const take = (count: number, more: Partial<SeriesOptions>): GradedPuzzle[] =>
    withSeries(words, { ...options, ...more }, (series) => series.take(count, { onProgress }));

  // Puzzles that share no word at all are best, and a large list has enough of them.
  const apart = take(count, { spacing: count });
  const candidates = apart.length === count ? apart : [...apart, ...take(MOST_CANDIDATES, { used: apart })];
  refuseIfNone(candidates.length, words, options);
  const puzzles = fullest(candidates, count);
  return {
    ladders: puzzles.map(({ ladder }) => withLetters(words, ladder)),
    hasLeftOut: puzzles.length < candidates.length,
    accents: list.options.foldAccents ? accentsIn(words) : [],
  };
}
