/** Who frees what, and in which order. */

import { WordLadderError } from "./errors.js";
import { Frame } from "./frame.js";
import { must, refuseIfBusy } from "./module.js";

// WebKit lacks it. This is the symbol that compilers of `using` look for in its place.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for("Symbol.dispose");

/** A handle of the library. Those that depend on it are freed first. */
export class Handle {
  #pointer: number;
  readonly #free: (pointer: number) => void;
  readonly #parent: Handle | undefined;
  readonly #dependents = new Set<Handle>();

  /** `create` is a call that writes the new handle to `out`, or NULL if there is none to make. */
  constructor(
    create: (frame: Frame, out: number) => number,
    free: (pointer: number) => void,
    parent?: Handle,
  ) {
    this.#pointer = Frame.with((frame) => {
      const out = frame.out();
      must(create(frame, out.address));
      return out.value;
    });
    this.#free = free;
    this.#parent = parent;
    if (parent && this.#pointer !== 0) parent.#dependents.add(this);
  }

  get pointer(): number {
    if (this.#pointer !== 0) return this.#pointer;
    throw new WordLadderError("disposed", "this dictionary, series or game was disposed");
  }

  free(): void {
    refuseIfBusy();
    if (this.#pointer === 0) return;
    for (const dependent of this.#dependents) dependent.free();
    if (this.#parent) this.#parent.#dependents.delete(this);
    this.#free(this.#pointer);
    this.#pointer = 0;
  }
}

/** Frees the handle of an object that was collected before anyone disposed of it. */
export const forgotten = new FinalizationRegistry<Handle>((handle) => handle.free());
