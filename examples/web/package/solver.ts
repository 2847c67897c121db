/** A dictionary's solver, which holds the answer to its latest query only. */

import { WordLadderError } from "./errors.js";
import { Frame } from "./frame.js";
import { constants } from "./generated/header.js";
import { Handle } from "./handle.js";
import { c, must } from "./module.js";
import type { QueryOptions } from "./types.js";

/** Work with a solver's pointer. */
type Work<Result> = (frame: Frame, solver: number) => Result;

function flagsOf({ endMustBeListed, showHidden, commonOnly }: QueryOptions): number {
  return (
    (endMustBeListed ? constants["end-must-be-listed"] : 0) |
    (showHidden ? constants["show-hidden"] : 0) |
    (commonOnly ? constants["common-only"] : 0)
  );
}

export class Solver {
  readonly #dictionary: Handle;
  #handle: Handle | undefined;
  #queries = 0;
  #avoidsAny = false;

  constructor(dictionary: Handle) {
    this.#dictionary = dictionary;
  }

  /** Runs a query. `work` also gets the flags that the options ask for. */
  query<Result>(
    options: QueryOptions,
    work: (frame: Frame, solver: number, flags: number) => Result,
  ): Result {
    return Frame.with((frame) => {
      // A getter or a generator may dispose of the dictionary, or ask a query of its own. So all of the
      // caller's code runs before the pointer is read.
      const flags = flagsOf(options);
      const { avoid } = options;
      const [words, count] = avoid === undefined || avoid === null ? [0, 0] : frame.strings(avoid);
      const solver = this.#pointer();
      this.#queries++;
      if (count > 0 || this.#avoidsAny) must(c.word_ladder_solver_avoid(solver, words, count));
      this.#avoidsAny = count > 0;
      return work(frame, solver, flags);
    });
  }

  /** Gives a way to read the latest answer, which throws once another query has replaced it. */
  latest(): <Result>(work: Work<Result>) => Result {
    const number = this.#queries;
    return (work) => {
      const solver = this.#pointer();
      if (number !== this.#queries) {
        throw new WordLadderError("stale", "these ladders ended at the dictionary's next query");
      }
      return Frame.with((frame) => work(frame, solver));
    };
  }

  #pointer(): number {
    const create = (_: Frame, out: number): number => c.word_ladder_solver_new(this.#dictionary.pointer, out);
    this.#handle ??= new Handle(create, c.word_ladder_solver_free, this.#dictionary);
    return this.#handle.pointer;
  }
}
