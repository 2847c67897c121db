import { asPlayed, Frame } from "./frame.js";
import { constants, faults, statuses } from "./generated/header.js";
import { forgotten, Handle } from "./handle.js";
import { c, must, nameOf, stringAt, stringsAt } from "./module.js";
import type { BadMove } from "./types.js";

/** @internal */
export const badMove = (fault: number): BadMove => ({
  fault: nameOf(faults, fault),
  message: stringAt(c.word_ladder_fault_text(fault)),
});

/**
 * One puzzle under way, which no other query can disturb. It keeps listed words, not the player's text. To
 * restore a game, begin one from the first of its `words` to its `end`, and play the rest.
 */
export class Game {
  readonly #handle: Handle;

  private constructor(handle: Handle) {
    this.#handle = handle;
    forgotten.register(this, handle);
  }

  /** @internal */
  static begin(dictionary: Handle, start: string, end: string): Game | undefined {
    let isJoined = false;
    const create = (frame: Frame, out: number): number => {
      const status = c.word_ladder_game_new(dictionary.pointer, frame.string(start), frame.string(end), out);
      isJoined = status === constants.ok;
      return status === statuses["length-mismatch"] ? constants.none : status;
    };
    const handle = new Handle(create, c.word_ladder_game_free, dictionary);
    return isJoined ? new Game(handle) : undefined;
  }

  /** Takes whatever a player typed. A bad move is returned, and changes nothing. */
  play(word: unknown): BadMove | undefined {
    return Frame.with((frame) => {
      const fault = frame.out();
      must(c.word_ladder_game_play(this.#handle.pointer, frame.string(asPlayed(word)), fault.address));
      return fault.value === 0 ? undefined : badMove(fault.value);
    });
  }

  /** Takes back the last move, and says whether there was one. */
  undo(): boolean {
    return Frame.with(() => must(c.word_ladder_game_undo(this.#handle.pointer)));
  }

  /** The fewest steps that remain, past no hidden or played word: 0 once solved, `undefined` at a dead end. */
  toGo(): number | undefined {
    return this.#ask(c.word_ladder_game_to_go);
  }

  /** The next word of the most familiar such ladder. Playing it always takes one off `toGo`. */
  hint(): string | undefined {
    const word = this.#ask(c.word_ladder_game_hint);
    return word === undefined ? undefined : stringAt(word);
  }

  #ask(call: (game: number, answer: number) => number): number | undefined {
    return Frame.with((frame) => {
      const answer = frame.out();
      return must(call(this.#handle.pointer, answer.address)) ? answer.value : undefined;
    });
  }

  /** The moves so far. */
  get steps(): number {
    return c.word_ladder_game_steps(this.#handle.pointer);
  }

  /** The fewest steps past no hidden word, or the player's own if they solved it in fewer. */
  get par(): number {
    return c.word_ladder_game_par(this.#handle.pointer);
  }

  /** The end, as the list spells it. */
  get end(): string {
    return stringAt(c.word_ladder_game_end(this.#handle.pointer));
  }

  /** The ladder so far, from the start, as the list spells it. */
  words(): string[] {
    const word = (index: number): string => stringAt(c.word_ladder_game_word(this.#handle.pointer, index));
    return Array.from({ length: this.steps + 1 }, (_, index) => word(index));
  }

  /** The most familiar ladder at par, whatever was played. */
  solution(): string[] {
    return Frame.with((frame) => {
      const length = this.par + 1;
      const words = frame.zeros(4 * length);
      must(c.word_ladder_game_solution(this.#handle.pointer, words, length));
      return stringsAt(words, length);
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
