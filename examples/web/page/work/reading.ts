/** Makes dictionaries of the English words and of a user's files, and says how those were read. */

import {
  Dictionary,
  type Move,
  type Note,
  type Report,
  type TextOptions,
  WordLadderError,
} from "../../package/bare.js";
import { fetchText } from "../site-files.js";
import { Problem } from "../wording.js";

export interface ListFile {
  name: string;
  /** A copy, which lasts though the file is edited. */
  bytes: Blob;
  /** A table's column by its number, or a field by its name. Without it, the library chooses. */
  column?: number | string | undefined;
  /** How many lines at the top to drop. Without it, the library chooses. */
  headingLines?: number | undefined;
}

export interface OwnList {
  /** Different for each choice of files and options. */
  id: number;
  words: ListFile;
  common?: ListFile | undefined;
  options: Pick<
    TextOptions,
    "foldAccents" | "spell" | "tiles" | "graphemes" | "skipCapitalized" | "keepSpelling"
  >;
}

/** What a file offers to choose from, and what was made of it. */
export interface Reading {
  columns: { label: string; column: number | string }[];
  topLines: string[];
  /** The first few of each kind. */
  notes: Note[];
  refusal?: Pick<WordLadderError, "cause" | "line" | "rule" | "message">;
  report?: Report | undefined;
  /** The first line, if it became a word and the user has not said whether it is a heading. */
  firstWord?: string | undefined;
  sample?: string[];
}

export interface Readings {
  words: Reading;
  common?: Reading;
  isRead: boolean;
}

const [TOP_LINES, MOST_NOTES, SAMPLE] = [3, 30, 12];

/** Empty if the bytes are not text. The library then says what they are. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return "";
  }
}

/** The library names the columns that a file has when it is asked for one that no file has. */
async function choicesIn(bytes: Uint8Array, text: string): Promise<Pick<Reading, "columns" | "topLines">> {
  const notes: Note[] = [];
  const onNote = (note: Note): unknown => note.kind !== "left-out" && notes.push(note);
  await Dictionary.fromText(bytes, { column: "\u{10FFFF}", onNote }).catch(() => undefined);
  const hasFields = notes.some(({ kind, text }) => kind === "form" && /JSON|source/.test(text));
  const names = notes.filter(({ kind }) => kind === "possible-column").slice(0, MOST_NOTES);
  return {
    columns: names.map(({ text }, index) => ({ label: text, column: hasFields ? text : index + 1 })),
    topLines: hasFields || !text ? [] : text.split(/\r\n|\r|\n/, TOP_LINES),
  };
}

async function readFile(file: ListFile, options: TextOptions): Promise<[Reading, Dictionary?]> {
  const bytes = new Uint8Array(await file.bytes.arrayBuffer());
  const [text, { column, headingLines }] = [decode(bytes), file];
  const reading: Reading = { ...(await choicesIn(bytes, text)), notes: [] };
  const counts = new Map<string, number>();
  const onNote = (note: Note): void => {
    counts.set(note.kind, (counts.get(note.kind) ?? 0) + 1);
    if ((counts.get(note.kind) ?? 0) <= MOST_NOTES) reading.notes.push(note);
  };
  // The heading's lines are emptied, not cut, so that the others keep their numbers.
  const heading = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n|\\r|\\n|$)){${headingLines ?? 0}}`);
  const contents = headingLines ? text.replace(heading, "\n".repeat(headingLines)) : bytes;
  try {
    const read = headingLines === 0 ? "lines" : undefined;
    const dictionary = await Dictionary.fromText(contents, { ...options, column, read, onNote });
    const first = reading.topLines[0]?.trim() ?? "";
    const isDropped = headingLines !== undefined || reading.notes.some(({ line }) => line === 1);
    reading.firstWord = !isDropped && dictionary.has(first) ? first : undefined;
    reading.report = dictionary.reports.words;
    return [reading, dictionary];
  } catch (error) {
    if (!(error instanceof WordLadderError)) throw error;
    reading.refusal = { ...error, message: error.message };
    return [reading];
  }
}

function sampleOf(dictionary: Dictionary): string[] {
  const [sample, gap] = [[] as string[], Math.ceil(dictionary.size / SAMPLE)];
  let place = 0;
  for (const word of dictionary.words()) if (place++ % gap === 0) sample.push(word);
  return sample;
}

async function readBoth(list: OwnList, moves?: Move[]): Promise<[Readings, Dictionary?]> {
  const [words, plain] = await readFile(list.words, { ...list.options, moves });
  if (!plain) return [{ words, isRead: false }];
  words.sample = sampleOf(plain);
  if (!list.common) return [{ words, isRead: true }, plain];
  const [common, marks] = await readFile(list.common, list.options);
  try {
    if (!marks) return [{ words, common, isRead: false }];
    const listed = [...marks.words()].filter((word) => plain.has(word));
    if (common.report)
      common.report = { ...common.report, words: listed.length, unlisted: marks.size - listed.length };
    return [{ words, common, isRead: true }, plain.with({ common: listed })];
  } finally {
    plain.dispose();
    marks?.dispose();
  }
}

let latest: { key: string; dictionary: Dictionary } | undefined;

const keyOf = (list: OwnList | undefined, moves: Move[]): string => `${list?.id} ${moves.join()}`;

function keep(key: string, dictionary: Dictionary): Dictionary {
  latest?.dictionary.dispose();
  latest = { key, dictionary };
  return dictionary;
}

export async function readList(list: OwnList): Promise<Readings> {
  const [readings, dictionary] = await readBoth(list);
  if (dictionary) keep(keyOf(list, ["change"]), dictionary);
  return readings;
}

/** With no list, it has the English words. */
export async function open(list: OwnList | undefined, moves: Move[] = ["change"]): Promise<Dictionary> {
  if (latest?.key === keyOf(list, moves)) return latest.dictionary;
  if (!list) {
    const { words, ...marks } = JSON.parse(await fetchText("english.json")) as { words: string };
    return keep(keyOf(list, moves), await Dictionary.fromText(words, { ...marks, moves }));
  }
  const [{ words }, dictionary] = await readBoth(list, moves);
  if (!dictionary) throw new Problem(`Your list cannot be used with these moves: ${words.refusal?.message}.`);
  return keep(keyOf(list, moves), dictionary);
}
