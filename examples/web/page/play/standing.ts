/** Says how the game on show stands to today's. All of this changes at midnight. */

import { byId } from "../dom.js";
import { todaysPuzzle } from "./choice.js";
import { timeToMidnight, today } from "./days.js";
import type { StoredGame } from "./game.js";
import { addressOf, isDaily, isToday } from "./puzzle-id.js";
import { isUnderWay, loadGame } from "./storage.js";

function notice({ id, saved, isOver }: StoredGame, hasDayTurned: boolean): string {
  if (isToday(id) || (!isDaily(id) && !hasDayTurned)) return "";
  if (isDaily(id) && id.number > today()) return "This puzzle is from tomorrow, where that has begun.";
  const lead = hasDayTurned ? "A new daily puzzle is out." : "This is not today’s puzzle.";
  if (!isDaily(id)) return `${lead} This game will be kept.`;
  if (saved.begunOn > id.number) return `${lead} This one does not count for your streak.`;
  return isOver ? lead : `${lead} You opened this one on its day, so it still counts for your streak.`;
}

export function drawStanding(game: StoredGame, chosenOn: number): void {
  const { id, isOver } = game;
  const text = notice(game, chosenOn !== today());
  // A screen reader would announce it again.
  if (byId("not-today-text").textContent !== text) byId("not-today-text").textContent = text;
  byId("not-today").hidden = !text;
  byId("not-today").classList.toggle("in-sight", isOver);
  byId("next-puzzle").textContent = text ? "" : `Next daily puzzle in ${timeToMidnight()}.`;
  byId("today").ariaPressed = String(isToday(id));

  const other = todaysPuzzle(id.letters === 4 ? 5 : 4);
  Object.assign(byId("other-length"), {
    href: addressOf(other),
    textContent: `Go on with today’s ${other.letters}-letter game`,
    hidden: !isUnderWay(loadGame(other)),
  });
}
