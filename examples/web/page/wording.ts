/** Pieces of English sentences. */

/** As in "1 step" and "2,000 steps". */
export const counted = (count: number | bigint, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${Number(count) === 1 ? one : many}`;

/** A user's text, cut short if it is long. */
export function quoted(text: string): string {
  const letters = Array.from(text.slice(0, 100));
  return `“${letters.length > 40 ? `${letters.slice(0, 39).join("")}…` : text}”`;
}

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

/** An error whose message is written for the page's user. */
export class Problem extends Error {}

export const OFFLINE = "Part of this page could not be loaded. Check your connection, and try again.";
