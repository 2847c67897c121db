/** JavaScript's values as C's arguments. */

import { WordLadderError } from "./errors.js";
import { statuses } from "./generated/header.js";
import { limits } from "./limits.js";
import { bytesAt, c, heap, must, refuseIfBusy, SHORT } from "./module.js";
import type { FileContents } from "./types.js";

const encoder = new TextEncoder();

/** WebAssembly would quietly wrap or round any other number. */
export function size(name: string, value: number, least = 0): number {
  if (!Number.isInteger(value) || value < least || value >= 2 ** 32) {
    throw new RangeError(`${name} must be a whole number from ${least} to 2^32 - 1`);
  }
  return value;
}

export function uint64(name: string, value: number | bigint, least = 0): bigint {
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!isWhole || value < least || value >= 2n ** 64n) {
    throw new RangeError(`${name} must be a whole number from ${least} to 2^64 - 1`);
  }
  return BigInt(value);
}

/** The value of a constant of the header. */
export function valueOf<Name extends string>(names: Record<Name, number>, name: Name): number {
  if (Object.hasOwn(names, name)) return names[name];
  throw new RangeError(`${JSON.stringify(name)} is none of ${Object.keys(names).join(", ")}`);
}

/** A string is iterable too, but whoever passes one does not mean its letters. */
export function arrayOf<Item>(items: Iterable<Item>): Item[] {
  if (typeof items === "string") throw new TypeError("expected an array, not one string");
  return [...items];
}

/** A NUL would end a C string early, and UTF-8 has no form for half of a surrogate pair. */
export function fitsC(word: string): boolean {
  if (typeof word !== "string") throw new TypeError(`a word must be a string, not ${typeof word}`);
  return !/[\0\p{Surrogate}]/u.test(word);
}

/** What C cannot be given, or no word could be, becomes an empty word. That has the same verdict. */
export const asPlayed = (word: unknown): string =>
  typeof word === "string" && word.length <= 32 * limits.letters && fitsC(word) ? word : "";

export function isFile(list: unknown): list is FileContents {
  return typeof list === "string" || list instanceof ArrayBuffer || ArrayBuffer.isView(list);
}

export function bytesOf(file: FileContents): Uint8Array {
  if (!isFile(file)) throw new TypeError("expected a string or bytes");
  if (typeof file === "string") return encoder.encode(file);
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
}

/** Zeros, for the caller to release. */
export function allocate(bytes: number): number {
  const address = bytes < 2 ** 32 ? c.allocate(bytes) >>> 0 : 0;
  if (address === 0) must(statuses["out-of-memory"]);
  return address;
}

/** A number or a pointer in the module's memory. */
export class Cell {
  constructor(
    readonly address: number,
    readonly width: number,
  ) {}

  get exact(): bigint {
    return heap().numbers.getBigUint64(this.address, true);
  }

  get value(): number {
    if (this.width === 8) return Number(this.exact);
    return heap().numbers.getUint32(this.address, true);
  }

  set(value: number | bigint): void {
    const memory = heap().numbers;
    if (this.width === 8) memory.setBigUint64(this.address, BigInt(value), true);
    else memory.setUint32(this.address, Number(value), true);
  }
}

interface Layout<Field extends string> {
  size: number;
  fields: Record<Field, { offset: number; width: number }>;
}

/** The memory of one call's arguments. Methods that copy something in give its address. */
export class Frame {
  /** Most arguments are small, and go on a stack of this many bytes. Frames end in the reverse order. */
  static readonly #stackSize = 4096;
  static #stack = 0;
  static #used = 0;
  /** What did not fit the stack. */
  #blocks: [address: number, size: number][] | undefined;

  /** Runs `work`, and then releases all that it took from its frame. */
  static with<Result>(work: (frame: Frame) => Result): Result {
    refuseIfBusy();
    const frame = new Frame();
    const used = Frame.#used;
    try {
      return work(frame);
    } finally {
      Frame.#used = used;
      frame.#blocks?.forEach((block) => c.release(...block));
    }
  }

  zeros(bytes: number): number {
    if (bytes > Frame.#stackSize - Frame.#used) {
      const address = allocate(bytes);
      (this.#blocks ??= []).push([address, bytes]);
      return address;
    }
    const address = (Frame.#stack ||= allocate(Frame.#stackSize)) + Frame.#used;
    const { numbers } = heap();
    let taken = 0;
    for (; taken < bytes; taken += 8) numbers.setFloat64(address + taken, 0);
    Frame.#used += taken;
    return address;
  }

  /** A NUL follows them. */
  bytes(bytes: Uint8Array): number {
    const address = this.zeros(bytes.length + 1);
    bytesAt(address).set(bytes);
    return address;
  }

  string(text: string): number {
    if (typeof text === "string" && text.length <= SHORT) {
      const address = this.zeros(text.length + 1);
      const { bytes } = heap();
      let at = 0;
      for (let code; at < text.length && (code = text.charCodeAt(at)) > 0 && code <= 0x7f; at++)
        bytes[address + at] = code;
      if (at === text.length) return address;
    }
    if (fitsC(text)) return this.bytes(encoder.encode(text));
    throw new WordLadderError("invalid-word", "a word has a NUL or half of a surrogate pair");
  }

  optionalString(text: string | undefined): number {
    return text === undefined ? 0 : this.string(text);
  }

  numbers(values: number[]): [address: number, count: number] {
    const address = this.zeros(4 * values.length);
    const memory = new DataView(c.memory.buffer, address);
    values.forEach((value, index) => memory.setUint32(4 * index, value, true));
    return [address, values.length];
  }

  strings(words: Iterable<string>): [address: number, count: number] {
    return this.numbers(arrayOf(words).map((word) => this.string(word)));
  }

  /** Room for a call to write a result. */
  out(width: 4 | 8 = 4): Cell {
    return new Cell(this.zeros(width), width);
  }

  struct<Field extends string>(
    layout: Layout<Field>,
    values: Partial<Record<NoInfer<Field>, number | bigint>> = {},
  ): [address: number, fields: Record<Field, Cell>] {
    const address = this.zeros(layout.size);
    const cells = {} as Record<Field, Cell>;
    for (const field in layout.fields) {
      cells[field] = new Cell(address + layout.fields[field].offset, layout.fields[field].width);
      cells[field].set(values[field] ?? 0);
    }
    return [address, cells];
  }
}
