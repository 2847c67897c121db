/** Hands a file to the library, and passes on what it made of it. */

import { WordLadderError } from "./errors.js";
import { bytesOf, type Frame } from "./frame.js";
import { causes, statuses, text_report } from "./generated/header.js";
import { limits } from "./limits.js";
import { c, must, nameOf, stringAt } from "./module.js";
import type { FileContents, ListName, Report } from "./types.js";

function refusal(list: ListName, status: number, cause: number, line = 0, rule = 0): WordLadderError {
  const kind = cause === causes["bad-tile"] ? "tile" : "spelling rule";
  const places = [list === "words" ? "" : list, line && `line ${line}`, rule && `${kind} ${rule}`];
  const message = [...places, stringAt(c.word_ladder_cause_text(cause))].filter(Boolean).join(": ");
  const details = { cause: nameOf(causes, cause), list, ...(line && { line }), ...(rule && { rule }) };
  return new WordLadderError(nameOf(statuses, status), message, details);
}

/** `read` is a call that takes a text, its size and a report. */
export function readFile(
  frame: Frame,
  list: ListName,
  file: FileContents,
  read: (text: number, size: number, report: number) => number,
): Report {
  const bytes = bytesOf(file);
  // The module's memory never shrinks, so what it would refuse is not copied there.
  if (bytes.length > limits.textSize) throw refusal(list, statuses["limit-exceeded"], causes["too-large"]);
  const [address, report] = frame.struct(text_report);
  const status = read(frame.bytes(bytes), bytes.length, address);
  if (report.cause.value !== 0) {
    throw refusal(list, status, report.cause.value, report.line.value, report.rule.value);
  }
  must(status);
  return {
    words: report.words.value,
    duplicates: report.duplicates.value,
    skipped: report.skipped.value,
    firstSkippedLine: report.first_skipped_line.value,
    unlisted: report.unlisted.value,
  };
}
