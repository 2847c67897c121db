/** Shows a game, and keeps it between visits. */

import { byId, counted, element, input, onSubmit, say, tiles } from "./dom.js";
import { Game, LETTERS, type Progress, today } from "./game.js";

/** The daily game is kept while the player practises. */
interface Saved {
  daily?: Progress | undefined;
  practice?: Progress | undefined;
}

const KEY = "word-ladder";
const word = input("word");
let saved: Saved = {};
let game: Game;

function dailyGame(): Game {
  const number = today();
  return new Game(saved.daily?.number === number ? saved.daily : { seed: 0, number });
}

function save(): void {
  const { progress } = game;
  saved = progress.seed === 0 ? { daily: progress } : { daily: saved.daily, practice: progress };
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // A browser may refuse storage. The game then lasts for this visit.
  }
}

const name = (): string =>
  game.progress.seed === 0 ? `Day ${game.progress.number}` : `Practice ${game.progress.seed}`;

function toGo(moves?: number): string {
  const steps = game.ahead(moves)?.steps;
  return steps === undefined ? "dead end" : steps === 0 ? "done" : `${steps} to go`;
}

function showResult(): void {
  const { puzzle, progress, isSolved } = game;
  const over = progress.moves.length - puzzle.steps;
  const score = isSolved
    ? `Solved in ${progress.moves.length} steps: ${over === 0 ? "par!" : `${over} over par.`}`
    : "You gave up.";
  const left = (moves: number): number => game.ahead(moves)?.steps ?? Infinity;
  const squares = progress.moves.map((_, move) => (left(move + 1) < left(move) ? "🟩" : "🟨")).join("");
  byId("score").textContent = score;
  byId("at-par").textContent = isSolved && over === 0 ? "" : `At par: ${puzzle.ladder.join(" → ")}`;
  byId("share-line").textContent =
    `Word ladder, ${name().toLowerCase()}: ${puzzle.start} → ${puzzle.end} ${squares} ` +
    `${isSolved ? progress.moves.length : "X"}/${puzzle.steps}, ${counted(progress.hints, "hint")}`;
}

function showTyping(): void {
  const typed = word.value.toLowerCase();
  byId("typed").replaceChildren(tiles(typed, typed.length === LETTERS ? game.ladder.at(-1) : typed, LETTERS));
}

/** Follows every change to the game. */
function show(message: string, typed = ""): void {
  const { puzzle, progress, ladder, isSolved } = game;
  const isOver = isSolved || progress.gaveUp;
  const rung = (played: string, moves: number): HTMLElement => {
    const isEnd = moves === 0 || played === puzzle.end;
    const letters = tiles(played, isEnd ? played : ladder[moves - 1]);
    return element("li", isEnd ? "rung end" : "rung", letters, element("span", "note", toGo(moves)));
  };
  byId("puzzle-name").textContent = name();
  const [start, end] = [element("b", "", puzzle.start), element("b", "", puzzle.end)];
  const terms = `, one letter at a time. Par is ${puzzle.steps} steps.`;
  byId("task").replaceChildren("Turn ", start, " into ", end, terms);
  byId("played").replaceChildren(...ladder.map(rung));
  byId("goal").replaceChildren(element("span", "end", tiles(puzzle.end)), element("span", "note", "goal"));
  byId("goal").hidden = isSolved;
  byId("move").hidden = byId("aids").hidden = isOver;
  byId("result").hidden = !isOver;
  byId("today").hidden = progress.seed === 0 && progress.number === today();
  word.value = typed;
  showTyping();
  if (isOver) showResult();
  say("play-status", message);
  save();
}

/** After the player's own action, the focus goes to where they act next. */
function showAndFocus(message: string, typed?: string): void {
  show(message, typed);
  (byId("result").hidden ? word : byId("score")).focus();
}

word.oninput = showTyping;
// The caret cannot be seen, so a tap puts it where the next letter shows.
word.onclick = () => word.setSelectionRange(LETTERS, LETTERS);

onSubmit("move", () => {
  const typed = word.value.trim().toLowerCase();
  const refusal = typed ? game.play(typed) : "type a word first";
  if (!refusal) return showAndFocus(game.isSolved ? "" : `${typed}: ${toGo()}.`);
  say("play-status", `${typed || "No move"}: ${refusal}.`, true);
  word.select();
});

byId("hint").onclick = () => {
  const [next] = game.ahead()?.words ?? [];
  if (next && next !== word.value) game.progress.hints++;
  showAndFocus(next ? `Try ${next}.` : "This is a dead end. Undo a move.", next);
};

byId("undo").onclick = () => {
  const undone = game.progress.moves.pop();
  showAndFocus(undone ? `Took back ${undone}: ${toGo()}.` : "There is nothing to undo.");
};

byId("give-up").onclick = () => {
  game.progress.gaveUp = true;
  showAndFocus("");
};

byId("share").onclick = async () => {
  try {
    await navigator.clipboard.writeText(byId("share-line").textContent);
    say("play-status", "Copied.");
  } catch {
    getSelection()?.selectAllChildren(byId("share-line"));
    say("play-status", "The line is selected, ready to copy.");
  }
};

function begin(next: Game): void {
  game = next;
  showAndFocus(`From ${game.puzzle.start} to ${game.puzzle.end}.`);
}

byId("today").onclick = () => begin(dailyGame());
byId("another").onclick = () => begin(new Game({ seed: 1 + Math.floor(Math.random() * 99_999), number: 1 }));

try {
  saved = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Saved;
  game = saved.practice ? new Game(saved.practice) : dailyGame();
} catch {
  saved = {};
  game = dailyGame();
}
show("");
// On a phone, that would cover the puzzle with the keyboard.
if (matchMedia("(pointer: fine)").matches) word.focus();
