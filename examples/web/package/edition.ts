import { Dictionary } from "./index.js";
import type { Marks, TextOptions } from "./types.js";

type Edition = Record<"words" | "common" | "hidden" | "ranks" | "ends", string>;

/** A mark in `options` takes the place of the edition's own. */
export function open(lists: Edition, options: TextOptions & Marks): Promise<Dictionary> {
  return Dictionary.fromText(lists.words, {
    ...options,
    common: options.common ?? lists.common,
    hidden: options.hidden ?? lists.hidden,
    ranks: options.ranks ?? lists.ranks,
    ends: options.ends ?? (options.common === undefined ? lists.ends : undefined),
  });
}
