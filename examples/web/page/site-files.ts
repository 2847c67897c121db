/** Fetches what `site.js` and `make web` put beside the page. */

import { loadModule } from "../package/bare.js";
import { OFFLINE, Problem } from "./wording.js";

/** A connection that fails, and `read` may be cut off too, gives a `TypeError`. Any other fault is the site's. */
async function fetched<Result>(path: string, read: (response: Response) => Promise<Result>): Promise<Result> {
  const address = new URL(path, import.meta.url);
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address.href}: status ${response.status}`);
    return await read(response);
  } catch (error) {
    if (error instanceof TypeError) throw new Problem(OFFLINE);
    console.error(error);
    throw new Problem(`This site’s copy of ${address.pathname} is missing or damaged.`);
  }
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
