import { type Frame, uint64 } from "./frame.js";
import { c, mustWithCallbacks, must, stringsAt } from "./module.js";
import type { Solver } from "./solver.js";

/**
 * All shortest ladders between two words, in sorted order. Each is made when it is asked for, so there
 * may be any number. They can be read until the dictionary's next query, and then throw "stale".
 */
export class Ladders implements Iterable<string[]> {
  /** The words in each ladder, ends included, or 0 if there is no ladder. */
  readonly ladderLength: number;
  /** How many there are. Past 2^53 this is rounded. */
  readonly count: number;
  readonly #exactCount: bigint;
  readonly #read: ReturnType<Solver["latest"]>;
  /** How many the library has listed in turn. */
  #listed = 0;

  /** @internal The latest query of `solver` was the search. */
  constructor(solver: Solver, length: number, count: bigint) {
    this.ladderLength = length;
    this.count = Number(count);
    this.#exactCount = count;
    this.#read = solver.latest();
  }

  /** How many there are. 2^64 - 1 means at least that many. */
  get exactCount(): bigint {
    return this.#exactCount;
  }

  *[Symbol.iterator](): Generator<string[], void, undefined> {
    for (let n = 0, ladder; (ladder = n === this.#listed ? this.#next() : this.nth(n)); n++) yield ladder;
  }

  /** Far quicker than `nth`, but the library lists each search only once. */
  #next(): string[] | undefined {
    const ladder = this.#ladder((solver, words) =>
      c.word_ladder_solver_next(solver, words, this.ladderLength),
    );
    if (ladder) this.#listed++;
    return ladder;
  }

  /** Ladder number `n`, from 0, found without listing those before it. */
  nth(n: number | bigint): string[] | undefined {
    return this.#ladder((solver, words) =>
      c.word_ladder_solver_nth(solver, uint64("n", n), words, this.ladderLength),
    );
  }

  /** The ladder with the most familiar words. */
  familiar(): string[] | undefined {
    return this.#ladder((solver, words) => c.word_ladder_solver_familiar(solver, words, this.ladderLength));
  }

  /** A score that rises with the steps, with fewer solutions and with rarer words. */
  difficulty(): number | undefined {
    return this.#read((frame, solver) => {
      const score = frame.out();
      return must(c.word_ladder_solver_difficulty(solver, score.address)) ? score.value : undefined;
    });
  }

  /** The graph of all the ladders, in Graphviz's DOT language. */
  dot(): string {
    let text = "";
    this.#read((_, solver) =>
      mustWithCallbacks({ onText: (piece) => (text += piece) }, () =>
        c.word_ladder_solver_write_dot(solver, c.write_callback(), 0),
      ),
    );
    return text;
  }

  #ladder(fill: (solver: number, words: number) => number): string[] | undefined {
    return this.#read((frame: Frame, solver) => {
      const words = frame.zeros(4 * this.ladderLength);
      return must(fill(solver, words)) ? stringsAt(words, this.ladderLength) : undefined;
    });
  }
}
