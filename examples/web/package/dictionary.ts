import * as building from "./building.js";
import { arrayOf, asPlayed, fitsC, Frame, size, uint64, valueOf } from "./frame.js";
import { badMove, Game } from "./game.js";
import * as header from "./generated/header.js";
import { forgotten, type Handle } from "./handle.js";
import { Ladders } from "./ladders.js";
import { c, withCallbacks, mustWithCallbacks, load, must, nameOf, stringAt, stringsAt } from "./module.js";
import { cheapest, exactLadders } from "./other-ladders.js";
import { Series } from "./series.js";
import { Solver } from "./solver.js";
import type * as types from "./types.js";

/** Keeps alive the dictionary that some ladders, a series or a game came from. */
const owners = new WeakMap<Ladders | Series | Game, Dictionary>();

function verdictOf(frame: Frame, check: (verdict: number) => number): types.Verdict {
  const [address, { fault, index, steps, par }] = frame.struct(header.verdict);
  must(check(address));
  if (fault.value === 0) return { valid: true, steps: steps.value, par: par.value };
  return { valid: false, index: index.value, ...badMove(fault.value) };
}

const readWords = (count: number, word: (index: number) => number): string[] =>
  Array.from({ length: count }, (_, index) => stringAt(word(index)));

/**
 * A word list, ready for questions. Its words never change.
 *
 * A method that searches is a *query*: those from `length` to `longest`. Each ends the `ladders` before it.
 */
export class Dictionary {
  /** What was read from each list that was given as a file. */
  readonly reports: types.Reports;
  readonly #handle: Handle;
  readonly #solver: Solver;

  private constructor(handle: Handle, reports: types.Reports) {
    this.reports = reports;
    this.#handle = handle;
    this.#solver = new Solver(handle);
    forgotten.register(this, handle);
  }

