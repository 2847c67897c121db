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
