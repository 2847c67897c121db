import { arrayOf, Frame, isFile, size, uint64, valueOf } from "./frame.js";
import { formats, graded_puzzle, series_options } from "./generated/header.js";
import { forgotten, Handle } from "./handle.js";
import { c, mustWithCallbacks, must, stringAt, stringsAt } from "./module.js";
import { readFile } from "./reading.js";
import type { Format, GradedPuzzle, ProgressOptions, Reports, SeriesOptions, WriteOptions } from "./types.js";

function create(dictionary: Handle, options: SeriesOptions): Handle {
  if ("ends" in options) throw new TypeError("ends belong to the dictionary: use with({ ends }).series()");
  const { steps, letters = 0, seed = 0, maxSolutions, difficulty, spacing = 0 } = options;
  const [least, most] = typeof steps === "object" ? steps : [steps, steps];
  const [shortest, longest] = typeof letters === "object" ? letters : [letters, letters];
  const call = (frame: Frame, out: number): number => {
    const [address] = frame.struct(series_options, {
      min_steps: size("steps", least, 1),
      max_steps: size("steps", most, 1),
      letters: size("letters", shortest),
      max_letters: size("letters", longest),
      seed: uint64("seed", seed),
      max_solutions: maxSolutions === undefined ? 0 : uint64("maxSolutions", maxSolutions, 1),
      min_difficulty: difficulty ? size("difficulty", difficulty[0]) : 0,
      max_difficulty: difficulty ? size("difficulty", difficulty[1], 1) : 0,
      spacing: size("spacing", spacing),
      start: frame.optionalString(options.start),
      end: frame.optionalString(options.end),
    });
    return c.word_ladder_series_new(dictionary.pointer, address, out);
  };
  return new Handle(call, c.word_ladder_series_free, dictionary);
}

function leaveOut(frame: Frame, series: Handle, { used }: SeriesOptions, reports: Reports): void {
  if (isFile(used)) {
    reports.used = readFile(frame, "used", used, (...text) =>
      c.word_ladder_series_add_used_text(series.pointer, ...text),
    );
  } else {
    for (const { start, end } of arrayOf(used ?? [])) {
      must(c.word_ladder_series_add_used(series.pointer, frame.string(start), frame.string(end)));
    }
  }
}

/**
 * Fair puzzles, one after another, and never the same two ends twice. The same words, marks and options
 * give the same series as the `word-ladder` tool, in every release.
 *
 * A loop over a series disposes of it when the loop ends. After other uses, call `dispose`.
 */
export class Series implements Iterable<GradedPuzzle> {
  /** What was read from `used`, where that is a file. */
  readonly reports: Reports = {};
  readonly #handle: Handle;

  /** @internal */
  constructor(dictionary: Handle, options: SeriesOptions) {
    this.#handle = create(dictionary, options);
    try {
      Frame.with((frame) => leaveOut(frame, this.#handle, options, this.reports));
    } catch (error) {
      this.#handle.free();
      throw error;
    }
    forgotten.register(this, this.#handle);
  }

  *[Symbol.iterator](): Generator<GradedPuzzle, void, undefined> {
    try {
      for (let puzzle; (puzzle = this.nextPuzzle());) yield puzzle;
    } finally {
      this.dispose();
    }
  }

  /** The next puzzle, or `undefined` once there are no more. */
  nextPuzzle({ onProgress }: ProgressOptions = {}): GradedPuzzle | undefined {
    return Frame.with((frame) => {
      const [address, puzzle] = frame.struct(graded_puzzle);
      const next = (): number =>
        c.word_ladder_series_next(this.#handle.pointer, c.progress_callback(), 0, address);
      if (!mustWithCallbacks({ onProgress }, next)) return undefined;
      return {
        start: stringAt(puzzle.start.value),
        end: stringAt(puzzle.end.value),
        steps: puzzle.steps.value,
        solutions: puzzle.solutions.value,
        difficulty: puzzle.difficulty.value,
        ladder: stringsAt(puzzle.ladder.value, puzzle.steps.value + 1),
      };
    });
  }

  /** The next `count` puzzles, or as many as are left. If `onProgress` throws, those drawn are lost. */
  take(count: number, options?: ProgressOptions): GradedPuzzle[] {
    const puzzles = [];
    for (let left = size("count", count), puzzle; left > 0 && (puzzle = this.nextPuzzle(options)); left--) {
      puzzles.push(puzzle);
    }
    return puzzles;
  }

  /** Like `take`, as the text of a file. `count` in the result is how many puzzles it has. */
  write(
    count: number,
    format: Format,
    { onProgress, onText }: WriteOptions = {},
  ): { text: string; count: number } {
    let text = "";
    const collect = (piece: string): void => {
      text += piece;
      onText?.(piece);
    };
    return Frame.with((frame) => {
      const written = frame.out();
      const asked = [size("count", count), valueOf(formats, format)] as const;
      const callbacks = [c.write_callback(), c.progress_callback(), 0] as const;
      mustWithCallbacks({ onProgress, onText: collect }, () =>
        c.word_ladder_series_write(this.#handle.pointer, ...asked, ...callbacks, written.address),
      );
      return { text, count: written.value };
    });
  }

  /** How many puzzles each filter has left out so far. */
  get leftOut(): { byDifficulty: number; bySpacing: number } {
    return Frame.with((frame) => {
      const [difficulty, spacing] = [frame.out(8), frame.out(8)];
      must(c.word_ladder_series_left_out(this.#handle.pointer, difficulty.address, spacing.address));
      return { byDifficulty: difficulty.value, bySpacing: spacing.value };
    });
  }

  /** How many puzzles are left, before the filters for difficulty and spacing. */
  poolSize({ onProgress }: ProgressOptions = {}): number {
    return Frame.with((frame) => {
      const pool = frame.out(8);
      mustWithCallbacks({ onProgress }, () =>
        c.word_ladder_series_pool_size(this.#handle.pointer, c.progress_callback(), 0, pool.address),
      );
      return pool.value;
    });
  }

  /** Frees its memory. Any later call throws "disposed". */
  dispose(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