  /**
   * Reads a word-list file: lines, a table, JSON or an array in source code. Words are cleaned (case,
   * Unicode form), and so are the words of every query.
   */
  static async fromText(
    text: types.FileContents,
    options: types.TextOptions & types.Marks = {},
  ): Promise<Dictionary> {
    await load();
    const { common, hidden, ranks, ends, add, remove, hide } = options;
    const reports = {};
    return Dictionary.#finish(
      building.fromText(text, options, reports),
      { common, hidden, ranks, ends, add, remove, hide },
      reports,
    );
  }

  /** Takes words exactly as given, as every query on the dictionary then does. */
  static async fromWords(
    words: Iterable<string>,
    options: types.MoveOptions & types.Marks = {},
  ): Promise<Dictionary> {
    await load();
    return Dictionary.#finish(building.fromWords(words), options, {});
  }

  /** Checks and opens an image from `toImage` or `word-ladder compile`. */
  static async fromImage(
    image: ArrayBuffer | ArrayBufferView,
    options: types.MoveOptions & types.Marks = {},
  ): Promise<Dictionary> {
    await load();
    return Dictionary.#finish(building.fromImage(image), options, {});
  }

  /** Takes over `plain`. */
  static #finish(plain: Handle, changes: types.Changes, reports: types.Reports): Dictionary {
    let handle;
    try {
      handle = building.changed(plain, changes, reports);
      return new Dictionary(handle, reports);
    } finally {
      if (handle !== plain) plain.free();
    }
  }

  /** A copy with other words, marks, moves or lengths. It does not depend on this dictionary. */
  with(changes: types.Changes): Dictionary {
    const reports = {};
    const handle = building.changed(this.#handle, changes, reports);
    return new Dictionary(handle === this.#handle ? building.copied(handle) : handle, reports);
  }

  /** The words, their marks and their moves, as bytes that every later release opens. */
  toImage(): ReturnType<typeof Uint8Array.of> {
    return building.imageOf(this.#handle);
  }

  /** How many words are listed. */
  get size(): number {
    return c.word_ladder_dict_word_count(this.#handle.pointer);
  }

  /** What a step may be. */
  get moves(): types.Move[] {
    const flags = c.word_ladder_dict_moves(this.#handle.pointer);
    return (Object.keys(header.moves) as types.Move[]).filter((move) => flags & header.moves[move]);
  }

  /** Every word, hidden ones too. Shorter words come first, and each length is sorted. */
  *words(): Generator<string, void, undefined> {
    for (let index = 0; index < this.size; index++) {
      yield stringAt(c.word_ladder_dict_word(this.#handle.pointer, index));
    }
  }

  /** The words of one list. All but the ranks are sorted by their bytes in UTF-8. */
  list(name: types.WordList, { letters = 0 }: types.LettersOptions = {}): string[] {
    return Frame.with((frame) => {
      const asked = [valueOf(header.lists, name), size("letters", letters)] as const;
      const [words, count] = [frame.zeros(4 * this.size), frame.out()];
      must(c.word_ladder_dict_list(this.#handle.pointer, ...asked, words, this.size, count.address));
      return stringsAt(words, count.value);
    });
  }

  /** The letters of any word, for a game to draw. */
  split(word: string): types.Letter[] {
    const letters: types.Letter[] = [];
    Frame.with((frame) => {
      const asked = [this.#handle.pointer, frame.string(word), c.letter_callback(), 0] as const;
      must(
        withCallbacks({ letter: (letter) => letters.push(letter) }, () => c.word_ladder_dict_split(...asked)),
      );
    });
    return letters;
  }

  /** Whether a word is listed. */
  has(word: string): boolean {
    return this.#lookUp(c.word_ladder_dict_contains, word) !== 0;
  }

  isCommon(word: string): boolean {
    return this.#lookUp(c.word_ladder_dict_is_common, word) !== 0;
  }

  isHidden(word: string): boolean {
    return this.#lookUp(c.word_ladder_dict_is_hidden, word) !== 0;
  }

  /** From 1 for the most familiar word; 0 if it is not listed. */
  rank(word: string): number {
    return this.#lookUp(c.word_ladder_dict_rank, word);
  }

  #lookUp(ask: (dictionary: number, word: number) => number, word: string): number {
    const { pointer } = this.#handle;
    return fitsC(word) ? Frame.with((frame) => ask(pointer, frame.string(word))) : 0;
  }

  /**
   * Begins a game, or gives `undefined` if no ladder joins the ends, or only one through a hidden word.
   * An end that is not listed throws "not-offered".
   */
  game(start: string, end: string): Game | undefined {
    const game = Game.begin(this.#handle, start, end);
    return game && this.#own(game);
  }

  /** The words in a shortest ladder, ends included, or 0 if there is none. The ends need not be listed. */
  length(start: string, end: string, options: types.QueryOptions = {}): number {
    return this.#solver.query(options, (frame, solver, flags) => {
      const length = frame.out();
      must(
        c.word_ladder_solver_length(solver, frame.string(start), frame.string(end), flags, length.address),
      );
      return length.value;
    });
  }

  /** All shortest ladders, counted and ready to list. */
  ladders(start: string, end: string, options: types.QueryOptions = {}): Ladders {
    return this.#solver.query(options, (frame, solver, flags) => {
      const [length, count] = [frame.out(), frame.out(8)];
      const asked = [frame.string(start), frame.string(end), flags] as const;
      must(c.word_ladder_solver_search(solver, ...asked, length.address, count.address));
      return this.#own(new Ladders(this.#solver, length.value, count.exact));
    });
  }

  /** The ladder with the least sum of its steps' costs, or `undefined` if there is none. */
  cheapest(
    start: string,
    end: string,
    cost: types.StepCost,
    options: types.QueryOptions = {},
  ): types.Cheapest | undefined {
    return cheapest(this.#solver, [start, end], cost, options);
  }

  /** The ladders of exactly `steps` steps that repeat no word, sorted. It may take very long to find none. */
  exactLadders(start: string, end: string, options: types.ExactOptions): string[][] {
    return exactLadders(this.#solver, [start, end], options);
  }

  /** The best next words from `word`, or `undefined` if no ladder leads to `end`. */
  hints(word: string, end: string, options: types.QueryOptions = {}): types.Hints | undefined {
    return this.#solver.query(options, (frame, solver, flags) => {
      const [steps, count] = [frame.out(), frame.out()];
      const asked = [frame.string(word), frame.string(end), flags] as const;
      if (!must(c.word_ladder_solver_hints(solver, ...asked, steps.address, count.address))) return undefined;
      return {
        steps: steps.value,
        words: readWords(count.value, (index) => c.word_ladder_solver_hint(solver, index)),
      };
    });
  }

  /** Judges a player's ladder, finished or not. A bad move is a verdict, not an error. */
  check(ladder: Iterable<string>): types.Verdict {
    const words = arrayOf(ladder);
    return this.#solver.query({}, (frame, solver) =>
      verdictOf(frame, (verdict) => c.word_ladder_solver_check(solver, ...frame.strings(words), verdict)),
    );
  }

  /**
   * Like `check`, and the ladder must also begin and finish as the puzzle does. It takes whatever a player
   * sent: anything but an array of words is a verdict too.
   */
  checkPuzzle(ladder: unknown, { start, end }: { start?: string; end?: string }): types.Verdict {
    // No word may repeat, so a longer ladder has gone wrong by then.
    const words = Array.from(Array.isArray(ladder) ? ladder.slice(0, this.size + 2) : [], asPlayed);
    return this.#solver.query({}, (frame, solver) => {
      const asked = [
        frame.optionalString(start),
        frame.optionalString(end),
        ...frame.strings(words),
      ] as const;
      return verdictOf(frame, (verdict) => c.word_ladder_solver_check_puzzle(solver, ...asked, verdict));
    });
  }

  /** Why there is no ladder, or `undefined` if there is one. */
  obstacle(start: string, end: string, options: types.QueryOptions = {}): types.NoLadder | undefined {
    return this.#solver.query(options, (frame, solver, flags) => {
      const found = frame.out();
      must(
        c.word_ladder_solver_obstacle(solver, frame.string(start), frame.string(end), flags, found.address),
      );
      if (found.value === 0) return undefined;
      return {
        obstacle: nameOf(header.obstacles, found.value),
        message: stringAt(c.word_ladder_obstacle_text(found.value)),
      };
    });
  }

  /** The steps from `word` to every word that it can reach: itself first, then the nearest. */
  distances(word: string, options: types.AvoidOptions = {}): Map<string, number> {
    return this.#solver.query(options, (frame, solver) => {
      const [count, steps] = [frame.out(), frame.out()];
      must(c.word_ladder_solver_distances(solver, frame.string(word), count.address));
      const nearest = (index: number): string =>
        stringAt(c.word_ladder_solver_nearest(solver, index, steps.address));
      return new Map(Array.from({ length: count.value }, (_, index) => [nearest(index), steps.value]));
    });
  }

  /** The words one step from `word`, sorted. Hidden words are left out. */
  neighbours(word: string): string[] {
    return this.#solver.query({}, (frame, solver) => {
      const count = frame.out();
      must(c.word_ladder_solver_neighbours(solver, frame.string(word), count.address));
      return readWords(count.value, (index) => c.word_ladder_solver_neighbour(solver, index));
    });
  }

  /** One fair puzzle, or `undefined` if there is none. Two seeds may give the same; a series never does. */
  puzzle({ letters, steps, seed = 0 }: types.PuzzleOptions): types.Puzzle | undefined {
    return this.#solver.query({}, (frame, solver) => {
      const [start, end] = [frame.out(), frame.out()];
      const asked = [size("letters", letters), size("steps", steps), uint64("seed", seed)] as const;
      if (!must(c.word_ladder_solver_puzzle(solver, ...asked, start.address, end.address))) return undefined;
      return { start: stringAt(start.value), end: stringAt(end.value), steps };
    });
  }

  /** Describes the words of one length, or the whole list. */
  stats({ letters = 0 }: types.LettersOptions = {}): types.Stats {
    return this.#solver.query({}, (frame, solver) => {
      const [address, stats] = frame.struct(header.stats);
      must(c.word_ladder_solver_stats(solver, size("letters", letters), address));
      return {
        words: stats.words.value,
        edges: stats.edges.value,
        components: stats.components.value,
        isolated: stats.isolated.value,
        largest: stats.largest.value,
      };
    });
  }

  /** The two words whose shortest ladder is the longest, if any are joined. It may take seconds. */
  longest({ letters = 0, onProgress }: types.LettersOptions & types.ProgressOptions = {}):
    types.Puzzle | undefined {
    return this.#solver.query({}, (frame, solver) => {
      const [steps, start, end] = [frame.out(), frame.out(), frame.out()];
      const asked = [size("letters", letters), c.progress_callback(), 0] as const;
      const search = (): number =>
        c.word_ladder_solver_longest(solver, ...asked, steps.address, start.address, end.address);
      if (!mustWithCallbacks({ onProgress }, search)) return undefined;
      return { start: stringAt(start.value), end: stringAt(end.value), steps: steps.value };
    });
  }

  /** Fair puzzles that never repeat. */
  series(options: types.SeriesOptions): Series {
    return this.#own(new Series(this.#handle, options));
  }

  /** What the distance table covers, if there is one, and what covering all would take. */
  tableCoverage(): types.TableCoverage {
    return Frame.with((frame) => {
      const [address, coverage] = frame.struct(header.table_coverage);
      must(c.word_ladder_dict_table_coverage(this.#handle.pointer, address));
      return {
        words: coverage.words.value,
        bytes: coverage.bytes.value,
        wordsInAll: coverage.words_in_all.value,
        bytesForAll: coverage.bytes_for_all.value,
      };
    });
  }

  /** Frees its memory, and that of its series and games, for other dictionaries. Any later call throws "disposed". */
  dispose(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #own<Dependent extends Ladders | Series | Game>(dependent: Dependent): Dependent {
    owners.set(dependent, this);
    return dependent;
  }
}
