/** Draws words as rows of letter tiles. */

import type { Letter } from "../package/bare.js";
import { element } from "./dom.js";

/** For a language in which each character is a letter. */
export const lettersOf = (word: string): Letter[] =>
  Array.from(word, (letter) => ({ shown: letter, clean: letter }));

const spelled = (letters: Letter[]): string => letters.map(({ shown }) => shown).join("");

export const tile = (text: string, look = ""): HTMLElement =>
  element("span", `tile ${look} ${/\p{L}.*\p{L}/u.test(text) ? "crowded" : ""}`.trim(), text);

export function row(label: string, tiles: HTMLElement[]): HTMLElement {
  return Object.assign(element("span", "word", ...tiles), { role: "img", ariaLabel: label, dir: "auto" });
}

/** Marks what the step from `before` did: the letters that it changed or added, or the one that it removed. */
export function tiles(letters: Letter[], before = letters): HTMLElement {
  const differs = (place: number): boolean => letters[place]?.clean !== before[place]?.clean;
  const first = [...(letters.length > before.length ? letters : before).keys()].find(differs) ?? 0;
  const isNew = (place: number): boolean =>
    letters.length === before.length ? differs(place) : letters.length > before.length && place === first;
  const drawn = letters.map(({ shown }, place) => tile(shown, isNew(place) ? "changed" : ""));
  if (letters.length < before.length) drawn.splice(first, 0, tile(before[first]?.shown ?? "", "removed"));
  return row(spelled(letters), drawn);
}

/** Makes the tiles within `box` small enough for a whole word to fit in a row. */
export function fitTiles(box: HTMLElement, count: number): void {
  box.style.setProperty("--count", String(count));
}
