/** Draws a graph from the top down, with the familiar ladder picked out. */

import type { Graph } from "./graph.js";

const [ROW, BOX, GAP, LETTER] = [58, 26, 10, 8.5];

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

export function picture({ layers }: Graph, familiar: string[]): SVGElement {
  // East Asian letters are twice as wide.
  const span = (word: string): number => word.length + (word.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
  const box = 14 + LETTER * Math.max(...layers.flatMap((layer) => [...layer.keys()].map(span)));
  const width = (box + GAP) * Math.max(...layers.map((layer) => layer.size)) + GAP;
  const svg = shape("svg", {
    width,
    height: ROW * layers.length,
    role: "img",
    "aria-label": "The ladders as a graph. They are listed as text below.",
  });
  const xs = new Map<string, number>();
  const xOf = (word: string): number => xs.get(word) ?? 0;

  layers.forEach((layer, steps) => {
    // Each word goes near the middle of those that lead to it, so that few lines cross.
    const middle = (words: string[]): number =>
      words.reduce((sum, word) => sum + xOf(word), 0) / words.length;
    const ordered = [...layer].sort((a, b) => middle(a[1]) - middle(b[1]));
    ordered.forEach(([word, sources], place) => {
      const [x, y] = [width / 2 + (box + GAP) * (place - (layer.size - 1) / 2), ROW * (steps + 0.5)];
      const look = word === familiar[steps] ? "familiar" : "";
      xs.set(word, x);
      for (const source of sources) {
        const [from, bend] = [xOf(source), y - ROW / 2];
        const d = `M${from},${y - ROW + BOX / 2} C${from},${bend} ${x},${bend} ${x},${y - BOX / 2}`;
        svg.append(shape("path", { d, class: source === familiar[steps - 1] ? look : "" }));
      }
      svg.append(
        shape("rect", { x: x - box / 2, y: y - BOX / 2, width: box, height: BOX, rx: 7, class: look }),
      );
      svg.append(shape("text", { x, y, class: look }, word));
    });
  });
  return svg;
}
