/** Fetches what `site.js` and `make web` put beside the page. */

import { Dictionary, loadModule } from "../package/bare.js";
import { OFFLINE, Problem } from "./wording.js";

/** The files whose last reply was wrong, which the browser's cache may have kept. */
const suspect = new Set<string>();

/**
 * `read` must throw for a reply that is not the file, such as a network's login page. A connection that fails, or
 * is cut off, gives a `TypeError`.
 */
async function fetched<Result>(path: string, read: (response: Response) => Promise<Result>): Promise<Result> {
  const address = new URL(path, import.meta.url);
  try {
    const response = await fetch(address, { cache: suspect.delete(path) ? "reload" : "default" });
    if (!response.ok) throw new Error(`${address.href}: status ${response.status}`);
    return await read(response);
  } catch (error) {
    if (error instanceof Problem) throw error;
    if (error instanceof TypeError) throw new Problem(OFFLINE);
    suspect.add(path);
    console.error(error);
    throw new Problem(
      `This site’s copy of ${address.pathname} is missing or damaged. If your network has a login page, log in and try again.`,
    );
  }
}

/** A file of words, with one or several on each line. */
export const fetchLines = (name: string): Promise<string[]> =>
  fetched(`../words/${name}`, async (file) => {
    const text = (await file.text()).trim();
    if (!/^[\p{L}\s]+$/u.test(text)) throw new Error(`${name} has something other than words`);
    return text.split(/\r?\n/);
  });

export const fetchJson = (name: string): Promise<unknown> =>
  fetched(`../words/${name}`, (file) => file.json());

export const fetchImage = (name: string): Promise<Dictionary> => {
  const library = loadLibrary();
  // Its failure is reported below, unless the image fails first.
  library.catch(() => undefined);
  return fetched(`../words/${name}`, async (file) => {
    const [image] = await Promise.all([file.arrayBuffer(), library]);
    return Dictionary.fromImage(image);
  });
};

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
