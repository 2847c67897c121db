/** Draws ladders from the top down as one graph, no wider than the room that it has. */

const [ROW, BOX, GAP, LETTER] = [54, 26, 6, 8.5];
/** A picture may shrink to this, and is then still easy to read. */
const LEAST_SCALE = 0.8;

/** The words after one number of steps, each with those of the layer before that lead to it. */
type Layer = Map<string, Set<string>>;

/** East Asian letters are twice as wide. */
const widthOf = (word: string): number =>
  12 + LETTER * (word.length + (word.match(/[\u2e80-\ud7ff]/g)?.length ?? 0));

const widthOfAll = (words: Iterable<string>): number =>
  [...words].reduce((sum, word) => sum + widthOf(word) + GAP, GAP);

/**
 * Takes each ladder whole, if it fits. So no word in the picture is a dead end. And each word is in one layer
 * alone, so every route through the picture is a ladder too.
 */
function layOut(ladders: string[][], room: number): { layers: Layer[]; hasAll: boolean } {
  const layers = (ladders[0] ?? []).map((): Layer => new Map());
  const fits = (word: string, steps: number): boolean => {
    const layer = layers[steps] as Layer;
    if (layer.has(word) || layer.size === 0) return true;
    return widthOfAll([...layer.keys(), word]) <= room && !layers.some((other) => other.has(word));
  };
  let hasAll = true;
  for (const ladder of ladders) {
    if (!ladder.every(fits)) hasAll = false;
    else
      layers.forEach((layer, steps) => {
        const word = ladder[steps] ?? "";
        layer.set(
          word,
          new Set([...(layer.get(word) ?? []), ...ladder.slice(Math.max(0, steps - 1), steps)]),
        );
      });
  }
  return { layers, hasAll };
}

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** The `marked` ladder is always in it. `hasAll` says whether the `others` are too. */
export function picture(
  marked: string[],
  others: string[][],
  room: number,
): { svg: SVGElement; hasAll: boolean } {
  const { layers, hasAll } = layOut([marked, ...others], room / LEAST_SCALE);
  const [width, height] = [Math.max(...layers.map((layer) => widthOfAll(layer.keys()))), ROW * layers.length];
  const scale = Math.max(LEAST_SCALE, Math.min(1, room / width));
  const svg = shape("svg", {
    viewBox: `0 0 ${width} ${height}`,
    width: Math.floor(width * scale),
    role: "img",
    "aria-label": "The ladders as a graph. They are listed as text below.",
  });
  let above = new Map<string, number>();
  layers.forEach((layer, steps) => {
    const xAbove = (word: string): number => above.get(word) ?? 0;
    // Each word goes near the middle of those that lead to it, so that few lines cross.
    const middle = (words: Set<string>): number =>
      [...words].reduce((sum, word) => sum + xAbove(word), 0) / words.size;
    const [xs, y] = [new Map<string, number>(), ROW * (steps + 0.5)];
    let left = (width - widthOfAll(layer.keys())) / 2 + GAP;
    for (const [word, sources] of [...layer].sort((a, b) => middle(a[1]) - middle(b[1]))) {
      const [x, look] = [left + widthOf(word) / 2, word === marked[steps] ? "marked" : ""];
      for (const source of sources) {
        const [from, bend] = [xAbove(source), y - ROW / 2];
        const d = `M${from},${y - ROW + BOX / 2} C${from},${bend} ${x},${bend} ${x},${y - BOX / 2}`;
        svg.append(shape("path", { d, class: source === marked[steps - 1] ? look : "" }));
      }
      svg.append(
        shape("rect", { x: left, y: y - BOX / 2, width: widthOf(word), height: BOX, rx: 7, class: look }),
      );
      svg.append(shape("text", { x, y, class: look }, word));
      xs.set(word, x);
      left += widthOf(word) + GAP;
    }
    above = xs;
  });
  return { svg, hasAll };
}
