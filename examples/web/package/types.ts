import type {
  causes,
  faults,
  formats,
  forms,
  lists,
  moves,
  noteKinds,
  obstacles,
  statuses,
} from "./generated/header.js";

// These are the constants of word_ladder.h: WORD_LADDER_ERR_NO_WORDS is "no-words".
// Later releases may add more.

/** Why a call failed. The last four are this package's own. */
export type Status = keyof typeof statuses | "stale" | "disposed" | "busy" | "no-module";
/** Why a text was refused. */
export type Cause = keyof typeof causes;
/** Why a move is bad. */
export type Fault = keyof typeof faults;
/** Why there is no ladder. */
export type Obstacle = keyof typeof obstacles;
/** A kind of step. */
export type Move = keyof typeof moves;
/** How a series is written. */
export type Format = keyof typeof formats;

/** The form of a word list. With "exact", each line is a word as it stands; "words" takes every word. */
export type Form = keyof typeof forms;

/** One thing that the reader says about a text: its form, a heading, a column, or an entry left out. */
export interface Note {
  kind: keyof typeof noteKinds;
  /** For a heading or an entry, its line, from 1; or 0. */
  line: number;
  text: string;
}

export interface NoteOptions {
  /** Is called with each note on how the word list is read, also before a refusal. It must not call this package. */
  onNote?: ((note: Note) => void) | undefined;
}

/**
 * `word_ladder.wasm`: its bytes, the `Response` of a `fetch`, or a compiled `WebAssembly.Module`. The last two
 * are given as `object`, so that these types need no others.
 */
export type ModuleSource = ArrayBuffer | ArrayBufferView | object;

/** The contents of a file. Give the bytes where you have them, so that a wrong encoding is caught. */
export type FileContents = string | ArrayBuffer | ArrayBufferView;

/** A file of words, or the words themselves in an array, a set or any other iterable. */
export type List = FileContents | Iterable<string>;

/** The name of a list that is read from a file. */
export type ListName = "words" | keyof Marks | "used";

export interface MoveOptions {
  /** What a step may be. The default is `["change"]`. */
  moves?: Iterable<Move> | undefined;
}

/** How a word list is read. Those for spelling and letters apply to its marks and to query words too. */
export interface TextOptions extends MoveOptions, NoteOptions {
  /** "Tee" and "tee" are different words. */
  keepCase?: boolean | undefined;
  /** Leaves out names and acronyms. */
  skipCapitalized?: boolean | undefined;
  /** Letters lose their accents, so that é is e. */
  foldAccents?: boolean | undefined;
  /** Spelling rules, such as `"ß=ss,ñ=ñ"`. */
  spell?: string | undefined;
  /** Listed words are returned as the list spells them, though they are matched as cleaned. */
  keepSpelling?: boolean | undefined;
  /** Sequences that are each one letter, such as `"sz,cs"`. */
  tiles?: string | undefined;
  /** Each grapheme cluster is one letter, as का is in Hindi. */
  graphemes?: boolean | undefined;
  /** States the form of the text, so that it is not guessed. */
  read?: Form | undefined;
  /** The first row is a header, and so has no words. */
  header?: boolean | undefined;
  /** The column, field or array that has the words: its name, or its number from 1. There may be several. */
  column?: string | number | (string | number)[] | undefined;
}

/** Lists that say more about the words, or edit them. `add` and `remove` apply first. */
export interface Marks {
  /** A puzzle needs only these words. The default is all of them. */
  common?: List | undefined;
  /** These are accepted from a player, and never offered. */
  hidden?: List | undefined;
  /** The words in order, the most familiar first. */
  ranks?: List | undefined;
  /** The ends of puzzles, in place of the common words. */
  ends?: List | undefined;
  /** More words. They have no rank, and are common only if all words are. */
  add?: List | undefined;
  /** Words to take out. */
  remove?: List | undefined;
  /** More words to hide. */
  hide?: List | undefined;
}

/** One of the lists that a dictionary has. */
export type WordList = keyof typeof lists;

/** What is different in a copy. New `common` words also take the place of the old `ends`. */
export interface Changes extends MoveOptions, Marks {
  /** Keeps only the words with these numbers of letters. */
  letters?: number | Iterable<number> | undefined;
  /** Drops the ranks, and saves as a small image: an eighth of the size, and indexed as it opens. */
  small?: boolean | undefined;
  /** Works out distances beforehand, in at most this many bytes. Further copies do not have them. */
  distanceTableBytes?: number | undefined;
}

/** What was read from a file. */
export interface Report {
  /** Distinct words kept; for a list of marks, those that are listed. */
  words: number;
  /** Entries that repeat an earlier one. */
  duplicates: number;
  /** All that was left out: the rows of a heading, entries that are not words, and those of other lists. */
  skipped: number;
  /** The line of the first of those, from 1; or 0. */
  firstSkippedLine: number;
  /** For a list of marks, the entries that the dictionary does not have. */
  unlisted: number;
}

