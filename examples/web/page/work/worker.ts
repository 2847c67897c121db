/** The work that may take long. See background.ts. */

import { WordLadderError } from "../../package/bare.js";
import { loadLibrary } from "../site-files.js";
import { Problem } from "../wording.js";
import { readList } from "./reading.js";
import { series } from "./series.js";
import { solve } from "./solving.js";
import { worksheet } from "./worksheet.js";

export type Reply = { share: number } | { result: unknown } | { problem: string };

const tasks = { readList, solve, series, worksheet };

export type Tasks = typeof tasks;

let reportedAt = 0;

function report(share: number): void {
  if (performance.now() - reportedAt < 50) return;
  reportedAt = performance.now();
  postMessage({ share } satisfies Reply);
}

function explain(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (error instanceof WordLadderError && error.status === "out-of-memory")
    return "This device has too little memory for that.";
  return `That could not be done: ${(error as Error).message}.`;
}

onmessage = async ({ data }: MessageEvent<{ name: keyof Tasks; request: never }>) => {
  try {
    await loadLibrary();
    postMessage({ result: await tasks[data.name](data.request, report) } satisfies Reply);
  } catch (error) {
    postMessage({ problem: explain(error) } satisfies Reply);
  }
};
