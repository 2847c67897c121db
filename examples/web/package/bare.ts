/** The package without its inlined module. `loadModule` supplies one. */

export { Dictionary } from "./dictionary.js";
export { WordLadderError } from "./errors.js";
export type { Ladders } from "./ladders.js";
export { limits } from "./limits.js";
export { loadModule } from "./module.js";
export type { Series } from "./series.js";
export type * from "./types.js";
