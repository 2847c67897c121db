/** Draws puzzles from a user's list. */

import type { Dictionary, Format, Letter, Series } from "../../package/bare.js";
import { counted, Problem } from "../wording.js";
import { open, type OwnList } from "./reading.js";

export interface Order {
  list: OwnList;
  count: number;
  /** A `letters` of 0 is any. */
  options: { steps: readonly [number, number]; letters: number; seed: number };
}

type Report = (share: number) => void;

function whyEmpty(words: Dictionary, { steps: [least], letters }: Order["options"]): string {
  const kind = letters === 0 ? "words" : `words of ${counted(letters, "letter")}`;
  const stats = words.stats({ letters });
  if (stats.words === 0) return `The list has no ${kind}.`;
  if (stats.edges === 0) return `No two ${kind} in the list differ in just one letter.`;
  if (words.list("common", { letters }).length < 2) return `The list has fewer than two common ${kind}.`;
  const longest = words.longest({ letters })?.steps ?? 0;
  if (longest < least)
    return `No two ${kind} are more than ${counted(longest, "step")} apart. Lower “Fewest steps”.`;
  return "Every ladder of that many steps needs a word that is not common. Add common words, or remove that list.";
}

/** `draw` tells its `progress` how many puzzles it has, and how far the search for the next has come. */
async function withSeries<Result extends { count: number }>(
  { list, count, options }: Order,
  report: Report,
  draw: (series: Series, progress: (drawn: number, searched?: number) => void, words: Dictionary) => Result,
): Promise<Result> {
  const words = await open(list);
  const series = words.series(options);
  // A long search may be the last or one of many, so it stands for half of what is left.
  const progress = (drawn: number, searched = 0): void =>
    report((drawn + (searched * (count - drawn)) / 2) / count);
  try {
    const result = draw(series, progress, words);
    if (result.count === 0) throw new Problem(`There is no such puzzle. ${whyEmpty(words, options)}`);
    return result;
  } finally {
    series.dispose();
  }
}

export function series(
  order: Order & { format: Format },
  report: Report,
): Promise<{ text: string; count: number }> {
  return withSeries(order, report, (series, progress) => {
    // Each puzzle is one line.
    let lines = 0;
    return series.write(order.count, order.format, {
      onText: (piece) => progress((lines += Number(piece.includes("\n")))),
      onProgress: (done, total) => progress(lines, done / total),
    });
  });
}

/** Each puzzle's most familiar ladder. */
export function worksheet(order: Order, report: Report): Promise<{ ladders: Letter[][][]; count: number }> {
  return withSeries(order, report, (series, progress, words) => {
    const puzzles = series.take(order.count, { onProgress: (done, total) => progress(0, done / total) });
    return {
      ladders: puzzles.map(({ ladder }) => ladder.map((word) => words.split(word))),
      count: puzzles.length,
    };
  });
}
