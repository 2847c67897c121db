/** Days are numbered by the player's own date. Day 1 is 1 January 2026. */

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const DAY_ZERO = Date.UTC(2026, 0, 0);

/** The day of a time in UTC. */
export const dayAt = (time: number): number => Math.max(1, Math.floor((time - DAY_ZERO) / DAY));

export const today = (): number => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** The latest day anywhere on Earth, so that a link from a friend to the east opens. */
export const latestDay = (): number => dayAt(Date.now() + 14 * HOUR);

/** Its midnight in UTC. */
export const dateOf = (day: number): Date => new Date(DAY_ZERO + day * DAY);

export const dateText = (day: number): string =>
  dateOf(day).toLocaleDateString("en-GB", {
    timeZone: "UTC",
    day: "numeric",
    month: "long",
    year: "numeric",
  });

/** As in "7 h 5 min". */
export function timeToMidnight(): string {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
}
