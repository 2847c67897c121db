/**
 * Shows the chosen game, and acts on what the player does. A past day or a link has an address of its own. Plain
 * `#play` is today's puzzle, or the practice that this tab chose today.
 */

import { byId, input, onSubmit, say } from "../dom.js";
import { Problem, quoted } from "../wording.js";
import { drawBoard, toGoText } from "./board.js";
import { linked, newPractice, practice, todaysGame, todaysPuzzle } from "./choice.js";
import { dayAt, today } from "./days.js";
import { StoredGame } from "./game.js";
import { addressOf, isDaily, isToday, type PuzzleId } from "./puzzle-id.js";
import { drawRecord } from "./record.js";
import { drawStanding } from "./standing.js";
import * as storage from "./storage.js";
import { keepTurnInSight, resetTyping, typedWord } from "./typing.js";

/** In milliseconds: a wait that needs no notice, and the longest gap between the halves of a double tap. */
const [MOMENT, DOUBLE_TAP] = [200, 600];

let game: StoredGame | undefined;
/** The days on which the player last chose a puzzle, and on which the page was last drawn. */
let [chosenOn, drawnOn] = [today(), today()];
let choices = 0;

const letters = (): number => game?.id.letters ?? storage.chosenLetters();

function draw(shown: StoredGame): void {
  drawnOn = today();
  drawBoard(shown);
  drawRecord(shown.id.letters);
  drawStanding(shown, chosenOn);
  byId("practice").ariaPressed = String(!isDaily(shown.id));
  for (const count of [4, 5]) byId(`letters-${count}`).ariaPressed = String(count === shown.id.letters);
  byId("another").hidden = isDaily(shown.id) && !shown.isOver;
  byId("not-kept").hidden = !storage.isRefused();
}

function followClock(): void {
  if (game && drawnOn !== today()) draw(game);
  else if (game) drawStanding(game, chosenOn);
}

/** On a phone, that would cover the puzzle with the keyboard. */
function focusOnTyping(): void {
  if (matchMedia("(pointer: fine)").matches) byId("word").focus({ preventScroll: true });
}

function showIfSlow(choice: number): number {
  return setTimeout(() => {
    if (choice !== choices) return;
    byId("loading-game").hidden = false;
    byId("loading-game").scrollIntoView({ block: "nearest" });
  }, MOMENT);
}

function failure(error: unknown): Problem {
  if (error instanceof Problem) return error;
  console.error(error);
  return new Problem(`This puzzle could not be opened: ${(error as Error).message}.`);
}

/** The game on show stays until the chosen one is loaded. So does the address, so that a reload tries again. */
async function open(pick: () => PuzzleId | Promise<PuzzleId>, remark = ""): Promise<void> {
  const choice = ++choices;
  byId("load-failed").hidden = true;
  const timer = showIfSlow(choice);
  const chosen = await (async () => StoredGame.open(await pick()))().catch(failure);
  clearTimeout(timer);
  if (choice !== choices) return;
  byId("loading-game").hidden = true;
  if (chosen instanceof Problem) {
    say("load-problem", chosen.message, true);
    byId("load-failed").hidden = false;
    byId("load-failed").scrollIntoView({ block: "nearest" });
    byId("load-again").onclick = () => open(pick, remark);
    return;
  }
  game?.rules.dispose();
  [game, chosenOn] = [chosen, today()];
  // A bookmark or a restored tab should open the puzzle of its own day.
  if (isToday(chosen.id) && location.hash.startsWith("#play/")) history.replaceState(null, "", "#play");
  if (!location.hash.startsWith("#play/")) storage.rememberInTab(chosen.id, chosenOn);
  resetTyping(chosen.ladder.at(-1) ?? "");
  draw(chosen);
  say("play-status", remark);
  scrollTo(0, 0);
  focusOnTyping();
}

function followAddress(): void {
  const [, link] = /^#play\/(.*)/.exec(location.hash) ?? [];
  const { id, remark } =
    link === undefined ? { id: storage.rememberedInTab(today()) ?? todaysGame(), remark: "" } : linked(link);
  void open(() => id, remark);
}

/** For a puzzle with no address of its own. */
function choose(pick: () => PuzzleId | Promise<PuzzleId>): void {
  if (location.hash.startsWith("#play/")) history.pushState(null, "", "#play");
  void open(pick);
}

