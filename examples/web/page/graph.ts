/** The words of all shortest ladders, and the steps between them. No ladder is listed to find them. */

import type { Dictionary } from "../package/index.js";

/** A larger picture could not be read. */
const MOST_IN_A_LAYER = 40;
const MOST_LAYERS = 100;

export interface Graph {
  /** The words at each number of steps from the start, each with those of the layer before that lead to it. */
  layers: Map<string, string[]>[];
  isWhole: boolean;
}

/** A word's hints are the words that follow it on any shortest ladder. */
export function graphOf(dictionary: Dictionary, familiar: string[]): Graph {
  const end = familiar.at(-1) ?? "";
  const graph: Graph = { layers: [], isWhole: familiar.length <= MOST_LAYERS };
  let before: string[] = [];
  for (const own of familiar.slice(0, MOST_LAYERS)) {
    const layer = new Map<string, string[]>([[own, []]]);
    for (const word of before) {
      for (const next of dictionary.hints(word, end)?.words ?? []) {
        if (layer.has(next) || layer.size < MOST_IN_A_LAYER)
          layer.set(next, [...(layer.get(next) ?? []), word]);
        else graph.isWhole = false;
      }
    }
    graph.layers.push(layer);
    before = [...layer.keys()];
  }
  return graph;
}
