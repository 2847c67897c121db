/** Chooses the game to show, and acts on what the player does. */

import { byId, input, onSubmit, say } from "../dom.js";
import { OFFLINE, quoted } from "../wording.js";
import { drawBoard, toGoText } from "./board.js";
import { dayAt, latestDay, timeToMidnight, today } from "./days.js";
import { Game, isSolved } from "./game.js";
import { isDaily, parseId, type PuzzleId } from "./puzzle-id.js";
import { practiceCount } from "./puzzles.js";
import { drawRecord } from "./record.js";
import * as storage from "./storage.js";
import { keepTurnInSight, resetTyping, typedWord } from "./typing.js";

let game: Game | undefined;
/** The day on which the player last chose a puzzle. */
let chosenOn = today();
let choices = 0;

const letters = (): number => game?.id.letters ?? storage.chosenLetters();

function todaysPuzzle(letters: number): PuzzleId {
  const usual: PuzzleId = { letters, kind: "day", number: today() };
  const old: PuzzleId = { ...usual, kind: "old-day" };
  return storage.isBegun(old) && !storage.isBegun(usual) ? old : usual;
}

/** One that was never begun, while there is any. */
async function newPractice(letters: number): Promise<PuzzleId> {
  const ids = Array.from({ length: await practiceCount(letters) }, (_, index): PuzzleId => ({
    letters,
    kind: "practice",
    number: index + 1,
  }));
  const unplayed = ids.filter((id) => !storage.isBegun(id) && id.number !== game?.id.number);
  const among = unplayed.length > 0 ? unplayed : ids;
  return among[Math.floor(Math.random() * among.length)] as PuzzleId;
}

/** The one that is under way, or else a new one. */
async function practice(letters: number): Promise<PuzzleId> {
  const open = storage.allGames().filter(({ saved }) => !isSolved(saved) && !saved.gaveUp);
  return open.find(({ id }) => !isDaily(id) && id.letters === letters)?.id ?? newPractice(letters);
}

function drawClock(): void {
  byId("next-puzzle").textContent = `Next daily puzzle in ${timeToMidnight()}.`;
  byId("new-day").hidden = chosenOn === today();
}

function draw(shown: Game): void {
  const isToday = isDaily(shown.id) && shown.id.number === today();
  drawBoard(shown);
  drawRecord(shown.id.letters);
  drawClock();
  byId("today").ariaPressed = String(isToday);
  byId("practice").ariaPressed = String(!isDaily(shown.id));
  for (const count of [4, 5]) byId(`letters-${count}`).ariaPressed = String(count === shown.id.letters);
  byId("another").hidden = isDaily(shown.id) && !shown.isOver;
  byId("not-kept").hidden = !storage.isRefused();
}

/** On a phone, that would cover the puzzle with the keyboard. */
function focusOnTyping(): void {
  if (matchMedia("(pointer: fine)").matches) byId("word").focus({ preventScroll: true });
}

/** The game on show stays until the chosen one is loaded. */
async function choose(pick: () => PuzzleId | Promise<PuzzleId>, remark = ""): Promise<void> {
  const choice = ++choices;
  byId("load-failed").hidden = true;
  const chosen = await (async () => Game.open(await pick()))().catch(() => undefined);
  if (choice !== choices) return;
  byId("loading-game").hidden = true;
  if (!chosen) {
    say("load-problem", OFFLINE, true);
    byId("load-failed").hidden = false;
    byId("load-again").onclick = () => choose(pick, remark);
    return;
  }
  [game, chosenOn] = [chosen, today()];
  storage.rememberInTab(chosen.id, chosenOn);
  storage.chooseLetters(chosen.id.letters);
  resetTyping(chosen.ladder.at(-1) ?? "");
  draw(chosen);
  say("play-status", remark);
  scrollTo(0, 0);
  focusOnTyping();
}

/** Opens the puzzle that the address names, and says whether it names one. */
function followLink(): boolean {
  const [view, text] = location.hash.split("/");
  if (view !== "#play" || text === undefined) return false;
  // A bookmark or a restored tab should open the puzzle of its own day.
  history.replaceState(null, "", "#play");
  const id = parseId(text);
  const remark = !id
    ? "That link names no puzzle."
    : isDaily(id) && id.number > latestDay()
      ? "That puzzle is not out yet."
      : "";
  void choose(() => (id && !remark ? id : todaysPuzzle(letters())), remark && `${remark} This is today’s.`);
  return true;
}

/** `action` gives the message to show. It starts from what is stored, so it undoes no other tab's play. */
function act(
  action: (game: Game) => { message: string; isRefusal?: boolean; hint?: string | undefined },
): void {
  if (!game) return;
  game.reload();
  const { message, isRefusal, hint } = game.isOver
    ? { message: "This game was finished in another tab." }
    : action(game);
  if (!isRefusal) resetTyping(game.ladder.at(-1) ?? "", hint);
  draw(game);
  say("play-status", message, isRefusal);
  if (game.isOver) byId("score").focus();
  else focusOnTyping();
}

onSubmit("move", () => {
  act((game) => {
    const word = typedWord();
    const refusal = word ? game.play(word) : "Type a word first.";
    if (refusal) return { message: refusal, isRefusal: true };
    return { message: game.isOver ? "" : `${quoted(word)}: ${toGoText(game.toGo())}.` };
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
      message: word ? `Took back ${quoted(word)}: ${toGoText(game.toGo())}.` : "There is nothing to undo.",
    };
  });

// A tap on these leaves the keyboard as it is, so that the page does not move.
for (const id of ["enter", "hint", "undo"]) byId(id).onmousedown = (event) => event.preventDefault();

byId("give-up").onclick = () => (byId("sure") as HTMLDialogElement).showModal();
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

byId("today").onclick = byId("play-new-day").onclick = () => choose(() => todaysPuzzle(letters()));
byId("practice").onclick = () =>
  choose(() => (game && !isDaily(game.id) && !game.isOver ? game.id : practice(letters())));
byId("another").onclick = () => choose(() => newPractice(letters()));
for (const letters of [4, 5]) {
  byId(`letters-${letters}`).onclick = () =>
    choose(() => {
      if (game?.id.letters === letters) return game.id;
      if (game && !isDaily(game.id)) return practice(letters);
      return game && game.id.number !== today()
        ? { letters, kind: "day", number: game.id.number }
        : todaysPuzzle(letters);
    });
}
onSubmit("past-form", () =>
  choose(() => ({ letters: letters(), kind: "day", number: dayAt(input("past-date").valueAsNumber) })),
);

addEventListener("hashchange", followLink);
addEventListener("storage", () => {
  const before = game?.ladder.at(-1);
  if (!game) return;
  game.reload();
  if (game.ladder.at(-1) !== before) resetTyping(game.ladder.at(-1) ?? "");
  draw(game);
});
document.addEventListener("visibilitychange", drawClock);
setInterval(drawClock, 10_000);

// The old page would have shown its practice game, or else its daily one until midnight in UTC.
const adopted = storage.adoptOldGames().filter((id) => !isDaily(id) || id.number === dayAt(Date.now()));
(byId("rules") as HTMLDetailsElement).open = storage.allGames().length === 0;
if (!followLink())
  void choose(() => adopted.at(-1) ?? storage.rememberedInTab(today()) ?? todaysPuzzle(letters()));