/** `action` gives the message to show. It starts from what is stored, so it undoes no other tab's play. */
function act(
  action: (game: StoredGame) => { message: string; isRefusal?: boolean; hint?: string | undefined },
): void {
  if (!game) return;
  game.reload();
  const { message, isRefusal, hint } = game.isOver
    ? { message: "This game was finished in another tab." }
    : action(game);
  if (!isRefusal) resetTyping(game.ladder.at(-1) ?? "", hint);
  draw(game);
  say("play-status", message, isRefusal);
  if (!game.isOver) return focusOnTyping();
  byId("score").focus({ preventScroll: true });
  byId("result").scrollIntoView({ block: "nearest" });
}

onSubmit("move", () => {
  act((game) => {
    const word = typedWord();
    const refusal = word ? game.play(word) : "Type a word first.";
    if (refusal) return { message: refusal, isRefusal: true };
    return { message: game.isOver ? "" : `${quoted(word)}: ${toGoText(game.toGo.at(-1))}.` };
  });
  keepTurnInSight();
});

byId("hint").onclick = () =>
  act((game) => {
    const hint = game.hint();
    return {
      message: hint ? `Try ${quoted(hint)}. Enter plays it.` : "This is a dead end. Undo a move.",
      hint,
    };
  });

byId("undo").onclick = () =>
  act((game) => {
    const word = game.undo();
    return {
      message: word
        ? `Took back ${quoted(word)}: ${toGoText(game.toGo.at(-1))}.`
        : "There is nothing to undo.",
    };
  });

// A tap on these leaves the keyboard as it is, so that the page does not move.
for (const id of ["enter", "hint", "undo"]) byId(id).onmousedown = (event) => event.preventDefault();

byId("give-up").onclick = () => {
  const confirm = byId("really-give-up") as HTMLButtonElement;
  confirm.disabled = true;
  setTimeout(() => (confirm.disabled = false), DOUBLE_TAP);
  (byId("sure") as HTMLDialogElement).showModal();
};
byId("really-give-up").onclick = () => {
  (byId("sure") as HTMLDialogElement).close();
  act((game) => {
    game.giveUp();
    return { message: "" };
  });
};

byId("share").onclick = async () => {
  try {
    await navigator.clipboard.writeText(byId("share-line").textContent);
    say("play-status", "Copied.");
  } catch {
    getSelection()?.selectAllChildren(byId("share-line"));
    say("play-status", "Your result is selected, ready to copy.");
  }
};

byId("today").onclick = byId("play-today").onclick = () =>
  choose(() => (game && isToday(game.id) ? game.id : todaysGame()));
byId("practice").onclick = () =>
  choose(() => (game && !isDaily(game.id) && !game.isOver ? game.id : practice(letters())));
byId("another").onclick = () => choose(() => newPractice(letters(), game?.id));
for (const letters of [4, 5]) {
  byId(`letters-${letters}`).onclick = () => {
    storage.chooseLetters(letters);
    const id = game?.id;
    if (id?.letters === letters) void open(() => id);
    else if (id && !isDaily(id)) choose(() => practice(letters));
    // Only a day that was past when it was chosen stays.
    else if (id && id.number !== chosenOn) location.replace(addressOf({ ...id, letters, kind: "day" }));
    else choose(() => todaysPuzzle(letters));
  };
}
onSubmit("past-form", () => {
  const number = dayAt(input("past-date").valueAsNumber);
  location.hash = addressOf({ letters: letters(), kind: "day", number });
});

byId("play-view").addEventListener("click", ({ target }) => {
  if (!(target as Element).closest("a, #past-form button, #play-today, #another")) return;
  document.body.classList.add("between-taps");
  setTimeout(() => document.body.classList.remove("between-taps"), DOUBLE_TAP);
});

addEventListener("hashchange", () => /^(#play(\/|$)|$)/.test(location.hash) && followAddress());
addEventListener("storage", () => {
  const before = game?.ladder.at(-1);
  if (!game) return;
  game.reload();
  if (game.ladder.at(-1) !== before) resetTyping(game.ladder.at(-1) ?? "");
  draw(game);
});
document.addEventListener("visibilitychange", followClock);
setInterval(followClock, 10_000);

// The old page would have shown its practice game, or else its daily one until midnight in UTC.
const adopted = storage.adoptOldGames().filter((id) => !isDaily(id) || id.number === dayAt(Date.now()));
for (const id of adopted) storage.rememberInTab(id, today());
(byId("rules") as HTMLDetailsElement).open = storage.allGames().length === 0;
followAddress();
