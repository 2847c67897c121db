/** The one instance of the WebAssembly module, which every dictionary shares. */

import { WordLadderError } from "./errors.js";
import { constants, type Functions, noteKinds, statuses } from "./generated/header.js";
import type { Letter, ModuleSource, NoteOptions, WriteOptions } from "./types.js";

/** The header's functions, and those of module/lib.rs. */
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

let inlined: (() => ModuleSource) | undefined;

/** Names the module to use if the caller gives none. */
export function setInlined(source: () => ModuleSource): void {
  inlined = source;
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return WebAssembly.compile(source as BufferSource);
  }
  if (source instanceof WebAssembly.Module) return source;
  // Many hosts do not know this type, without which it would be refused.
  const { body, status } = source as Response;
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { status, headers }));
}

/**
 * Uses this copy of `word_ladder.wasm`, which must be from the same release. Call it before making any
 * dictionary: once one module is loaded, others are ignored. After a failure it may be called again.
 */
export function loadModule(source: ModuleSource | PromiseLike<ModuleSource>): Promise<void> {
  const instantiate = async (): Promise<void> => {
    const { exports } = await WebAssembly.instantiate(await compile(await source), { host });
    c = exports as unknown as Exports;
  };
  return (loading ??= instantiate().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

export function load(): Promise<void> {
  if (loading) return loading;
  if (!inlined) throw new WordLadderError("no-module", 'with "word-ladder/bare", call loadModule first');
  return loadModule(inlined());
}

let views: { bytes: Uint8Array; numbers: DataView } = {
  bytes: new Uint8Array(),
  numbers: new DataView(new ArrayBuffer(0)),
};

/** Views of the whole memory. They are empty once it has grown, so no caller keeps them over a call. */
export function heap(): typeof views {
  if (views.bytes.length === 0) {
    views = { bytes: new Uint8Array(c.memory.buffer), numbers: new DataView(c.memory.buffer) };
  }
  return views;
}

export function bytesAt(address: number, size?: number): ReturnType<typeof Uint8Array.of> {
  return new Uint8Array(c.memory.buffer, address >>> 0, size);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Up to this length, ASCII is copied sooner by a loop than by a call of the encoder or the decoder. */
export const SHORT = 32;

/** With no `size`, it ends at a NUL. */
export function stringAt(address: number, size?: number): string {
  const { bytes } = heap();
  for (let text = ""; size === undefined && text.length <= SHORT;) {
    const byte = bytes[(address >>> 0) + text.length] ?? 0;
    if (byte === 0) return text;
    if (byte > 0x7f) break;
    text += String.fromCharCode(byte);
  }
  return decoder.decode(bytesAt(address, size ?? bytesAt(address).indexOf(0)));
}

export function stringsAt(array: number, count: number): string[] {
  const [{ numbers }, strings] = [heap(), [] as string[]];
  for (let index = 0; index < count; index++) {
    strings.push(stringAt(numbers.getUint32((array >>> 0) + 4 * index, true)));
  }
  return strings;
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

/** The callbacks of the call that is running. */
let active: (Callbacks & { thrown?: { error: unknown } }) | undefined;

/** An exception must not unwind through the module, so it waits until the call has stopped. */
function tell(callback: () => void): boolean {
  try {
    callback();
    return true;
  } catch (error) {
    if (active) active.thrown = { error };
    return false;
  }
}

/** Like `tell`, for a callback with an answer. `stop` is the answer if it throws. */
function ask<Answer>(stop: Answer, callback: () => Answer | undefined): Answer {
  let answer = stop;
  tell(() => (answer = callback() ?? stop));
  return answer;
}

const host = {
  cost: (_: number, from: number, to: number) =>
    ask<number>(constants["cost-cancel"], () => active?.cost?.(stringAt(from), stringAt(to))),
  ladder: (_: number, words: number, length: number) =>
    ask(false, () => active?.ladder?.(stringsAt(words, length))),
  letter: (_: number, shown: number, shownSize: number, clean: number, cleanSize: number) =>
    tell(() => active?.letter?.({ shown: stringAt(shown, shownSize), clean: stringAt(clean, cleanSize) })),
  progress: (_: number, done: number, total: number) => tell(() => active?.onProgress?.(done, total)),
  write_text: (_: number, text: number, size: number) => tell(() => active?.onText?.(stringAt(text, size))),
  note: (_: number, kind: number, line: number, text: number, size: number) =>
    tell(() => {
      if (active?.thrown) return;
      active?.onNote?.({ kind: nameOf(noteKinds, kind), line, text: stringAt(text, size) });
    }),
};

/** Runs a call that was given `progress_callback` or `write_callback`. Gives what `must` does. */
export function mustWithCallbacks({ onProgress, onText }: WriteOptions, call: () => number): boolean {
  return must(withCallbacks({ onProgress, onText }, call));
}

/** Runs a call that was given any of the callbacks, and gives its status. */
export function withCallbacks(callbacks: Callbacks, call: () => number): number {
  const own: typeof active = (active = { ...callbacks });
  try {
    const status = call();
    if (own.thrown) throw own.thrown.error;
    return status;
  } finally {
    active = undefined;
  }
}

/** A callback could otherwise change or free what the running call is using. */
export function refuseIfBusy(): void {
  if (active) throw new WordLadderError("busy", "a callback must not call word-ladder");
}
