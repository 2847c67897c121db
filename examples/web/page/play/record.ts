/** Draws the player's record and past games, from storage alone. */

import { byId, element, input } from "../dom.js";
import { counted } from "../wording.js";
import { dateOf, dateText, today } from "./days.js";
import { addressOf, idText, isDaily, nameOf, type PuzzleId } from "./puzzle-id.js";
import { allGames, hintCount, isBegun, isSolved, loadGame, type Saved } from "./storage.js";

const PAR = 5;
const RECENT_DAYS = 7;

/** The days in a row that end with `last`. */
function streak(days: Set<number>, last: number): number {
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

function outcome(saved: Saved): string {
  if (isSolved(saved)) return `solved in ${counted(saved.moves.length, "step")}`;
  return saved.gaveUp ? "given up" : saved.playedAt > 0 ? "begun" : "not played";
}

function link(id: PuzzleId): HTMLElement {
  const anchor = Object.assign(element("a", "", nameOf(id)), { href: addressOf(id) });
  const date = isDaily(id) ? `, ${dateText(id.number)}` : "";
  return element("li", "", anchor, `${date}, ${id.letters} letters: ${outcome(loadGame(id))}`);
}

export function drawRecord(letters: number): void {
  const [games, day] = [allGames(), today()];
  const daily = games.filter(({ id }) => isDaily(id));
  const solved = daily.filter(({ saved }) => isSolved(saved));
  const onTime = new Set(
    solved.filter(({ id, saved }) => saved.begunOn <= id.number).map(({ id }) => id.number),
  );
  const lastDays = [...onTime].filter((number) => !onTime.has(number + 1));
  const figures = {
    Streak: Math.max(streak(onTime, day), streak(onTime, day - 1)),
    "Best streak": Math.max(0, ...lastDays.map((last) => streak(onTime, last))),
    Played: daily.length,
    Solved: solved.length,
    "At par, no help": solved.filter(
      ({ saved }) => saved.moves.length <= PAR && hintCount(saved) + saved.undos === 0,
    ).length,
  };
  byId("figures").replaceChildren(
    ...Object.entries(figures).map(([name, figure]) =>
      element("div", "", element("dt", "", name), element("dd", "", String(figure))),
    ),
  );
  byId("streak").textContent = figures.Streak > 0 ? `Streak: ${counted(figures.Streak, "day")}.` : "";

  // A day that was played only at the other length shows that game.
  const recent = Array.from({ length: Math.min(RECENT_DAYS, day) }, (_, ago): PuzzleId => {
    const usual: PuzzleId = { letters, kind: "day", number: day - ago };
    const onThatDay = ({ id }: { id: PuzzleId }): boolean => id.number === usual.number;
    if (isSolved(loadGame(usual))) return usual;
    return solved.find(onThatDay)?.id ?? (isBegun(usual) ? usual : (daily.find(onThatDay)?.id ?? usual));
  });
  const others = games
    .map(({ id }) => id)
    .filter((id) => !recent.some((shown) => idText(shown) === idText(id)));
  byId("recent-days").replaceChildren(...recent.map(link));
  byId("other-games").replaceChildren(...others.map(link));
  byId("other-games-title").hidden = others.length === 0;
  input("past-date").max = dateOf(day).toISOString().slice(0, 10);
}
