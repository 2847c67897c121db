// Uses every name of the npm package. It is compiled against the installed tarball, and then run.
import assert from "node:assert/strict";
import { Dictionary, limits, WordLadderError } from "word-ladder";
import type * as Types from "word-ladder";
import { english, lists } from "word-ladder/english";
import * as bare from "word-ladder/bare";
import * as second from "word-ladder/english-2";
import { loadModule } from "word-ladder";

export const statuses: Types.Status[] = [
  "null-argument", "invalid-word", "length-mismatch", "unknown-flag", "out-of-memory", "buffer-too-small",
  "limit-exceeded", "too-many-paths", "no-search", "bad-encoding", "unsupported-format", "no-words", "bad-image",
  "image-too-new", "needs-unicode", "cancelled", "expired-word", "invalid-option", "not-offered", "needs-feature",
  "stale", "disposed", "busy",
];
export const causes: Types.Cause[] = [
  "not-utf8", "bad-utf16", "double-encoded", "binary", "hunspell", "markup", "bad-json", "words-beside-text",
  "ambiguous", "mostly-not-words", "no-words", "too-large", "word-too-long", "needs-unicode", "out-of-memory",
  "alphabetical", "not-pairs", "malformed-rule", "contradictory-rule", "unstable-rule", "too-many-rules",
  "needs-feature", "no-such-column", "too-deep",
];
export const faults: Types.Fault[] = [
  "not-a-word", "wrong-length", "not-one-letter", "repeated", "not-add-or-remove", "not-anagram", "not-change-or-anagram",
];
export const obstacles: Types.Obstacle[] = ["end-not-listed", "start-isolated", "end-isolated", "apart", "hidden", "avoided"];
export const listNames: Types.ListName[] = ["words", "common", "hidden", "ranks", "ends", "used"];
const moves: Types.Move[] = ["change", "add-remove", "anagram"];
const formats: Types.Format[] = ["csv", "json"];

assert.deepEqual([limits.letters, limits.words, limits.textSize], [1024, 2 ** 24, 2 ** 28]);

const first = await Dictionary.fromText("cord card ward");
assert.equal(first.length("cold", "warm"), 5);
assert.deepEqual([...first.ladders("cold", "warm")], [["cold", "cord", "card", "ward", "warm"]]);

// Lists and marks

const table: Types.FileContents = new TextEncoder().encode("id,word\n1,Café\n2,straße\n3,x1\n4,café\n5,cafe");
const reading: Types.TextOptions = { column: "word", foldAccents: true, spell: "ß=ss", skipCapitalized: true };
const spelled = await Dictionary.fromText(table, reading);
const reports: Types.Reports = spelled.reports;
const report: Types.Report = { words: 2, duplicates: 1, skipped: 2, firstSkippedLine: 2, unlisted: 0 };
assert.deepEqual([[...spelled.words()], reports.words], [["cafe", "strasse"], report]);
assert.equal((await Dictionary.fromText("tee\nTee", { keepCase: true })).size, 2);

const words: Types.List = ["hit", "hot", "dot", "dog", "lot", "log", "cog", "emu"];
const marks: Types.Marks = { common: "hit hot lot log cog cat", hidden: ["emu"], ranks: ["log", "hot"], ends: ["hit", "cog", "lot"] };
const dictionary = await Dictionary.fromWords(words, marks);
assert.deepEqual([dictionary.size, dictionary.moves, dictionary.reports.common?.unlisted], [8, ["change"], 1]);
assert.deepEqual([dictionary.has("dog"), dictionary.isCommon("dog"), dictionary.isHidden("emu")], [true, false, true]);
assert.equal(dictionary.rank("hot"), 2);

const moveOptions: Types.MoveOptions = { moves };
const changes: Types.Changes = { ...moveOptions, letters: [3], distanceTableBytes: 1 << 20 };
const changed = dictionary.with(changes);
const coverage: Types.TableCoverage = changed.tableCoverage();
assert.deepEqual([changed.length("god", "dogs"), coverage.words, coverage.wordsInAll], [3, 7, 7]);
assert.equal(coverage.bytes, coverage.bytesForAll);
assert.deepEqual((await Dictionary.fromImage(changed.toImage())).moves, moves);

// Queries

const avoiding: Types.AvoidOptions = { avoid: ["lot"] };
const query: Types.QueryOptions = { ...avoiding, endMustBeListed: true, showHidden: true };
assert.equal(dictionary.ladders("hit", "cog", query).count, 1);

const ladders: Types.Ladders = dictionary.ladders("hit", "cog");
assert.deepEqual([ladders.ladderLength, ladders.count, ladders.exactCount, ladders.difficulty()], [5, 2, 2n, 69]);
assert.deepEqual([ladders.nth(0)?.[2], ladders.familiar()?.[2], ladders.nth(2n)], ["dot", "lot", undefined]);
assert.match(ladders.dot(), /"hit" -> "hot"/);

const hints: Types.Hints = { steps: 3, words: ["lot", "dot"] };
assert.deepEqual(dictionary.hints("hot", "cog"), hints);
const good: Types.Verdict = { valid: true, steps: 3, par: 2 };
assert.deepEqual(dictionary.check(["hit", "hot", "dot", "lot"]), good);
const bad: Types.Verdict = { valid: false, index: 1, fault: "not-a-word", message: "not a word in the list" };
assert.deepEqual(dictionary.check(["hit", "hat"]), bad);
const apart: Types.NoLadder = { obstacle: "end-isolated", message: "the end has no neighbours" };
assert.deepEqual(dictionary.obstacle("hit", "emu"), apart);
assert.deepEqual([...dictionary.distances("hit", avoiding)].slice(0, 3), [["hit", 0], ["hot", 1], ["dot", 2]]);
assert.deepEqual(dictionary.neighbours("hot"), ["dot", "hit", "lot"]);

