/** Finds the ladders between two words, or the reason that there is none. */

import {
  type Dictionary,
  limits,
  type Move,
  type ProgressOptions,
  type QueryOptions,
} from "../../package/bare.js";
import { counted, Problem, quoted, sentences } from "../wording.js";
import { type Ladder, withLetters } from "./ladder.js";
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
  /** Names the ends that are not listed, which may be typing mistakes. */
  warning: string;
  summary: string;
  /** The most familiar ladder, or of an exact length the first. */
  chosen: Ladder;
  /** The first ladders in sorted order. */
  listed: string[][];
  /** Ladders from all parts of that order. */
  spread: string[][];
  /** Whether those two have every ladder. */
  isComplete: boolean;
}

/** The most words in a solution's ladders. */
const MOST_WORDS = 5000;

/** In milliseconds. */
const REMARK_TIME = 1000;

class OutOfTime extends Error {}

function unlisted(words: Dictionary, { start, end }: Question): string {
  const missing = [...new Set([start, end])].filter((word) => !words.has(word)).map(quoted);
  return missing.length === 0
    ? ""
    : `${missing.join(" and ")} ${missing.length > 1 ? "are" : "is"} not in the list.`;
}

function refuseOddEnds(words: Dictionary, { start, end, moves }: Question): void {
  const [from, to] = [words.split(start).length, words.split(end).length];
  if (from !== to && !moves.includes("add-remove")) {
    for (const word of [start, end].filter((word) => !words.has(word))) {
      const [stray] = /[^\p{L}\p{M}]/u.exec(word) ?? [];
      if (stray)
        throw new Problem(`Take out the ${stray.trim() ? quoted(stray) : "space"}, which is not a letter.`);
    }
    const lengths = `${quoted(start)} has ${counted(from, "letter")} and ${quoted(end)} has ${to}.`;
    throw new Problem(`${lengths} Tick “add or remove one” to join words of different lengths.`);
  }
}

const hiddenWord = ({ list }: Question): string =>
  `a word that this page hides: ${list ? "one that is offensive in English" : "an abbreviation, or a crude or grim word"}`;

const scope = ({ commonOnly }: Question): string => (commonOnly ? ", by common words" : "");

function noLadder(words: Dictionary, question: Question): Problem {
  const { start, end, commonOnly, steps } = question;
  const fewest = words.length(start, end) - 1;
  const toSeeThem =
    steps === undefined || steps === fewest
      ? "Untick “Common words only” to see them."
      : `The shortest takes ${fewest} steps. To see it, untick “Common words only” and clear “Exact steps”.`;
  const every = `Every ladder from ${quoted(start)} to ${quoted(end)} passes`;
  const reasons: Partial<Record<string, string>> = {
    "start-isolated": `No listed word is one step from ${quoted(start)}, so there is no ladder.`,
    "end-isolated": `No listed word is one step from ${quoted(end)}, so there is no ladder.`,
    hidden: `${every} ${hiddenWord(question)}.`,
    uncommon: `${every} an uncommon word. ${toSeeThem}`,
  };
  const reason = reasons[words.obstacle(start, end, { commonOnly })?.obstacle ?? ""];
  return new Problem(reason ?? `No chain of listed words joins ${quoted(start)} and ${quoted(end)}.`);
}

/** The ladders that some options allow. With `isCut`, there are more than were counted. */
interface Tally {
  steps: number;
  count: bigint;
  isCut: boolean;
}

/** What is said of the ladders that are not `shown`. Each kind of word that was left out is let in, in turn. */
function leftOut(question: Question, shown: Tally, tally: (options: QueryOptions) => Tally): string {
  const kinds: [QueryOptions, string][] = [[{ showHidden: true }, hiddenWord(question)]];
  if (question.commonOnly) kinds.unshift([{}, "an uncommon word"]);
  let narrower = shown;
  const remarks = kinds.map(([options, kind]) => {
    const [before, { steps, count, isCut }] = [narrower, (narrower = tally(options))];
    if (steps < before.steps) return `A shorter one, of ${counted(steps, "step")}, passes ${kind}.`;
    if (steps < shown.steps || count <= before.count) return "";
    const [one, many] = before.count > 0n ? ["more", "more"] : ["such ladder", "such ladders"];
    const passing = counted(count - before.count, `${one} passes`, `${many} pass`);
    return sentences(isCut && "At least", `${passing} ${kind}.`);
  });
  return sentences(...remarks);
}

