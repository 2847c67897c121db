/** Finds the ladders between two words, or the reason that there is none. */

import { type Dictionary, type Letter, limits, type Move, type QueryOptions } from "../../package/bare.js";
import { counted, Problem, quoted, sentences } from "../wording.js";
import { open, type OwnList } from "./reading.js";

export interface Question {
  list: OwnList | undefined;
  moves: Move[];
  start: string;
  end: string;
  commonOnly: boolean;
  /** Without it, the shortest ladders are wanted. */
  steps: number | undefined;
}

export interface Solution {
  summary: string;
  /** The most familiar ladder, or of an exact length the first. */
  chosen: Letter[][];
  /** The first ladders in sorted order. */
  listed: string[][];
  /** Ladders from all parts of that order. */
  spread: string[][];
  /** Whether those two have every ladder. */
  isComplete: boolean;
}

/** The most words in a solution's ladders. */
const MOST_WORDS = 5000;

function unlisted(words: Dictionary, { start, end }: Question): string {
  const missing = [...new Set([start, end])].filter((word) => !words.has(word)).map(quoted);
  return missing.length === 0
    ? ""
    : `${missing.join(" and ")} ${missing.length > 1 ? "are" : "is"} not in the list.`;
}

function refuseOddEnds(words: Dictionary, question: Question): void {
  const { start, end, moves } = question;
  if (Array.from(start).length > limits.letters || Array.from(end).length > limits.letters) {
    throw new Problem(`A word may have at most ${counted(limits.letters, "letter")}.`);
  }
  const [from, to] = [words.split(start).length, words.split(end).length];
  if (from !== to && !moves.includes("add-remove")) {
    const lengths = `${quoted(start)} has ${counted(from, "letter")} and ${quoted(end)} has ${to}.`;
    throw new Problem(
      sentences(
        unlisted(words, question),
        lengths,
        "Tick “add or remove one” to join words of different lengths.",
      ),
    );
  }
}

function noLadder(words: Dictionary, question: Question): Problem {
  const { start, end, commonOnly } = question;
  const every = `Every ladder from ${quoted(start)} to ${quoted(end)} passes`;
  const reasons: Partial<Record<string, string>> = {
    "start-isolated": `No listed word is one step from ${quoted(start)}, so there is no ladder.`,
    "end-isolated": `No listed word is one step from ${quoted(end)}, so there is no ladder.`,
    hidden: `${every} a crude or grim word, which this page does not show.`,
    uncommon: `${every} an uncommon word. Untick “Common words only” to see them.`,
  };
  const reason = reasons[words.obstacle(start, end, { commonOnly })?.obstacle ?? ""];
  return new Problem(
    sentences(
      unlisted(words, question),
      reason ?? `No chain of listed words joins ${quoted(start)} and ${quoted(end)}.`,
    ),
  );
}

/** What is said of the ladders that are left out, where any is as short as those shown. */
function leftOut(
  words: Dictionary,
  { start, end, commonOnly }: Question,
  length: number,
  count: bigint,
): string {
  const shortest = (options: QueryOptions): string => counted(words.length(start, end, options) - 1, "step");
  if (commonOnly)
    return words.length(start, end) < length ? `With uncommon words, it takes ${shortest({})}.` : "";
  const all = words.ladders(start, end, { showHidden: true });
  const hidden = "a crude or grim word, which this page does not show.";
  if (all.ladderLength < length)
    return `A shorter one, of ${shortest({ showHidden: true })}, passes ${hidden}`;
  return all.exactCount > count
    ? `${counted(all.exactCount - count, "more passes", "more pass")} ${hidden}`
    : "";
}

function shortest(words: Dictionary, question: Question): Solution {
  const ladders = words.ladders(question.start, question.end, { commonOnly: question.commonOnly });
  const { exactCount: count, ladderLength: length } = ladders;
  const familiar = ladders.familiar();
  if (!familiar) throw noLadder(words, question);
  const most = Math.min(ladders.count, Math.ceil(MOST_WORDS / length));
  const some = (place: (index: bigint) => bigint): string[][] =>
    Array.from({ length: most }, (_, index) => ladders.nth(place(BigInt(index))) ?? []);
  const [listed, spread] = [some((index) => index), some((index) => (index * count) / BigInt(most))];
  const remark = leftOut(words, question, length, count);
  const kind = remark || question.commonOnly ? "ladder" : "shortest ladder";
  const found = `${counted(count, kind)} of ${counted(length - 1, "step")}${question.commonOnly ? ", by common words" : ""}.`;
  return {
    summary: sentences(count === 2n ** 64n - 1n && "At least", found, remark, unlisted(words, question)),
    chosen: familiar.map((word) => words.split(word)),
    listed,
    spread,
    isComplete: most === ladders.count,
  };
}

function exact(words: Dictionary, question: Question, steps: number): Solution {
  const { start, end, commonOnly } = question;
  const fewest = words.length(start, end, { commonOnly }) - 1;
  if (fewest < 0) throw noLadder(words, question);
  const most = Math.ceil(MOST_WORDS / (steps + 1));
  const found = words.exactLadders(start, end, { steps, commonOnly, limit: most + 1 });
  const [first] = found;
  const length = `of exactly ${counted(steps, "step")}`;
  if (!first) {
    throw new Problem(
      `There is no ladder ${length} from ${quoted(start)} to ${quoted(end)}. The shortest takes ${fewest}.`,
    );
  }
  const listed = found.slice(0, most);
  const isComplete = found.length <= most;
  return {
    summary: sentences(
      !isComplete && "More than",
      `${counted(listed.length, "ladder")} ${length}.`,
      unlisted(words, question),
    ),
    chosen: first.map((word) => words.split(word)),
    listed,
    spread: listed,
    isComplete,
  };
}

export async function solve(question: Question): Promise<Solution> {
  const words = await open(question.list, question.moves);
  refuseOddEnds(words, question);
  return question.steps === undefined ? shortest(words, question) : exact(words, question, question.steps);
}