/** A report for each list that was given as a file. */
export type Reports = Partial<Record<ListName, Report>>;

export interface AvoidOptions {
  /** Words that a ladder may not pass through. They may still be ends. */
  avoid?: Iterable<string> | undefined;
}

export interface QueryOptions extends AvoidOptions {
  /** An end that is not listed means that there is no ladder. */
  endMustBeListed?: boolean | undefined;
  /** Ladders may pass through hidden words, as a player's may. */
  showHidden?: boolean | undefined;
  /** Every word between the ends must be common. A ladder may then be longer than par. */
  commonOnly?: boolean | undefined;
}

export interface LettersOptions {
  /** Counts only the words with this many letters. The default is all words. */
  letters?: number | undefined;
}

export interface ProgressOptions {
  /**
   * Is called once `done` of `total` words are dealt with. To stop the work, throw: your error comes out
   * of the call. It must not call this package.
   */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface WriteOptions extends ProgressOptions {
  /** Gets each piece of the text as it is written, on the terms of `onProgress`. */
  onText?: ((piece: string) => void) | undefined;
}

/** The cost of a step: a whole number below 2^31, or `Infinity` to forbid it. It must not call this package. */
export type StepCost = (from: string, to: string) => number;

export interface Cheapest {
  /** The sum of the steps' costs. Past 2^53 this is rounded. */
  cost: number;
  words: string[];
}

export interface ExactOptions extends QueryOptions, ProgressOptions {
  steps: number;
  /** This word is between the ends. */
  via?: string | undefined;
  /** No two words are one move apart unless they are next to each other. */
  noShortcuts?: boolean | undefined;
  /** The most ladders to give. There may be billions. */
  limit?: number | undefined;
  /** Gets each ladder as it is found, on the terms of `onProgress`. The ladders are then not also returned. */
  onLadder?: ((words: string[]) => void) | undefined;
}

/** One letter of a word. Its forms differ only if the word is listed and its spelling was kept. */
export interface Letter {
  shown: string;
  /** As it is matched. */
  clean: string;
}

export interface Hints {
  /** The moves that remain. */
  steps: number;
  /** Every word that can come next on a shortest ladder, the familiar ladder's first. */
  words: string[];
}

export interface BadMove {
  fault: Fault;
  /** The fault in English. */
  message: string;
}

/** What `check` makes of a ladder. */
export type Verdict =
  | {
      valid: true;
      /** The moves that the player took. */
      steps: number;
      /** The fewest moves between the same two words past no hidden one, or `steps` if that is fewer. */
      par: number;
    }
  | (BadMove & {
      valid: false;
      /** The place of the first bad word in the ladder: 1 for the first move. */
      index: number;
    });

export interface NoLadder {
  obstacle: Obstacle;
  /** The obstacle in English. */
  message: string;
}

export interface PuzzleOptions {
  letters: number;
  steps: number;
  /** The same words and seed give the same puzzle everywhere. The default is 0. */
  seed?: number | bigint | undefined;
}

export interface Puzzle {
  start: string;
  end: string;
  /** The moves in a shortest ladder: par. */
  steps: number;
}

export interface GradedPuzzle extends Puzzle {
  /** How many shortest ladders there are, those through hidden words too. */
  solutions: number;
  /** A score that rises with the steps, with fewer solutions and with rarer words. */
  difficulty: number;
  /** The shortest ladder with the most familiar words. */
  ladder: string[];
}

export interface SeriesOptions {
  /** Par, or the least and the most that it may be. */
  steps: number | readonly [number, number];
  /** The letters in each end, apart from one that is fixed; or the least and the most. */
  letters?: number | readonly [number, number] | undefined;
  /** Chooses the order of the puzzles. The default is 0. */
  seed?: number | bigint | undefined;
  /** Every puzzle starts from this word. */
  start?: string | undefined;
  /** Every puzzle ends at this word. It cannot go with `start`. */
  end?: string | undefined;
  /** Puzzles to leave out: objects, or a file of `START END` lines or of exported CSV or JSON. */
  used?: FileContents | Iterable<{ start: string; end: string }> | undefined;
  /** Leaves out puzzles with more shortest ladders than this. */
  maxSolutions?: number | undefined;
  /** Leaves out puzzles whose score is not from the least to the most. */
  difficulty?: readonly [number, number] | undefined;
  /** Leaves out each puzzle whose ladder shares a word with that of one of the last `spacing` puzzles. */
  spacing?: number | undefined;
}

export interface Stats {
  words: number;
  /** Pairs of words one step apart. */
  edges: number;
  /** Sets of words that ladders join, isolated words included. */
  components: number;
  /** Words with no neighbour. */
  isolated: number;
  /** The words in the largest component. */
  largest: number;
}

export interface TableCoverage {
  /** The words that the distance table covers; 0 with no table. */
  words: number;
  /** The bytes that it takes. */
  bytes: number;
  /** The words that a table could cover. */
  wordsInAll: number;
  /** The `distanceTableBytes` that would cover them. */
  bytesForAll: number;
}
