/** Fetches a puzzle and its words. Both were made when the site was built: see `site.js`. */

import type { Dictionary } from "../../package/bare.js";
import { fetchImage, fetchLines, remembered } from "../site-files.js";
import { isOld, type PuzzleId } from "./puzzle-id.js";

export type Ends = [start: string, end: string];

/** `site.js` fills this in. `dayCounts` has the days in the calendar, by the number of letters. */
declare const CALENDAR: { daysPerFile: number; dayCounts: Record<number, number> };

const dictionary = remembered((name: string) => fetchImage(`${name}.img`));

const lines = remembered((name: string) => fetchLines(`${name}.txt`));

export const wordsFor = (id: PuzzleId): Promise<Dictionary> =>
  dictionary(isOld(id) ? "old" : String(id.letters));

export const practiceCount = async (letters: number): Promise<number> =>
  (await lines(`${letters}-practice`)).length;

export async function endsOf(id: PuzzleId): Promise<Ends> {
  if (isOld(id)) {
    const [seed, number] = id.kind === "old-day" ? [0, id.number] : [id.number, 1];
    const series = (await wordsFor(id)).series({ letters: 4, steps: 5, seed });
    const puzzle = series.take(number).at(-1);
    series.dispose();
    return [puzzle?.start ?? "", puzzle?.end ?? ""];
  }
  // A list of puzzles that has run out begins again.
  if (id.kind === "practice") {
    const all = await lines(`${id.letters}-practice`);
    return all[(id.number - 1) % all.length]?.split(" ") as Ends;
  }
  const { daysPerFile, dayCounts } = CALENDAR;
  const day = (id.number - 1) % (dayCounts[id.letters] ?? 1);
  const days = await lines(`${id.letters}-day-${Math.floor(day / daysPerFile)}`);
  return days[day % daysPerFile]?.split(" ") as Ends;
}
