/** The one instance of the WebAssembly module, which every dictionary shares. */

import { WordLadderError } from "./errors.js";
import { constants, type Functions, noteKinds, statuses } from "./generated/header.js";
import { wasm } from "./generated/wasm.js";
import type { Letter, NoteOptions, WriteOptions } from "./types.js";

/** The header's functions, and those of module/src/lib.rs. */
interface Exports extends Functions {
  memory: { buffer: ArrayBuffer };
  allocate: (size: number) => number;
  release: (block: number, size: number) => void;
  progress_callback: () => number;
  write_callback: () => number;
  note_callback: () => number;
  cost_callback: () => number;
  ladder_callback: () => number;
  letter_callback: () => number;
}

/** It is set once `load` is done, which every way to a dictionary waits for. */
export let c: Exports;

let loading: Promise<void> | undefined;

/** The module is a string in the code, so that no bundler or server needs to be told of a file. */
export function load(): Promise<void> {
  return (loading ??= (async () => {
    const bytes = Uint8Array.from(wasm, (byte) => byte.charCodeAt(0));
    const { instance } = await WebAssembly.instantiate(bytes, { host });
    c = instance.exports as unknown as Exports;
  })());
}

/** A view of the memory. It is empty once the memory has grown, so it is never kept. */
export function bytesAt(address: number, size?: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(c.memory.buffer, address >>> 0, size);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function stringAt(address: number, size = bytesAt(address).indexOf(0)): string {
  return decoder.decode(bytesAt(address, size));
}

export function stringsAt(array: number, count: number): string[] {
  const pointers = new DataView(c.memory.buffer, array);
  return Array.from({ length: count }, (_, index) => stringAt(pointers.getUint32(4 * index, true)));
}

/** The name of a constant of the header. */
export function nameOf<Name extends string>(names: Record<Name, number>, value: number): Name {
  return Object.keys(names).find((name) => names[name as Name] === value) as Name;
}

/** Throws for an error. Otherwise says whether the call had something to give. */
export function must(status: number): boolean {
  if (status < 0) {
    throw new WordLadderError(nameOf(statuses, status), stringAt(c.word_ladder_status_text(status)));
  }
  return status === 0;
}

interface Callbacks extends WriteOptions, NoteOptions {
  /** As a `word_ladder_cost_fn`. */
  cost?: (from: string, to: string) => number;
  /** Says whether more are wanted. */
  ladder?: (words: string[]) => boolean;
  letter?: (letter: Letter) => void;
}

/** Who hears the callbacks of the call that is running. */
let listener: (Callbacks & { thrown?: { error: unknown } }) | undefined;

/** An exception must not unwind through the module, so it waits until the call has stopped. */
function tell(hear: () => void): boolean {
  try {
    hear();
    return true;
  } catch (error) {
    if (listener) listener.thrown = { error };
    return false;
  }
}

/** Like `tell`, for a callback with an answer. `stop` is the answer if it throws. */
function ask<Answer>(stop: Answer, hear: () => Answer | undefined): Answer {
  let answer = stop;
  tell(() => (answer = hear() ?? stop));
  return answer;
}

const host = {
  cost: (_: number, from: number, to: number) =>
    ask<number>(constants["cost-cancel"], () => listener?.cost?.(stringAt(from), stringAt(to))),
  ladder: (_: number, words: number, length: number) =>
    ask(false, () => listener?.ladder?.(stringsAt(words, length))),
  letter: (_: number, shown: number, shownSize: number, clean: number, cleanSize: number) =>
    tell(() => listener?.letter?.({ shown: stringAt(shown, shownSize), clean: stringAt(clean, cleanSize) })),
  progress: (_: number, done: number, total: number) => tell(() => listener?.onProgress?.(done, total)),
  write_text: (_: number, text: number, size: number) => tell(() => listener?.onText?.(stringAt(text, size))),
  note: (_: number, kind: number, line: number, text: number, size: number) =>
    tell(() => {
      if (listener?.thrown) return;
      listener?.onNote?.({ kind: nameOf(noteKinds, kind), line, text: stringAt(text, size) });
    }),
};

/** Runs a call that was given `progress_callback` or `write_callback`. Gives what `must` does. */
export function listening({ onProgress, onText }: WriteOptions, call: () => number): boolean {
  return must(hearing({ onProgress, onText }, call));
}

/** Runs a call that was given any of the callbacks, and gives its status. */
export function hearing(callbacks: Callbacks, call: () => number): number {
  const own: typeof listener = (listener = { ...callbacks });
  try {
    const status = call();
    if (own.thrown) throw own.thrown.error;
    return status;
  } finally {
    listener = undefined;
  }
}

/** A callback could otherwise change or free what the running call is using. */
export function refuseIfBusy(): void {
  if (listener) throw new WordLadderError("busy", "a callback must not call word-ladder");
}
