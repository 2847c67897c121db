/**
 * Keeps each game under a key of its own. So a tab writes only the game that it shows, and a damaged entry
 * costs only itself.
 */

import { idText, parseId, type PuzzleId } from "./puzzle-id.js";

export interface Saved {
  /** The puzzle itself, so that a site with another calendar still opens this game. Empty if not yet known. */
  ends: string[];
  moves: string[];
  /** The words that hints have revealed. */
  hinted: string[];
  /** Hints from release 1.1.0's page, which kept only their number. */
  oldHints: number;
  undos: number;
  gaveUp: boolean;
  /** The day on which it was first opened, or for practice first played. 0 before that. */
  begunOn: number;
  /** The time of the latest action. 0 before any. */
  playedAt: number;
}

export const isSolved = ({ ends, moves }: Saved): boolean => moves.length > 0 && moves.at(-1) === ends[1];

export const isUnderWay = (saved: Saved): boolean => saved.playedAt > 0 && !isSolved(saved) && !saved.gaveUp;

export const hintCount = ({ hinted, oldHints }: Saved): number => hinted.length + oldHints;

const GAME = "word-ladder:game:";
const LETTERS = "word-ladder:letters";
const OLD_GAMES = "word-ladder";

/** What the browser refused to keep. It lasts for this visit. */
const unkept = new Map<string, string>();

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (key: string): unknown =>
  attempt(() => JSON.parse(unkept.get(key) ?? localStorage.getItem(key) ?? "null") as unknown);

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unkept.delete(key);
  } catch {
    unkept.set(key, JSON.stringify(value));
  }
}

export const isRefused = (): boolean => unkept.size > 0;

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;
const count = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);
const words = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

/** Whatever is missing or damaged is as in a new game. */
function savedFrom(value: unknown): Saved {
  const fields = fieldsOf(value);
  return {
    ends: words(fields.ends),
    moves: words(fields.moves),
    hinted: words(fields.hinted),
    oldHints: count(fields.oldHints),
    undos: count(fields.undos),
    gaveUp: fields.gaveUp === true,
    begunOn: count(fields.begunOn),
    playedAt: count(fields.playedAt),
  };
}

export const loadGame = (id: PuzzleId): Saved => savedFrom(read(GAME + idText(id)));

let hasAskedToKeep = false;

/** A browser may erase a site's storage unless it is asked not to. Firefox asks the player, so this waits for a move. */
function askToKeep(): void {
  if (!hasAskedToKeep) attempt(() => void navigator.storage.persist().catch(() => false));
  hasAskedToKeep = true;
}

export function saveGame(id: PuzzleId, saved: Saved): void {
  write(GAME + idText(id), saved);
  if (saved.playedAt > 0) askToKeep();
}

export const isBegun = (id: PuzzleId): boolean => loadGame(id).playedAt > 0;

/** The one that was played last comes first. */
export function allGames(): { id: PuzzleId; saved: Saved }[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unkept.keys()]);
  const ids = [...keys].flatMap((key) => (key.startsWith(GAME) && parseId(key.slice(GAME.length))) || []);
  const games = ids.map((id) => ({ id, saved: loadGame(id) }));
  return games.filter(({ saved }) => saved.playedAt > 0).sort((a, b) => b.saved.playedAt - a.saved.playedAt);
}

export const chosenLetters = (): number => (read(LETTERS) === 5 ? 5 : 4);

export const chooseLetters = (letters: number): void => write(LETTERS, letters);

/** Copies the games of release 1.1.0's page that have no copy yet, and gives their ids. */
export function adoptOldGames(): PuzzleId[] {
  const { daily, practice } = fieldsOf(read(OLD_GAMES));
  return [daily, practice].map(fieldsOf).flatMap(({ seed, number, moves, hints, gaveUp }) => {
    const id = parseId(seed === 0 ? `4-old-day-${count(number)}` : `4-old-practice-${count(seed)}`);
    const saved = savedFrom({ moves, oldHints: hints, gaveUp, begunOn: number, playedAt: Date.now() });
    if (!id || isBegun(id)) return [];
    saveGame(id, saved);
    return [id];
  });
}

let inTab = attempt(() => sessionStorage.getItem(GAME)) ?? "";

/** A tab remembers its puzzle over a reload, but not into another day. */
export function rememberInTab(id: PuzzleId, day: number): void {
  inTab = `${day} ${idText(id)}`;
  attempt(() => sessionStorage.setItem(GAME, inTab));
}

export function rememberedInTab(day: number): PuzzleId | undefined {
  const [shownOn, id = ""] = inTab.split(" ");
  return Number(shownOn) === day ? parseId(id) : undefined;
}
