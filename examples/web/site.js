// node site.js SITE: bundles the page beside SITE/package/. It also writes SITE/words/, so that the page need
// build no dictionary and draw no series to play.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";

/** Ten years. Five letters have fewer. */
const DAYS = 3653;
/** A player fetches only the file that has their day. */
const DAYS_PER_FILE = 366;
const PRACTICE_PUZZLES = 2000;

const site = pathToFileURL(`${process.argv[2]}/`);
const { english, lists, offensiveWords } = await import(new URL("package/english.js", site).href);

/** @param {string} name @param {string | Uint8Array} contents */
function write(name, contents) {
  mkdirSync(new URL("words", site), { recursive: true });
  writeFileSync(new URL(`words/${name}`, site), contents);
}

/** @param {{ start: string, end: string }[]} puzzles */
const lines = (puzzles) => puzzles.map(({ start, end }) => `${start} ${end}\n`).join("");

const all = await english();
/** @type {Record<number, number>} */
const dayCounts = {};
for (const letters of [4, 5]) {
  const words = all.with({ letters });
  const days = words.series({ letters, steps: 5, spacing: 7 }).take(DAYS);
  const practice = words.series({ letters, steps: 5, seed: 1, used: days }).take(PRACTICE_PUZZLES);
  write(`${letters}.img`, words.toImage());
  dayCounts[letters] = days.length;
  for (let first = 0; first < days.length; first += DAYS_PER_FILE) {
    write(`${letters}-day-${first / DAYS_PER_FILE}.txt`, lines(days.slice(first, first + DAYS_PER_FILE)));
  }
  write(`${letters}-practice.txt`, lines(practice));
}

// The games that release 1.1.0's page stored are on its own four-letter words.
write("old.img", readFileSync(new URL("first-edition.img", import.meta.url)));

// For Solve, which builds a dictionary for the moves that are ticked.
write("english.json", JSON.stringify(lists));

// For a list of the user's own.
write("offensive.txt", offensiveWords);

await build({
  root: fileURLToPath(new URL("page", import.meta.url)),
  base: "./",
  logLevel: "warn",
  define: { CALENDAR: JSON.stringify({ daysPerFile: DAYS_PER_FILE, dayCounts }) },
  worker: { format: "es" },
  // The page's Content Security Policy allows no inlined files.
  build: { outDir: fileURLToPath(site), emptyOutDir: false, assetsDir: "page", assetsInlineLimit: 0 },
});
