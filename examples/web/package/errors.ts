import type { Cause, ListName, Status } from "./types.js";

/** The library refused a call. An argument of the wrong type or range is a TypeError or a RangeError. */
export class WordLadderError extends Error {
  override readonly name = "WordLadderError";
  readonly status: Status;
  /** Why a file was refused. */
  declare readonly cause?: Cause;
  /** Which file that was. */
  declare readonly list?: ListName;
  /** Its line at fault, from 1. */
  declare readonly line?: number;
  /** The spelling rule or the tile at fault, from 1. */
  declare readonly rule?: number;

  constructor(
    status: Status,
    message: string,
    details?: Pick<WordLadderError, "cause" | "list" | "line" | "rule">,
  ) {
    super(message);
    this.status = status;
    Object.assign(this, details);
  }
}
