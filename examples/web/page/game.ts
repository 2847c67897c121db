/** The rules of one game, with nothing of the page in them. */

import { english } from "../package/english.js";
import type { GradedPuzzle } from "../package/index.js";

export const LETTERS = 4;
const PAR = 5;

const dictionary = await english();

/** Day 1 is 1 January 2026. Days are counted in UTC, so that everyone has the same puzzle. */
export const today = (): number => Math.max(1, Math.floor((Date.now() - Date.UTC(2026, 0, 0)) / 86_400_000));

/** All that is needed to take a game up again. */
export interface Progress {
  /** Seed 0 is the daily series. Any other gives one puzzle for practice. */
  seed: number;
  /** The puzzle's place in its series, from 1. */
  number: number;
  moves: string[];
  hints: number;
  gaveUp: boolean;
}

export class Game {
  readonly progress: Progress;
  readonly puzzle: GradedPuzzle;

  constructor({
    seed,
    number,
    moves = [],
    hints = 0,
    gaveUp = false,
  }: Pick<Progress, "seed" | "number"> & Partial<Progress>) {
    const series = dictionary.series({ letters: LETTERS, steps: PAR, seed });
    const puzzle = series.take(number).at(-1);
    series.dispose();
    if (!puzzle) throw new Error("these words have no puzzle");
    this.puzzle = puzzle;
    this.progress = { seed, number, moves: [], hints, gaveUp };
    for (const word of moves) this.play(word);
  }

  get ladder(): string[] {
    return [this.puzzle.start, ...this.progress.moves];
  }

  get isSolved(): boolean {
    return this.ladder.at(-1) === this.puzzle.end;
  }

  /** Makes the move, or gives the reason that it is refused. */
  play(word: string): string | undefined {
    const verdict = dictionary.check([...this.ladder, word]);
    if (!verdict.valid) return verdict.message;
    this.progress.moves.push(word);
    return undefined;
  }

  /** The way on after so many moves, if there is one. It avoids the words that cannot be played again. */
  ahead(moves = this.progress.moves.length): { steps: number; words: string[] } | undefined {
    const avoid = this.ladder.slice(0, moves + 1);
    return dictionary.hints(avoid[moves] ?? "", this.puzzle.end, { avoid });
  }
}
