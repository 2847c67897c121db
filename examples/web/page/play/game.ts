/** The library's game, with what the page adds: help is counted, and every change is stored. */

import type { Dictionary, Game } from "../../package/bare.js";
import { counted, Problem, quoted } from "../wording.js";
import { today } from "./days.js";
import { isDaily, type PuzzleId } from "./puzzle-id.js";
import { type Ends, endsOf, wordsFor } from "./puzzles.js";
import { isSolved, loadGame, type Saved, saveGame } from "./storage.js";

function begin(words: Dictionary, [start = "", end = ""]: string[]): Game | undefined {
  const isPuzzle = start !== end && [start, end].every((word) => words.has(word));
  return isPuzzle ? words.game(start, end) : undefined;
}

export class StoredGame {
  readonly start: string;
  readonly end: string;
  saved: Saved;
  /** For each word of the ladder, the fewest steps that remained there: `Infinity` at a dead end. */
  toGo: number[] = [];

  static async open(id: PuzzleId): Promise<StoredGame> {
    const openedOn = today();
    const [words, usual] = await Promise.all([wordsFor(id), endsOf(id)]);
    const game = begin(words, loadGame(id).ends) ?? begin(words, usual);
    if (!game) throw new Problem("This site’s puzzles do not fit its words.");
    return new StoredGame(id, game, openedOn);
  }

  private constructor(
    readonly id: PuzzleId,
    readonly rules: Game,
    openedOn: number,
  ) {
    const solution = rules.solution();
    [this.start, this.end] = [solution[0], solution.at(-1)] as Ends;
    this.saved = this.reload();
    // The record reads storage alone. It needs the ends, and the day on which a daily puzzle was first seen.
    const { begunOn, playedAt } = this.saved;
    if (playedAt > 0 ? loadGame(id).ends.length === 0 : begunOn === 0 && isDaily(id)) {
      saveGame(id, (this.saved = { ...this.saved, begunOn: begunOn || openedOn }));
    }
  }

  /** Takes up what is stored, which another tab may have changed. Moves are kept as far as they are good. */
  reload(): Saved {
    const saved = loadGame(this.id);
    while (this.rules.undo());
    this.toGo = [this.rules.toGo() ?? Infinity];
    for (const word of saved.moves) {
      if (this.rules.play(word)) break;
      this.toGo.push(this.rules.toGo() ?? Infinity);
    }
    return (this.saved = { ...saved, ends: [this.start, this.end], moves: this.ladder.slice(1) });
  }

  get ladder(): string[] {
    return this.rules.words();
  }

  get isOver(): boolean {
    return isSolved(this.saved) || this.saved.gaveUp;
  }

  /** Makes the move, or gives the reason that it is refused. */
  play(word: string): string | undefined {
    const fault = this.rules.play(word)?.fault;
    if (!fault) return void this.#store({ moves: this.ladder.slice(1) });
    const letters = Array.from(word).length;
    if (letters !== this.id.letters) {
      return `${quoted(word)} has ${counted(letters, "letter")}. Type a word of ${this.id.letters}.`;
    }
    if (fault === "not-a-word") return `${quoted(word)} is not in the word list.`;
    if (fault === "repeated") return `${quoted(word)} is on your ladder already.`;
    return `Change exactly one letter of ${quoted(this.ladder.at(-1) ?? "")}.`;
  }

  /** A word counts once, however often it is shown. */
  hint(): string | undefined {
    const word = this.rules.hint();
    if (word) this.#store({ hinted: [...new Set([...this.saved.hinted, word])] });
    return word;
  }

  /** It counts as help, since the move showed how far its word is from the goal. */
  undo(): string | undefined {
    const { moves, undos } = this.saved;
    if (moves.length > 0) this.#store({ moves: moves.slice(0, -1), undos: undos + 1 });
    return moves.at(-1);
  }

  giveUp(): void {
    this.#store({ gaveUp: true });
  }

  #store(changes: Partial<Saved>): void {
    saveGame(this.id, {
      ...this.saved,
      ...changes,
      begunOn: this.saved.begunOn || today(),
      playedAt: Date.now(),
    });
    this.reload();
  }
}
