/** What names a puzzle, in a link and in storage: `4-day-12`, say. */

import { today } from "./days.js";

export interface PuzzleId {
  letters: number;
  /** The old kinds are the puzzles of release 1.1.0's page. */
  kind: "day" | "practice" | "old-day" | "old-practice";
  /** From 1. For `old-practice` it is a seed. */
  number: number;
}

export const idText = ({ letters, kind, number }: PuzzleId): string => `${letters}-${kind}-${number}`;

export const addressOf = (id: PuzzleId): string => `#play/${idText(id)}`;

export function parseId(text: string): PuzzleId | undefined {
  const [, letters, kind, number] =
    /^(4|5(?!-old))-((?:old-)?(?:day|practice))-([1-9]\d{0,5})$/.exec(text) ?? [];
  return kind
    ? { letters: Number(letters), kind: kind as PuzzleId["kind"], number: Number(number) }
    : undefined;
}

export const isDaily = ({ kind }: PuzzleId): boolean => kind.endsWith("day");

export const isToday = (id: PuzzleId): boolean => isDaily(id) && id.number === today();

export const isOld = ({ kind }: PuzzleId): boolean => kind.startsWith("old");

export const nameOf = (id: PuzzleId): string =>
  `${isDaily(id) ? "Day" : "Practice"} ${id.number}${isOld(id) ? " (first edition)" : ""}`;
