/** Helpers for the page. Strings only ever go in as text nodes, so no word is read as HTML. */

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export const input = (id: string): HTMLInputElement => byId(id) as HTMLInputElement;

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Writes a status line, which a screen reader announces. */
export function say(id: string, message: string, isBad = false): void {
  byId(id).textContent = message;
  byId(id).classList.toggle("bad", isBad);
}

export function onSubmit(id: string, act: (event: SubmitEvent) => unknown): void {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    act(event);
  };
}

/** As in "1 step" and "2,000 steps". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** A tile for each letter. Those that are new since the word `before` stand out. */
export function tiles(word: string, before = word, least = 0): HTMLElement {
  const [letters, old] = [Array.from(word), Array.from(before)];
  const firstChange = letters.findIndex((letter, place) => letter !== old[place]);
  const isNew = (place: number): boolean =>
    letters.length === old.length
      ? letters[place] !== old[place]
      : letters.length > old.length && place === firstChange;
  const row = element("span", "word");
  for (let place = 0; place < Math.max(letters.length, least); place++) {
    row.append(element("span", isNew(place) ? "tile changed" : "tile", letters[place] ?? ""));
  }
  return Object.assign(row, { role: "img", ariaLabel: word, dir: "auto" });
}
