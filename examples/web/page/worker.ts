/** The work that may take long. See background.ts. */

import { Dictionary, type Format, limits, type SeriesOptions, type TextOptions } from "../package/index.js";
import { type Graph, graphOf } from "./graph.js";

/** Which words to use: the English ones, unless there is a file. */
export interface Source {
  /** Different for each choice of files. */
  id?: number;
  words?: Blob;
  common?: Blob | undefined;
  options: TextOptions;
}

export type Solution =
  | { obstacle: string }
  | { count: bigint; familiar: string[]; listed: string[][]; unlisted: string[]; graph: Graph };

export type Reply = { progress: number } | { result: unknown } | { error: string };

/** The most words that are listed as ladders. */
const LISTED_WORDS = 2000;

let latest: { key: string; dictionary: Dictionary } | undefined;

/** One byte past the limit is enough to be refused. */
const bytesOf = (file: Blob): Promise<ArrayBuffer> => file.slice(0, limits.textSize + 1).arrayBuffer();

async function open({ id, words, common, options }: Source): Promise<Dictionary> {
  const key = JSON.stringify([id, options]);
  if (latest?.key === key) return latest.dictionary;
  latest?.dictionary.dispose();
  latest = undefined;
  const dictionary = words
    ? await Dictionary.fromText(await bytesOf(words), {
        ...options,
        common: common && (await bytesOf(common)),
      })
    : await (await import("../package/english.js")).english(options);
  latest = { key, dictionary };
  return dictionary;
}

let reportedAt = 0;

function report(done: number, total: number): void {
  if (performance.now() - reportedAt < 50) return;
  reportedAt = performance.now();
  postMessage({ progress: done / total } satisfies Reply);
}

const tasks = {
  async read(source: Source): Promise<{ reports: Dictionary["reports"]; sample: string[] }> {
    const dictionary = await open(source);
    const [sample, gap] = [[] as string[], Math.ceil(dictionary.size / 12)];
    let place = 0;
    for (const word of dictionary.words()) if (place++ % gap === 0) sample.push(word);
    return { reports: dictionary.reports, sample };
  },

  async solve({ source, start, end }: { source: Source; start: string; end: string }): Promise<Solution> {
    const dictionary = await open(source);
    const ladders = dictionary.ladders(start, end);
    const familiar = ladders.familiar();
    if (!familiar) return { obstacle: dictionary.obstacle(start, end)?.message ?? "" };
    const listed = [];
    for (const ladder of ladders) if (listed.push(ladder) * ladder.length >= LISTED_WORDS) break;
    const unlisted = [start, end].filter((word) => !dictionary.has(word));
    return { count: ladders.exactCount, familiar, listed, unlisted, graph: graphOf(dictionary, familiar) };
  },

  async series({
    source,
    count,
    format,
    options,
  }: {
    source: Source;
    count: number;
    format: Format;
    options: SeriesOptions;
  }): Promise<{ text: string; count: number }> {
    const series = (await open(source)).series(options);
    let lines = 0;
    // Each puzzle is one line. While one is being searched for, that search is the progress.
    const onText = (piece: string): void => report((lines += Number(piece.includes("\n"))), count);
    try {
      return series.write(count, format, {
        onText,
        onProgress: (done, total) => report(lines + (done / total) * (count - lines), count),
      });
    } finally {
      series.dispose();
    }
  },
};

export type Tasks = typeof tasks;

onmessage = async ({ data }: MessageEvent<{ name: keyof Tasks; request: never }>) => {
  try {
    postMessage({ result: await tasks[data.name](data.request) } satisfies Reply);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply);
  }
};