function tallyShortest(words: Dictionary, { start, end }: Question, options: QueryOptions): Tally {
  const { ladderLength, exactCount } = words.ladders(start, end, options);
  return { steps: ladderLength - 1, count: exactCount, isCut: exactCount === 2n ** 64n - 1n };
}

function shortest(words: Dictionary, question: Question): Omit<Solution, "warning"> {
  const { start, end, commonOnly } = question;
  const shown = tallyShortest(words, question, { commonOnly });
  const remark = leftOut(question, shown, (options) => tallyShortest(words, question, options));
  const ladders = words.ladders(start, end, { commonOnly });
  const most = Math.min(ladders.count, Math.ceil(MOST_WORDS / ladders.ladderLength));
  const some = (place: (index: bigint) => bigint): string[][] =>
    Array.from({ length: most }, (_, index) => ladders.nth(place(BigInt(index))) ?? []);
  const kind = remark || commonOnly ? "ladder" : "shortest ladder";
  const found = `${counted(shown.count, kind)} of ${counted(shown.steps, "step")}${scope(question)}.`;
  return {
    summary: sentences(shown.isCut && "At least", found, remark),
    chosen: withLetters(words, ladders.familiar() ?? []),
    listed: some((index) => index),
    spread: some((index) => (index * shown.count) / BigInt(most)),
    isComplete: most === ladders.count,
  };
}

function exact(words: Dictionary, question: Question, steps: number): Omit<Solution, "warning"> {
  const { start, end, commonOnly } = question;
  const most = Math.ceil(MOST_WORDS / (steps + 1));
  const find = (options: QueryOptions & ProgressOptions): string[][] =>
    words.exactLadders(start, end, { ...options, steps, limit: most + 1 });
  const tally = ({ length }: string[][]): Tally => ({ steps, count: BigInt(length), isCut: length > most });
  const found = find({ commonOnly });
  // The answer is known, so it does not wait long for a remark on the words that were left out.
  const deadline = performance.now() + REMARK_TIME;
  let isUnknown = false;
  const onProgress = (): void => {
    if (performance.now() > deadline) throw new OutOfTime();
  };
  const remark = leftOut(question, tally(found), (options) => {
    try {
      return tally(find({ ...options, onProgress }));
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      isUnknown = true;
      return tally([]);
    }
  });
  const length = `of exactly ${counted(steps, "step")}`;
  const [first] = found;
  if (!first) {
    const fewest = (options: QueryOptions): Tally => ({
      ...tallyShortest(words, question, options),
      count: 0n,
    });
    const shown = fewest({ commonOnly });
    const shorter = leftOut(question, shown, fewest);
    throw new Problem(
      sentences(
        `${remark || isUnknown ? "This page shows" : "There is"} no ladder ${length}`,
        `from ${quoted(start)} to ${quoted(end)}${scope(question)}.`,
        remark,
        `The shortest ${remark || shorter ? "that is shown " : ""}takes ${shown.steps}.`,
        !remark && shorter,
      ),
    );
  }
  const [listed, isComplete] = [found.slice(0, most), found.length <= most];
  const counts = `${counted(listed.length, "ladder")} ${length}${scope(question)}.`;
  return {
    summary: sentences(!isComplete && "More than", counts, remark),
    chosen: withLetters(words, first),
    listed,
    spread: listed,
    isComplete,
  };
}

export async function solve(question: Question): Promise<Solution> {
  const { list, moves, start, end, commonOnly, steps } = question;
  if ([start, end].some((word) => Array.from(word).length > limits.letters)) {
    throw new Problem(`A word may have at most ${counted(limits.letters, "letter")}.`);
  }
  const words = await open(list, moves);
  const warning = unlisted(words, question);
  try {
    refuseOddEnds(words, question);
    if (words.length(start, end, { commonOnly }) === 0) throw noLadder(words, question);
    return { warning, ...(steps === undefined ? shortest(words, question) : exact(words, question, steps)) };
  } catch (error) {
    throw error instanceof Problem ? new Problem(sentences(warning, error.message)) : error;
  }
}
