/** Draws a game. */

import { byId, element } from "../dom.js";
import { fitTiles, lettersOf, tiles } from "../tiles.js";
import { counted } from "../wording.js";
import { dateText } from "./days.js";
import type { StoredGame } from "./game.js";
import { addressOf, isDaily, nameOf } from "./puzzle-id.js";
import { hintCount, isSolved } from "./storage.js";

export const toGoText = (steps = Infinity): string =>
  steps === Infinity ? "dead end" : steps === 0 ? "done" : `${steps} to go`;

function drawResult(game: StoredGame): void {
  const { id, saved, toGo } = game;
  const { par } = game.rules;
  const [steps, hints] = [saved.moves.length, hintCount(saved)];
  const help = [hints > 0 && counted(hints, "hint"), saved.undos > 0 && counted(saved.undos, "undo")].filter(
    Boolean,
  );
  const against = steps > par ? `${steps - par} over par` : "par";
  const ending = help.length > 0 ? `, with ${help.join(" and ")}.` : steps > par ? "." : "!";
  byId("score").textContent = isSolved(saved)
    ? `Solved in ${steps} steps: ${against}${ending}`
    : "You gave up.";
  byId("at-par").textContent =
    isSolved(saved) && steps <= par ? "" : `At par: ${game.rules.solution().join(" → ")}`;

  const squares = saved.moves.map((_, move) => ((toGo[move + 1] ?? 0) < (toGo[move] ?? 0) ? "🟩" : "🟨"));
  const score = `${squares.join("")} ${isSolved(saved) ? steps : "X"}/${par}, ${help.join(", ") || "no help"}`;
  byId("share-line").textContent = [
    `Word ladder, ${nameOf(id).toLowerCase()}: ${game.start} → ${game.end}`,
    score.trim(),
    new URL(addressOf(id), location.href).href,
  ].join("\n");
}

let drawn: StoredGame | undefined;

export function drawBoard(game: StoredGame): void {
  const { id, ladder, isOver } = game;
  // While a game goes on, its board never shrinks. So the buttons below stay under the player's finger.
  const board = byId("board");
  board.style.minHeight = game === drawn && !isOver ? `${board.getBoundingClientRect().height}px` : "";
  drawn = game;

  const rung = (word: string, moves: number): HTMLElement => {
    const isEnd = moves === 0 || word === game.end;
    const letters = tiles(lettersOf(word), lettersOf(isEnd ? word : (ladder[moves - 1] ?? "")));
    return element(
      "li",
      isEnd ? "rung end" : "rung",
      letters,
      element("span", "note", toGoText(game.toGo[moves])),
    );
  };
  byId("puzzle-name").textContent = nameOf(id);
  byId("puzzle-date").textContent = isDaily(id)
    ? dateText(id.number)
    : "Practice does not count for your streak.";
  const [start, end] = [element("b", "", game.start), element("b", "", game.end)];
  byId("task").replaceChildren(
    "Turn ",
    start,
    " into ",
    end,
    `, one letter at a time. Par is ${game.rules.par} steps.`,
  );
  fitTiles(board, id.letters);
  byId("played").replaceChildren(...ladder.map(rung));
  byId("goal").replaceChildren(
    element("span", "end", tiles(lettersOf(game.end))),
    element("span", "note", "goal"),
  );
  byId("goal").hidden = isSolved(game.saved);
  byId("move").hidden = byId("aids").hidden = isOver;
  byId("result").hidden = !isOver;
  byId("game").hidden = false;
  if (isOver) drawResult(game);
}
