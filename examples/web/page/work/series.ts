/** Draws puzzles from a user's list. */

import type { Dictionary, Format, Series, SeriesOptions } from "../../package/bare.js";
import { counted, Problem } from "../wording.js";
import { open, type OwnList } from "./reading.js";

export interface Order {
  list: OwnList;
  count: number;
  /** A `letters` of 0 is any. */
  options: { steps: readonly [number, number]; letters: number; seed: number };
}

export type Report = (share: number) => void;

function whyEmpty(words: Dictionary, { steps: [least], letters }: Order["options"]): string {
  const kind = letters === 0 ? "words" : `words of ${counted(letters, "letter")}`;
  const stats = words.stats({ letters });
  if (stats.words === 0) return `The list has no ${kind}.`;
  if (stats.edges === 0) return `No two ${kind} in the list differ in just one letter.`;
  if (words.list("common", { letters }).length < 2) return `The list has fewer than two common ${kind}.`;
  const longest = words.longest({ letters })?.steps ?? 0;
  if (longest < least)
    return `No two ${kind} are more than ${counted(longest, "step")} apart. Lower “Fewest steps”.`;
  return words.list("common", { letters }).length + words.list("hidden", { letters }).length < stats.words
    ? "Every ladder of that many steps needs a word that is not common. Add common words, or remove that list."
    : "Every ladder of that many steps needs a word that is offensive in English.";
}

/** A long search may be the last or one of many, so it stands for half of what is left. */
export const share = (drawn: number, searched: number, count: number): number =>
  (drawn + (searched * (count - drawn)) / 2) / count;

export function withSeries<Result>(
  words: Dictionary,
  options: SeriesOptions,
  draw: (series: Series) => Result,
): Result {
  const series = words.series(options);
  try {
    return draw(series);
  } finally {
    series.dispose();
  }
}

export function refuseIfNone(made: number, words: Dictionary, options: Order["options"]): void {
  if (made === 0) throw new Problem(`There is no such puzzle. ${whyEmpty(words, options)}`);
}

export async function series(
  { list, count, options, format }: Order & { format: Format },
  report: Report,
): Promise<{ text: string; count: number }> {
  const words = await open(list);
  // Each puzzle is one line.
  let lines = 0;
  const written = withSeries(words, options, (series) =>
    series.write(count, format, {
      onText: (piece) => report(share((lines += Number(piece.includes("\n"))), 0, count)),
      onProgress: (done, total) => report(share(lines, done / total, count)),
    }),
  );
  refuseIfNone(written.count, words, options);
  return written;
}
