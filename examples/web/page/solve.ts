/** Two words in, and their shortest ladders out. */

import type { Move } from "../package/index.js";
import { Background } from "./background.js";
import { byId, counted, element, input, onSubmit, say, tiles } from "./dom.js";
import { ownList } from "./list.js";
import { picture } from "./picture.js";
import type { Solution } from "./worker.js";

const background = new Background();

function show(solution: Solution): void {
  if ("obstacle" in solution) return say("solve-status", `There is no ladder: ${solution.obstacle}.`, true);
  const { count, familiar, listed, unlisted, graph } = solution;
  const total = `${count === 2n ** 64n - 1n ? "At least " : ""}${count.toLocaleString("en")}`;
  const found = `${total} shortest ${count === 1n ? "ladder" : "ladders"} of ${counted(familiar.length - 1, "step")}.`;
  say("solve-status", [found, ...unlisted.map((word) => `“${word}” is not in the list.`)].join(" "));

  const drawn = familiar.slice(0, graph.layers.length);
  byId("familiar").replaceChildren(
    ...drawn.map((word, place) => element("li", "rung", tiles(word, drawn[place - 1]))),
  );
  byId("picture-title").textContent = graph.isWhole ? "All of them" : "Some of them";
  byId("picture").replaceChildren(picture(graph, familiar));
  byId("picture-note").textContent = graph.isWhole
    ? "Each way down is a shortest ladder."
    : "There are too many words to draw them all.";
  byId("listed-title").textContent = listed.length < count ? `The first ${listed.length} as text` : "As text";
  byId("listed").replaceChildren(...listed.map((ladder) => element("li", "", ladder.join(" "))));
  byId("solution").hidden = false;
  byId("picture").scrollLeft = (byId("picture").scrollWidth - byId("picture").clientWidth) / 2;
}

onSubmit("solve-form", async () => {
  const moves = [...document.querySelectorAll<HTMLInputElement>("#moves :checked")].map(
    (box) => box.value as Move,
  );
  const list = input("use-own").checked ? ownList : undefined;
  const source = { ...list, options: { ...list?.options, moves } };
  byId("solution").hidden = true;
  say("solve-status", "Searching…");
  try {
    const solution = await background.run("solve", {
      source,
      start: input("start").value.trim(),
      end: input("end").value.trim(),
    });
    if (solution) show(solution);
  } catch (error) {
    say("solve-status", `That cannot be solved: ${(error as Error).message}.`, true);
  }
});
