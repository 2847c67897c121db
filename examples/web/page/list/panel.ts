/** Says how one file was read, and offers the other ways to read it. */

import type { Note } from "../../package/bare.js";
import { byId, element, input } from "../dom.js";
import { counted, quoted, sentences } from "../wording.js";
import type { ListFile, Reading } from "../work/reading.js";

export type Role = "words" | "common";

const SHOWN_NOTES = 5;

export function refusalText({ name }: ListFile, { refusal }: Reading): string {
  if (refusal?.rule !== undefined || refusal?.cause === "too-many-rules")
    return `The spelling cannot be used: ${refusal.message}.`;
  if (refusal?.cause === "words-beside-text")
    return `${quoted(name)} has several columns. Tick those that have the words.`;
  if (refusal?.cause === "ambiguous")
    return `${quoted(name)} may have phrases, as on line ${refusal.line}. Tick a column, or take every word.`;
  return `${quoted(name)} was not read: ${refusal?.message}.`;
}

function details({ notes, leftOut, form, report, hidden = 0, sample }: Reading): string[] {
  if (!report) return [];
  const of = (kind: Note["kind"]): Note[] => notes.filter((note) => note.kind === kind && note.text);
  const texts = (kind: Note["kind"]): string[] =>
    of(kind)
      .slice(0, SHOWN_NOTES)
      .map(({ text }) => quoted(text));
  const heading = texts("heading");
  const skipped = of("left-out")
    .slice(0, SHOWN_NOTES)
    .map(({ text, line }) => `${quoted(text)} on line ${line}`);
  const more = leftOut > skipped.length && skipped.length > 0 ? ", and more" : "";
  const lines = [
    sentences(
      form ? `Read as ${form}.` : "Every word was taken.",
      of("column").length > 0 && `The words are from ${texts("column").join(", ")}.`,
    ),
    heading.length > 0 && `Dropped as a heading: ${heading.join(", ")}.`,
    leftOut > 0 &&
      `Skipped ${counted(leftOut, "entry", "entries")}${skipped.length > 0 ? ": " : ""}${skipped.join(", ")}${more}.`,
    report.duplicates > 0 && `${counted(report.duplicates, "entry was a repeat", "entries were repeats")}.`,
    report.unlisted > 0 && `${counted(report.unlisted, "word is", "words are")} not in the word list.`,
    hidden > 0 && `${counted(hidden, "word is", "words are")} offensive in English, and kept out of puzzles.`,
    sample && `Some of the words: ${sample.join(" · ")}`,
  ];
  return lines.filter((line) => typeof line === "string");
}

function checkbox(
  id: string,
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): HTMLElement {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", id, checked });
  box.onchange = () => change(box.checked);
  return element("label", "", box, element("span", "", label));
}

const offersEveryWord = ({ notes }: Reading): boolean => notes.some(({ kind }) => kind === "possible-form");

/** Whether another way of reading could mend a refusal. */
export const isMendable = (reading: Reading): boolean =>
  reading.columns.length > 0 || offersEveryWord(reading);

const columnLabel = ({ column, firstCell }: Reading["columns"][number]): string =>
  firstCell === undefined ? quoted(column) : `Column ${column}, from ${quoted(firstCell)}`;

function choices(
  role: Role,
  file: ListFile,
  reading: Reading,
  change: (file: ListFile) => void,
): HTMLElement[] {
  const { columns, form, hasFields, notes, refusal } = reading;
  // It has each change at once, since a second may come before the file has been read again.
  let wanted = file;
  const choose = (changes: Partial<ListFile>): void => change((wanted = { ...wanted, ...changes }));

  const named = notes.filter(({ kind }) => kind === "column").map(({ text }) => text);
  const isReadWhole = !refusal && !hasFields && named.length === 0;
  const isUsed = (column: string): boolean =>
    file.columns?.includes(column) ?? (isReadWhole || named.includes(column));
  const tickColumns = (): void => {
    const ticked = columns.filter((_, index) => input(`${role}-column-${index}`).checked);
    choose({ columns: ticked.length > 0 ? ticked.map(({ column }) => column) : undefined });
  };
  const boxes = columns.map((offer, index) =>
    checkbox(`${role}-column-${index}`, columnLabel(offer), isUsed(offer.column), tickColumns),
  );
  const hasChoice = boxes.length > (refusal || file.columns ? 0 : 1);
  const drawn = hasChoice
    ? [element("fieldset", "", element("legend", "", "Columns with words"), ...boxes)]
    : [];

  const hasHeading = notes.some(({ kind }) => kind === "heading");
  // In plain lines, a stated form keeps the library from finding a title. In a sheet its finding stands.
  const isChoice = !hasFields && (form === "lines" || !hasHeading || file.header);
  if (isChoice && (!refusal || isMendable(reading))) {
    const tick = (header: boolean): void =>
      choose(form === "lines" ? { header, read: header ? undefined : "lines" } : { header });
    drawn.push(checkbox(`${role}-header`, "The first row is a heading, not words", hasHeading, tick));
  }
  if (file.read === "words" || offersEveryWord(reading)) {
    const tick = (isOn: boolean): void => choose({ read: isOn ? "words" : undefined, columns: undefined });
    drawn.push(checkbox(`${role}-every`, "Take every word in the file", file.read === "words", tick));
  }
  return drawn;
}

export function drawPanel(
  role: Role,
  file: ListFile | undefined,
  reading: Reading | undefined,
  change: (file: ListFile) => void,
): void {
  byId(`${role}-panel`).hidden = !file;
  if (!file) return;
  const focused = document.activeElement?.id;
  const kind = role === "words" ? "word" : "common word";
  // Common words have no reading while the list itself waits for a choice.
  const outcome = reading?.report
    ? counted(reading.report.words, kind)
    : reading
      ? "not read"
      : "not read yet";
  byId(`${role}-name`).textContent = `${file.name}: ${outcome}`;
  byId(`${role}-details`).replaceChildren(
    ...(reading ? details(reading) : []).map((line) => element("li", "", line)),
  );
  byId(`${role}-choices`).replaceChildren(...(reading ? choices(role, file, reading, change) : []));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
