/** Makes dictionaries of the English words and of a user's files, and says how those were read. */

import {
  Dictionary,
  type Marks,
  type Move,
  type Note,
  type Report,
  type TextOptions,
  WordLadderError,
} from "../../package/bare.js";
import { fetchJson, fetchLines, remembered } from "../site-files.js";
import { Problem } from "../wording.js";

export interface ListFile {
  name: string;
  /** A copy, which lasts though the file is edited. */
  bytes: Blob;
  /** Some of those that the library offers. Without these, it chooses. */
  columns?: string[] | undefined;
  /** Whether the first row is a header. Without this, the library chooses. */
  header?: boolean | undefined;
  read?: "lines" | "words" | undefined;
}

export interface OwnList {
  /** Different for each choice of files and options. */
  id: number;
  words: ListFile;
  common?: ListFile | undefined;
  options: Pick<
    TextOptions,
    "foldAccents" | "spell" | "tiles" | "graphemes" | "skipCapitalized" | "keepSpelling"
  > & { hideOffensive: boolean };
}

/** What a file offers to choose from, and what was made of it. */
export interface Reading {
  /** Those with words. One that no header names has a number, and its first cell. */
  columns: { column: string; firstCell?: string }[];
  /** The library's name for the layout, such as "lines". */
  form: string | undefined;
  /** JSON and source code have fields, and so no header. */
  hasFields: boolean;
  /** The first few of each kind. */
  notes: Note[];
  /** The entries that were left out below the heading. */
  leftOut: number;
  refusal?: Pick<WordLadderError, "cause" | "line" | "rule" | "message">;
  report?: Report | undefined;
  /** How many of its words are hidden. */
  hidden?: number;
  sample?: string[];
}

export interface Readings {
  words: Reading;
  common?: Reading;
  isRead: boolean;
}

const MOST_NOTES = 64;
const SAMPLE = 12;

const offensiveWords = remembered<void, string>(async () => (await fetchLines("offensive.txt")).join("\n"));

const offeredColumns = (notes: Note[]): Reading["columns"] =>
  notes.flatMap(({ kind, text: column }, index) => {
    const next = notes[index + 1];
    if (kind !== "possible-column") return [];
    return next?.kind === "first-cell" ? { column, firstCell: next.text } : { column };
  });

/** The library offers the columns that a file has when it is asked for one that no file has. */
async function columnsIn(bytes: Uint8Array): Promise<Reading["columns"]> {
  const notes: Note[] = [];
  const onNote = (note: Note): unknown => note.kind !== "left-out" && notes.push(note);
  await Dictionary.fromText(bytes, { column: "\u{10FFFF}", onNote }).catch(() => undefined);
  return offeredColumns(notes);
}

async function readFile(file: ListFile, options: TextOptions & Marks): Promise<[Reading, Dictionary?]> {
  const bytes = new Uint8Array(await file.bytes.arrayBuffer());
  const [notes, counts] = [[] as Note[], new Map<string, number>()];
  const onNote = (note: Note): void => {
    counts.set(note.kind, (counts.get(note.kind) ?? 0) + 1);
    if ((counts.get(note.kind) ?? 0) <= MOST_NOTES) notes.push(note);
  };
  const { columns: column, header, read } = file;
  const result = await Dictionary.fromText(bytes, { ...options, column, header, read, onNote }).catch(
    (error: unknown) => {
      if (error instanceof WordLadderError) return error;
      throw error;
    },
  );
  const form = notes.find(({ kind }) => kind === "form")?.text;
  const hasFields = /JSON|source/.test(form ?? "");
  let columns = offeredColumns(notes);
  if (columns.length === 0 && form !== undefined && form !== "lines") columns = await columnsIn(bytes);
  const reading = { form, hasFields, notes, columns, leftOut: counts.get("left-out") ?? 0 };
  if (result instanceof Dictionary) return [{ ...reading, report: result.reports.words }, result];
  return [{ ...reading, refusal: { ...result, message: result.message } }];
}

function sampleOf(dictionary: Dictionary): string[] {
  const [sample, gap] = [[] as string[], Math.ceil(dictionary.size / SAMPLE)];
  let place = 0;
  for (const word of dictionary.words())
    if (place++ % gap === 0 && !dictionary.isHidden(word)) sample.push(word);
  return sample;
}

async function readBoth(list: OwnList, moves?: Move[]): Promise<[Readings, Dictionary?]> {
  const hidden = list.options.hideOffensive ? await offensiveWords() : undefined;
  const [words, plain] = await readFile(list.words, { ...list.options, moves, hidden });
  if (!plain) return [{ words, isRead: false }];
  [words.sample, words.hidden] = [sampleOf(plain), plain.reports.hidden?.words ?? 0];
  if (!list.common) return [{ words, isRead: true }, plain];
  const [common, marks] = await readFile(list.common, { ...list.options, skipCapitalized: false });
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
    const { words, ...marks } = (await fetchJson("english.json")) as { words: string };
    return keep(keyOf(list, moves), await Dictionary.fromText(words, { ...marks, moves }));
  }
  const [{ words }, dictionary] = await readBoth(list, moves);
  if (!dictionary) throw new Problem(`Your list cannot be used with these moves: ${words.refusal?.message}.`);
  return keep(keyOf(list, moves), dictionary);
}
