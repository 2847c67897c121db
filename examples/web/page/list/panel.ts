/** Says how one file was read, and offers its columns and top lines. */

import type { Note } from "../../package/bare.js";
import { byId, element } from "../dom.js";
import { counted, quoted, sentences } from "../wording.js";
import type { ListFile, Reading } from "../work/reading.js";

export type Role = "words" | "common";

const SHOWN_NOTES = 5;

export function refusalText({ name }: ListFile, { refusal }: Reading): string {
  if (refusal?.rule !== undefined || refusal?.cause === "too-many-rules")
    return `The spelling cannot be used: ${refusal.message}.`;
  if (refusal?.cause === "words-beside-text")
    return `${quoted(name)} has words beside other text. Choose the column that has the words.`;
  if (refusal?.cause === "ambiguous")
    return `${quoted(name)} may have a title on line ${refusal.line}. Choose its heading.`;
  return `${quoted(name)} was not read: ${refusal?.message}.`;
}

function details(file: ListFile, { notes, report, topLines, firstWord, sample }: Reading): string[] {
  if (!report) return [];
  const of = (kind: Note["kind"]): Note[] => notes.filter((note) => note.kind === kind && note.text);
  const texts = (kind: Note["kind"]): string[] =>
    of(kind)
      .slice(0, SHOWN_NOTES)
      .map(({ text }) => quoted(text));
  const heading = [
    ...topLines
      .slice(0, file.headingLines ?? 0)
      .filter(Boolean)
      .map(quoted),
    ...texts("heading"),
  ];
  const skipped = of("left-out")
    .slice(0, SHOWN_NOTES)
    .map(({ text, line }) => `${quoted(text)} on line ${line}`);
  const more = report.skipped > skipped.length && skipped.length > 0 ? ", and more" : "";
  const lines = [
    sentences(
      `Read as ${of("form")[0]?.text ?? "lines"}.`,
      of("column").length > 0 && `The words are from ${texts("column").join(", ")}.`,
    ),
    heading.length > 0 && `Dropped as a heading: ${heading.join(", ")}.`,
    firstWord &&
      `The first line, ${quoted(firstWord)}, was read as a word. If it is a heading, choose it below.`,
    report.skipped > 0 &&
      `Skipped ${counted(report.skipped, "entry", "entries")}${skipped.length > 0 ? ": " : ""}${skipped.join(", ")}${more}.`,
    report.duplicates > 0 && `${counted(report.duplicates, "entry was a repeat", "entries were repeats")}.`,
    report.unlisted > 0 && `${counted(report.unlisted, "word is", "words are")} not in the word list.`,
    sample && `Some of the words: ${sample.join(" · ")}`,
  ];
  return lines.filter((line) => typeof line === "string");
}

/** Hides the field if there is nothing to choose. */
function offer<Value>(
  id: string,
  choices: [string, Value][],
  current: Value | undefined,
  pick: (value: Value | undefined) => void,
): void {
  const select = byId(id) as HTMLSelectElement;
  select.replaceChildren(new Option("Automatic"), ...choices.map(([label]) => new Option(label)));
  select.selectedIndex = 1 + choices.findIndex(([, value]) => value === current);
  select.onchange = () => pick(choices[select.selectedIndex - 1]?.[1]);
  (select.closest("label") as HTMLElement).hidden = choices.length === 0;
}

export function drawPanel(
  role: Role,
  file: ListFile | undefined,
  reading: Reading | undefined,
  change: (file: ListFile) => void,
): void {
  byId(`${role}-panel`).hidden = !file;
  if (!file || !reading) return;
  const { columns, topLines, report } = reading;
  const kind = role === "words" ? "word" : "common word";
  byId(`${role}-name`).textContent = `${file.name}: ${report ? counted(report.words, kind) : "not read"}`;
  byId(`${role}-details`).replaceChildren(...details(file, reading).map((line) => element("li", "", line)));

  const named = columns.map(({ label, column }): [string, number | string] => [
    typeof column === "number" ? `${column}: ${quoted(label)}` : quoted(label),
    column,
  ]);
  offer(`${role}-column`, named.length > 1 ? named : [], file.column, (column) =>
    change({ ...file, column }),
  );
  const headings = topLines.flatMap((line, index): [string, number][] =>
    line.trim()
      ? [[`${index === 0 ? "Line" : "Down to line"} ${index + 1}: ${quoted(line)}`, index + 1]]
      : [],
  );
  if (columns.length === 1 && headings.length > 0) headings.unshift(["None: each line is a word", 0]);
  offer(`${role}-heading`, headings, file.headingLines, (headingLines) => change({ ...file, headingLines }));
}
