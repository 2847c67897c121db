/** The row that takes the next word. A real input lies unseen over its tiles, so that every keyboard works. */

import { byId, input } from "../dom.js";
import { fitTiles, row, tile } from "../tiles.js";

const box = input("word");
let [before, hint] = ["", ""];

/** The tiles show the input's caret and selection too. */
function draw(): void {
  const [typed, from, to] = [box.value.toLowerCase(), box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const count = Math.max(typed.length, before.length);
  const drawn = Array.from({ length: count }, (_, place) => {
    const looks = {
      hinted: !typed && hint,
      extra: place >= before.length,
      changed: typed.length === before.length && typed[place] !== before[place],
      selected: from <= place && place < to,
      caret: from === to && place === from,
    };
    const names = Object.entries(looks).flatMap(([name, applies]) => (applies ? name : []));
    return tile((typed || hint)[place] ?? "", names.join(" "));
  });
  fitTiles(byId("typed"), count);
  byId("typed").replaceChildren(row(typed, drawn));
}

/** Empties the row. A hint shows faintly in it, until the player types. */
export function resetTyping(lastWord: string, hintedWord = ""): void {
  [before, hint, box.value] = [lastWord, hintedWord, ""];
  draw();
}

/** With nothing typed, it is the hint. */
export const typedWord = (): string => box.value.replace(/\s/g, "").toLowerCase() || hint;

/** Scrolls the row, the message and the goal to where the keyboard does not cover them. */
export function keepTurnInSight(): void {
  if (document.activeElement !== box || !visualViewport) return;
  const { top, bottom } = byId("turn").getBoundingClientRect();
  const [above, below] = [
    top - visualViewport.offsetTop,
    bottom - visualViewport.offsetTop - visualViewport.height,
  ];
  scrollBy(0, Math.min(above, Math.max(0, below)));
}

box.oninput = () => {
  if (/\s/.test(box.value)) box.value = box.value.replace(/\s/g, "");
  draw();
};
// The input's letters are not where the tiles are, so a tap cannot choose among them.
box.onclick = () => box.setSelectionRange(box.value.length, box.value.length);
box.onfocus = keepTurnInSight;
document.addEventListener("selectionchange", () => document.activeElement === box && draw());
visualViewport?.addEventListener("resize", keepTurnInSight);
