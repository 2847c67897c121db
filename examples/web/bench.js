// node bench.js PACKAGE_FOLDER <WORDS: races the package's `length` against plain JavaScript on words of one
// length, and prints the seconds of a call for each. `make bench` runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [PAIRS, ROUNDS] = [1000, 11];

/** @typedef {(start: string, end: string) => number} Length */

/**
 * The peer: a two-sided search on a ready-made graph, which clears nothing between calls.
 * @param {string[]} words @returns {Length}
 */
function plainSearch(words) {
  const ids = new Map(words.map((word, id) => [word, id]));
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  /** @param {string} word */
  const gaps = (word) => Array.from(word, (_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);
  words.forEach((word, id) => gaps(word).forEach((gap) => groups.set(gap, [...(groups.get(gap) ?? []), id])));
  const links = words.map((word, id) =>
    gaps(word)
      .flatMap((gap) => groups.get(gap) ?? [])
      .filter((other) => other !== id),
  );
  const marks = new Int32Array(words.length);
  let call = 0;
  return (start, end) => {
    let [near, far, mark] = [[ids.get(start) ?? 0], [ids.get(end) ?? 0], ++call];
    [marks[near[0]], marks[far[0]]] = [mark, -mark];
    for (let length = 2; near.length > 0; length++) {
      if (near.length > far.length) [near, far, mark] = [far, near, -mark];
      const next = [];
      for (const id of near) {
        for (const link of links[id]) {
          if (marks[link] === -mark) return length;
          if (marks[link] !== mark) {
            marks[link] = mark;
            next.push(link);
          }
        }
      }
      near = next;
    }
    return 0;
  };
}

const words = readFileSync(0, "utf8").split("\n");
const { Dictionary } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);
const dictionary = await Dictionary.fromText(words.join("\n"));
/** @type {Length[]} */
const [ours, theirs] = [(start, end) => dictionary.length(start, end), plainSearch(words)];

let state = 1;
const anyWord = () => words[(state = (state * 48271) % 2147483647) % words.length];
/** @type {[string, string][]} */
const pairs = [];
while (pairs.length < PAIRS) {
  const [start, end] = [anyWord(), anyWord()];
  if (start === end) continue;
  assert.equal(ours(start, end), theirs(start, end));
  if (ours(start, end) > 0) pairs.push([start, end]);
}

const best = [Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  [ours, theirs].forEach((length, side) => {
    const began = performance.now();
    for (const [start, end] of pairs) length(start, end);
    best[side] = Math.min(best[side], (performance.now() - began) / 1000 / PAIRS);
  });
}
console.log(...best);
