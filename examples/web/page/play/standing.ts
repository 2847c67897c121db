/** Says how the game on show stands to today's. All of this changes at midnight. */

import { byId } from "../dom.js";
import { todaysPuzzle } from "./choice.js";
import { dateText, timeToMidnight, today } from "./days.js";
import type { StoredGame } from "./game.js";
import { addressOf, idText, isDaily, isToday, type PuzzleId } from "./puzzle-id.js";
import { isSolved, isUnderWay, loadGame } from "./storage.js";

function notice({ id, saved, isOver }: StoredGame, hasDayTurned: boolean): string {
  if (isToday(id) || (!isDaily(id) && !hasDayTurned)) return "";
  if (isDaily(id) && id.number > today()) {
    return `It is already ${dateText(id.number)} further east. Solving this puzzle now counts for your streak on that day.`;
  }
  const lead = hasDayTurned ? "A new daily puzzle is out." : "This is not today’s puzzle.";
  if (!isDaily(id)) return `${lead} This game will be kept.`;
  if (saved.begunOn > id.number) return `${lead} This one does not count for your streak.`;
  return isOver ? lead : `${lead} You opened this one on its day, so it still counts for your streak.`;
}

/** Yesterday's game, if it was opened in time and is all that the day lacks to count. */
function unfinishedYesterday(): PuzzleId | undefined {
  const number = today() - 1;
  const ids: PuzzleId[] = [
    { letters: 4, kind: "day", number },
    { letters: 5, kind: "day", number },
    { letters: 4, kind: "old-day", number },
  ];
  const inTime = ids
    .map((id) => ({ id, saved: loadGame(id) }))
    .filter(({ saved }) => 0 < saved.begunOn && saved.begunOn <= number);
  if (inTime.some(({ saved }) => isSolved(saved))) return undefined;
  return inTime.filter(({ saved }) => !saved.gaveUp).sort((a, b) => b.saved.playedAt - a.saved.playedAt)[0]
    ?.id;
}

/** What turns up at midnight goes below a game that is under way, so that its board stays still. */
function placeNotices(isBelow: boolean): void {
  const [notices, game] = [byId("notices"), byId("game")];
  if (isBelow && !game.contains(notices)) byId("result").after(notices);
  else if (!isBelow && game.contains(notices)) game.before(notices);
}

export function drawStanding(game: StoredGame, chosenOn: number): void {
  const { id, isOver } = game;
  const hasDayTurned = chosenOn !== today();
  const text = notice(game, hasDayTurned);
  const boardTop = byId("board").getBoundingClientRect().top;
  placeNotices(hasDayTurned && !isOver);
  // A screen reader would announce it again.
  if (byId("not-today-text").textContent !== text) byId("not-today-text").textContent = text;
  byId("not-today").hidden = !text;
  byId("notices").classList.toggle("in-sight", isOver && hasDayTurned);
  const yesterday = unfinishedYesterday();
  byId("yesterday").hidden = !yesterday || idText(yesterday) === idText(id);
  if (yesterday) byId("finish-yesterday").setAttribute("href", addressOf(yesterday));
  // A notice that was above the board has left its place.
  if (hasDayTurned && !isOver) scrollBy(0, byId("board").getBoundingClientRect().top - boardTop);
  byId("next-puzzle").textContent = text ? "" : `Next daily puzzle in ${timeToMidnight()}.`;
  byId("today").ariaPressed = String(isToday(id));

  const other = todaysPuzzle(id.letters === 4 ? 5 : 4);
  Object.assign(byId("other-length"), {
    href: addressOf(other),
    textContent: `Go on with today’s ${other.letters}-letter game`,
    hidden: !isUnderWay(loadGame(other)),
  });
}
