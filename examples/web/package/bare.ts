/** The package without its inlined module. `loadModule` supplies one. */

export { Dictionary } from "./dictionary.js";
export { WordLadderError } from "./errors.js";
export type { Game } from "./game.js";
export type { Ladders } from "./ladders.js";
export { limits } from "./limits.js";
export { loadModule } from "./module.js";
export type { Series } from "./series.js";
export type * from "./types.js";

// For `using`. A TypeScript before 5.2 lacks this, and a later one has it only if asked.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
