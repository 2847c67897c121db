/** Fetches what `site.js` and `make web` put beside the page. */

import { loadModule } from "../package/bare.js";
import { OFFLINE, Problem } from "./wording.js";

/** A failure at any point, and `read` may be cut off too, is one problem to the user. */
async function fetched<Result>(path: string, read: (response: Response) => Promise<Result>): Promise<Result> {
  try {
    const response = await fetch(new URL(path, import.meta.url));
    if (response.ok) return await read(response);
  } catch {
    // It is thrown below.
  }
  throw new Problem(OFFLINE);
}

export const fetchText = (name: string): Promise<string> =>
  fetched(`../words/${name}`, (file) => file.text());

export const fetchBytes = (name: string): Promise<ArrayBuffer> =>
  fetched(`../words/${name}`, (file) => file.arrayBuffer());

/** Keeps what `make` gave for each key, unless it failed. */
export function remembered<Key, Value>(make: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const known = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    value.catch(() => known.delete(key));
    return value;
  };
}

/** The module is compiled while it arrives. */
export const loadLibrary = remembered<void, void>(() => fetched("../package/word_ladder.wasm", loadModule));
