/** The rules of one game, with nothing of the page in them. */

import type { Dictionary } from "../../package/bare.js";
import { counted, quoted } from "../wording.js";
import { today } from "./days.js";
import type { PuzzleId } from "./puzzle-id.js";
import { type Ends, endsOf, wordsFor } from "./puzzles.js";
import { loadGame, type Saved, saveGame } from "./storage.js";

export const isSolved = ({ ends, moves }: Saved): boolean => moves.length > 0 && moves.at(-1) === ends[1];

export const hintCount = ({ hinted, oldHints }: Saved): number => hinted.length + oldHints;

export class Game {
  readonly id: PuzzleId;
  readonly start: string;
  readonly end: string;
  /** The most familiar ladder at par. */
  readonly answer: string[];
  saved: Saved;
  readonly #words: Dictionary;

  static async open(id: PuzzleId): Promise<Game> {
    const [words, usual] = await Promise.all([wordsFor(id), endsOf(id)]);
    const [start = "", end = ""] = loadGame(id).ends;
    const hasOwn = start !== end && words.has(start) && words.has(end) && words.length(start, end) > 0;
    return new Game(id, words, hasOwn ? [start, end] : usual);
  }

  private constructor(id: PuzzleId, words: Dictionary, [start, end]: Ends) {
    [this.id, this.#words, this.start, this.end] = [id, words, start, end];
    this.answer = words.ladders(start, end).familiar() ?? [];
    this.saved = this.reload();
    // A game from release 1.1.0 lacks its ends, without which the record cannot tell that it is solved.
    if (this.saved.playedAt > 0 && loadGame(id).ends.length === 0) saveGame(id, this.saved);
  }

  /** Takes up what is stored, which another tab may have changed. Moves are kept as far as they are good. */
  reload(): Saved {
    const saved = loadGame(this.id);
    const verdict = this.#words.checkPuzzle([this.start, ...saved.moves], { start: this.start });
    const moves = verdict.valid ? saved.moves : saved.moves.slice(0, verdict.index - 1);
    return (this.saved = { ...saved, ends: [this.start, this.end], moves });
  }

  get par(): number {
    return this.answer.length - 1;
  }

  get ladder(): string[] {
    return [this.start, ...this.saved.moves];
  }

  get isOver(): boolean {
    return isSolved(this.saved) || this.saved.gaveUp;
  }

  /** The fewest steps that remain after so many moves, or `Infinity` at a dead end. */
  toGo(moves = this.saved.moves.length): number {
    const avoid = this.ladder.slice(0, moves + 1);
    const length = this.#words.length(avoid[moves] ?? "", this.end, { avoid });
    return length === 0 ? Infinity : length - 1;
  }

  /** Makes the move, or gives the reason that it is refused. */
  play(word: string): string | undefined {
    const { ladder } = this;
    const letters = Array.from(word).length;
    if (letters !== this.id.letters) {
      return `${quoted(word)} has ${counted(letters, "letter")}. Type a word of ${this.id.letters}.`;
    }
    const verdict = this.#words.checkPuzzle([...ladder, word], { start: this.start });
    if (verdict.valid) return void this.#change({ moves: [...this.saved.moves, word] });
    if (verdict.fault === "not-a-word") return `${quoted(word)} is not in the word list.`;
    if (verdict.fault === "repeated") return `${quoted(word)} is on your ladder already.`;
    return `Change exactly one letter of ${quoted(ladder.at(-1) ?? "")}.`;
  }

  /** The next word, by common words if there is such a way. A word counts once, however often it is shown. */
  hint(): string | undefined {
    const { ladder: avoid, saved } = this;
    const ask = (commonOnly: boolean): string | undefined =>
      this.#words.hints(avoid.at(-1) ?? "", this.end, { avoid, commonOnly })?.words[0];
    const word = ask(true) ?? ask(false);
    if (word) this.#change({ hinted: [...new Set([...saved.hinted, word])] });
    return word;
  }

  /** It counts as help, since the move showed how far its word is from the goal. */
  undo(): string | undefined {
    const { moves, undos } = this.saved;
    if (moves.length > 0) this.#change({ moves: moves.slice(0, -1), undos: undos + 1 });
    return moves.at(-1);
  }

  giveUp(): void {
    this.#change({ gaveUp: true });
  }

  #change(changes: Partial<Saved>): void {
    this.saved = { ...this.saved, ...changes, begunOn: this.saved.begunOn || today(), playedAt: Date.now() };
    saveGame(this.id, this.saved);
  }
}
