import { constants } from "./generated/header.js";

/** Input past these is refused. */
export const limits = Object.freeze({
  /** The letters in a word. */
  letters: constants["max-letters"],
  /** The words in a list, duplicates included. */
  words: constants["max-words"],
  /** The bytes of a list's text. */
  textSize: constants["max-text-size"],
  /** The steps in a ladder of an exact length. */
  exactSteps: constants["max-exact-steps"],
});
