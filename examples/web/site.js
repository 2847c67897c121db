// node site.js SITE: writes SITE/words/, so that the page need build no dictionary and draw no series to play.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** Ten years. Five letters have fewer. */
const DAYS = 3653;
const PRACTICE_PUZZLES = 2000;

const site = pathToFileURL(`${process.argv[2]}/`);
const { english, lists } = await import(new URL("package/english-2.js", site).href);
const first = await import(new URL("package/english.js", site).href);

/** @param {string} name @param {string | Uint8Array} contents */
function write(name, contents) {
  mkdirSync(new URL("words", site), { recursive: true });
  writeFileSync(new URL(`words/${name}`, site), contents);
}

/** @param {{ start: string, end: string }[]} puzzles */
const lines = (puzzles) => puzzles.map(({ start, end }) => `${start} ${end}\n`).join("");

const all = await english();
for (const letters of [4, 5]) {
  const words = all.with({ letters });
  const days = words.series({ letters, steps: 5, spacing: 7 }).take(DAYS);
  const practice = words.series({ letters, steps: 5, seed: 1, used: days }).take(PRACTICE_PUZZLES);
  write(`${letters}.img`, words.toImage());
  write(`${letters}-day.txt`, lines(days));
  write(`${letters}-practice.txt`, lines(practice));
}

// For the games that release 1.1.0's page stored.
write("old.img", (await first.english()).with({ letters: 4 }).toImage());

// For Solve, which builds a dictionary for the moves that are ticked.
write("english.json", JSON.stringify(lists));