const puzzleOptions: Types.PuzzleOptions = { letters: 3, steps: 4, seed: 1n };
assert.deepEqual([dictionary.puzzle(puzzleOptions)?.start, dictionary.puzzle(puzzleOptions)?.end].sort(), ["cog", "hit"]);
const letters: Types.LettersOptions = { letters: 3 };
const stats: Types.Stats = { words: 8, edges: 9, components: 2, isolated: 1, largest: 7 };
assert.deepEqual(dictionary.stats(letters), stats);
const progress: Types.ProgressOptions = { onProgress: (done, total) => assert(done <= total) };
const longest: Types.Puzzle = { start: "cog", end: "hit", steps: 4 };
assert.deepEqual(dictionary.longest({ ...letters, ...progress }), longest);

// Series

const used = [{ start: "lot", end: "hit" }];
const seriesOptions: Types.SeriesOptions = { steps: [2, 4], letters: 3, seed: 7, start: "hit", used, maxSolutions: 2 };
const series: Types.Series = dictionary.series(seriesOptions);
const ladder = ["hit", "hot", "lot", "log", "cog"];
const graded: Types.GradedPuzzle = { start: "hit", end: "cog", steps: 4, solutions: 2, difficulty: 69, ladder };
assert.deepEqual([series.poolSize(progress), series.nextPuzzle(progress), series.take(5, progress)], [1, graded, []]);
series.dispose();
series[Symbol.dispose]();
assert.deepEqual([...dictionary.series({ steps: 4, end: "cog", ends: "hit" })], [graded]);
assert.equal(dictionary.series({ steps: 4, used: "hit cog" }).reports.used?.words, 1);
for (const format of formats) {
  let heard = "";
  const writing: Types.WriteOptions = { ...progress, onText: (piece) => (heard += piece) };
  assert.deepEqual(dictionary.series(seriesOptions).write(9, format, writing), { text: heard, count: 1 });
}
dictionary.dispose();
dictionary[Symbol.dispose]();

// Errors, and the English words

await assert.rejects(Dictionary.fromText("cat\ni·j", { spell: "·=,ij=ĳ" }), (error) => {
  assert(error instanceof WordLadderError && error instanceof Error);
  const { name, status, cause, list, line, rule } = error;
  assert.deepEqual([name, status, cause, list, line, rule], ["WordLadderError", "invalid-option", "unstable-rule", "words", 2, 2]);
  return true;
});

assert.equal((await english(moveOptions)).length("tea", "coffee"), 13);
assert(lists.words && lists.common && lists.hidden && lists.ranks && lists.ends);

// Stated reading, edits, letters and other ladders

export const laterStatus: Types.Status = "no-module";
export const laterCauses: Types.Cause[] = ["spreadsheet", "picture", "archive", "numbers", "exact-and-cleaned", "bad-tile"];
export const laterFaults: Types.Fault[] = ["wrong-start", "wrong-end"];
export const laterObstacle: Types.Obstacle = "uncommon";
export const forms: Types.Form[] = ["lines", "csv", "tsv", "json", "source", "exact"];
export const noteKinds: Types.Note["kind"][] = ["form", "heading", "column", "possible-column", "missing-column", "left-out"];
export const wordLists: Types.WordList[] = ["words", "common", "hidden", "ranks", "ends"];
export const supply: (source: Types.ModuleSource | PromiseLike<Types.ModuleSource>) => Promise<void> = loadModule;
assert(bare.Dictionary === Dictionary && bare.loadModule === loadModule && limits.exactSteps === 1000);
assert(import.meta.resolve("word-ladder/word_ladder.wasm").endsWith(".wasm"));

const notes: Types.Note[] = [];
const noting: Types.NoteOptions = { onNote: (note) => notes.push(note) };
const tiled = await Dictionary.fromText("a,b\nSzem,nem\nsem,4x4", {
  read: "csv", column: ["a", "b"], tiles: "sz", graphemes: true, keepSpelling: true, ...noting,
});
assert.deepEqual(notes.at(-1), { kind: "left-out", line: 3, text: "4x4" });
const tiles: Types.Letter[] = tiled.split("szem");
assert.deepEqual([tiles.length, tiles[0]], [3, { shown: "Sz", clean: "sz" }]);

const edited = await Dictionary.fromText("cot cut qat zoo", { add: "cat dat dot", remove: ["qat"], hide: ["zoo"], ends: ["cat", "cot"] });
assert.deepEqual([edited.list("hidden"), edited.list("ends", { letters: 3 })], [["zoo"], ["cat", "cot"]]);
const cost: Types.StepCost = (_, to) => (to === "cot" ? 5 : 1);
const cheapest: Types.Cheapest = { cost: 2, words: ["cat", "dat", "dot"] };
assert.deepEqual(edited.cheapest("cat", "dot", cost, { commonOnly: true }), cheapest);
const exact: Types.ExactOptions = { steps: 3, via: "cut", noShortcuts: false, limit: 5, onLadder: undefined };
assert.deepEqual(edited.exactLadders("cat", "dot", exact), [["cat", "cut", "cot", "dot"]]);
assert.equal(edited.checkPuzzle(["cat", "dat", "dot"], { start: "cat", end: "dot" }).valid, true);
const hard = edited.series({ steps: 1, difficulty: [99, 100], spacing: 1 });
assert.deepEqual([hard.take(1), hard.leftOut], [[], { byDifficulty: 1, bySpacing: 0 }]);

assert((await second.english()).has("email") && second.lists.words);
