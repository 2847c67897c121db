/** Two words in, and their ladders out. */

import { limits, type Move } from "../../package/bare.js";
import { byId, element, input, onSubmit, say } from "../dom.js";
import { onListChange, ownList } from "../list/own-list.js";
import { fitTiles, tiles } from "../tiles.js";
import { counted, Problem, sentences } from "../wording.js";
import { Abandoned, Background } from "../work/background.js";
import type { Solution } from "../work/solving.js";
import { picture } from "./picture.js";

/** A longer ladder is too much to draw. */
const MOST_ROWS = 300;

const background = new Background(byId("solve-status"));
let shown: Solution | undefined;
let drawnWidth = 0;

function drawPicture(): void {
  const room = byId("picture").clientWidth;
  if (!shown || room === 0 || room === drawnWidth) return;
  drawnWidth = room;
  const { svg, hasAll } = picture(shown.chosen.words, shown.spread, room);
  const isWhole = hasAll && shown.isComplete;
  byId("picture").replaceChildren(svg);
  byId("picture-title").textContent = isWhole ? "All of them" : "Some of them";
  byId("picture-note").textContent = isWhole
    ? "Each ladder runs from the top to the bottom."
    : "Only some of the ladders fit one picture. Each is drawn whole.";
}

function show(solution: Solution, isExact: boolean): void {
  const { warning, summary, listed, isComplete } = solution;
  const chosen = solution.chosen.letters;
  const [drawn, isCut] = [chosen.slice(0, MOST_ROWS), chosen.length > MOST_ROWS];
  [shown, drawnWidth] = [solution, 0];
  say("solve-status", sentences(warning, summary), warning !== "");
  byId("chosen-title").textContent = isExact ? "The first" : "The most familiar";
  fitTiles(byId("chosen"), Math.max(...drawn.map((word) => word.length)));
  byId("chosen").replaceChildren(
    ...drawn.map((word, place) => element("li", "rung", tiles(word, drawn[place - 1]))),
  );
  byId("chosen-note").textContent = isCut
    ? `These are the first ${MOST_ROWS} of its ${counted(chosen.length, "word")}. The text below has all.`
    : "";
  byId("figure").hidden = isCut;
  byId("listed-title").textContent = isComplete
    ? "As text"
    : `The first ${listed.length.toLocaleString("en")} as text`;
  byId("listed").replaceChildren(...listed.map((ladder) => element("li", "", ladder.join(" "))));
  byId("solution").hidden = false;
  drawPicture();
}

/** An answer goes when its question changes. */
function clear(): void {
  background.abandon();
  shown = undefined;
  byId("solution").hidden = true;
  say("solve-status", "");
}

onSubmit("solve-form", async () => {
  clear();
  const moves = [...document.querySelectorAll<HTMLInputElement>("#moves :checked")].map(
    (box) => box.value as Move,
  );
  const [start, end] = [input("start").value.trim(), input("end").value.trim()];
  if (!start || !end) return say("solve-status", `Type a word in “${start ? "To" : "From"}”.`, true);
  if (moves.length === 0) return say("solve-status", "Tick at least one thing that a step may do.", true);
  const steps = input("exact-steps").valueAsNumber || undefined;
  const list = input("use-own").checked ? ownList : undefined;
  // A list with no common words of its own has no uncommon ones to leave out.
  const commonOnly = input("common-only").checked && (!list || list.common !== undefined);
  try {
    show(
      await background.run("Searching…", "solve", { list, moves, start, end, steps, commonOnly }),
      steps !== undefined,
    );
  } catch (problem) {
    if (!(problem instanceof Abandoned)) say("solve-status", (problem as Error).message, true);
  }
  byId("solve-status").scrollIntoView({ block: "nearest" });
});

function offerOwnList(): void {
  clear();
  byId("own-choice").hidden = !ownList;
  byId("own-name").textContent = ownList?.words.name ?? "";
  input("use-own").checked = ownList !== undefined;
}

input("exact-steps").max = String(limits.exactSteps);
byId("solve-form").oninput = clear;
addEventListener("hashchange", () => background.abandon(new Problem("Stopped, since you left this view.")));
new ResizeObserver(() => requestAnimationFrame(drawPicture)).observe(byId("picture"));
onListChange(offerOwnList);
offerOwnList();
