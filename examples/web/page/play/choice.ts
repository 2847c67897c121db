/** Which puzzle each button and each address means. */

import { latestDay, today } from "./days.js";
import { isDaily, parseId, type PuzzleId } from "./puzzle-id.js";
import { practiceCount } from "./puzzles.js";
import { allGames, chosenLetters, isBegun, isUnderWay, loadGame } from "./storage.js";

export function todaysPuzzle(letters: number): PuzzleId {
  const usual: PuzzleId = { letters, kind: "day", number: today() };
  const old: PuzzleId = { ...usual, kind: "old-day" };
  return isBegun(old) && !isBegun(usual) ? old : usual;
}

/** Of today's two, one that is under way, or else one that is over, so that no game seems to be gone. */
export function todaysGame(): PuzzleId {
  const ids = (chosenLetters() === 4 ? [4, 5] : [5, 4]).map(todaysPuzzle);
  return ids.find((id) => isUnderWay(loadGame(id))) ?? ids.find(isBegun) ?? todaysPuzzle(chosenLetters());
}

/** One that was never begun, while there is any. It is not the one on show. */
export async function newPractice(letters: number, shown?: PuzzleId): Promise<PuzzleId> {
  const ids = Array.from({ length: await practiceCount(letters) }, (_, index): PuzzleId => ({
    letters,
    kind: "practice",
    number: index + 1,
  }));
  const unplayed = ids.filter((id) => !isBegun(id) && id.number !== shown?.number);
  const among = unplayed.length > 0 ? unplayed : ids;
  return among[Math.floor(Math.random() * among.length)] as PuzzleId;
}

/** The one that is under way, or else a new one. */
export async function practice(letters: number): Promise<PuzzleId> {
  const open = allGames().filter(({ saved }) => isUnderWay(saved));
  return open.find(({ id }) => !isDaily(id) && id.letters === letters)?.id ?? newPractice(letters);
}

/** What a link such as `4-day-12` opens, with a remark if that is not what it names. */
export function linked(text: string): { id: PuzzleId; remark: string } {
  const id = parseId(text);
  if (!id) return { id: todaysGame(), remark: "That link names no puzzle. This is today’s." };
  if (!isDaily(id) || id.number <= latestDay()) return { id, remark: "" };
  return { id: todaysGame(), remark: "That puzzle is not out yet. This is today’s." };
}
