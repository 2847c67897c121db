import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hypercube, tool } from "./support.js";
import {
  announced,
  assertInSight,
  assertUsable,
  button,
  choose,
  shows,
  solve,
  tap,
  visit,
  wordsIn,
} from "./visit.js";

const view = "#list";
const CHAIN = "cat\ncot\ndot\ndog\nlog\n";
const panel = (page, name) => page.getByRole("group", { name });
const chooseCommon = (page, text) => choose(page, text, "common.csv", "Choose common words");

async function download(page, format = "CSV") {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, `Download ${format}`).click({ delay: 200 }),
  ]);
  return readFileSync(await file.path(), "utf8");
}

visit("a series is the tool's, and its CSV has a byte-order mark", { view }, async (page) => {
  const words = "Word;Count\r\nкіт;1\r\nкит;2\r\nкут;3\r\nкуб;4\r\nдуб;5\r\nзуб;6\r\nКУБ;7\r\n10th;8\r\n";
  await choose(page, words, "words.csv");
  await announced(page, "Read 6 words");
  for (const text of [
    "cells parted by semicolons",
    "heading: “Word”, “Count”",
    "1 entry: “10th” on line 9",
    "1 entry was a repeat",
  ]) {
    await shows(page, text);
  }
  await page.getByLabel("Puzzles in a file").fill("3");
  const printed = (format) => tool(`series 3 --steps 3-6 --words - --format ${format}`, words);
  assert.equal(await download(page, "JSON"), printed("json"));
  assert.equal(await download(page), `\ufeff${printed("csv")}`);
  assert.equal(await download(page), printed("csv --bom"));
  await page.getByText("Spelling and letters").tap();
  await assertUsable(page);
});

visit("a refused file, Cancel and Stop all leave the list in use", { view }, async (page) => {
  await choose(page, CHAIN, "mine.txt");
  await announced(page, "Read 5 words");
  const first = await download(page);

  await choose(page, Buffer.from("cat\ncafé\n", "latin1"));
  await announced(page, /line 2: .*UTF-8.*“mine.txt” is still in use/);
  assert.equal(await download(page), first);

  await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Choose a word list").tap()]);
  await page.getByLabel("Choose a word list").dispatchEvent("cancel");
  await page.getByLabel("Choose a word list").setInputFiles([]);
  assert.equal(await download(page), first);

  await choose(page, hypercube(20).join("\n"));
  await tap(page, "Stop");
  await announced(page, "Stopped. “mine.txt” is still in use");
  await shows(page, "mine.txt: 5 words");
  assert.equal(await download(page), first);
});

visit(
  "a file that is edited after loading keeps its words, until it is chosen again",
  { view },
  async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "word-ladder-"));
    const path = join(folder, "words.txt");
    writeFileSync(path, CHAIN);
    await choose(page, { path });
    await announced(page, "Read 5 words");
    writeFileSync(path, `${CHAIN}leg\n`);
    await chooseCommon(page, CHAIN);
    await shows(page, "5 common words");
    await shows(page, "words.txt: 5 words");
    await choose(page, { path });
    await announced(page, "Read 6 words");
    rmSync(folder, { recursive: true });
  },
);

visit(
  "a heading and a column are picked from the file's own, and do not stick to the next",
  { view },
  async (page) => {
    await choose(page, "Word\nCold\nCord\nCard\nWard\n");
    await announced(page, "Read 5 words");
    assert.equal(await panel(page, "words.txt").getByRole("checkbox").count(), 1);
    await page.getByLabel("The first row is a heading").check();
    await announced(page, "Read 4 words");
    await shows(page, "Dropped as a heading: “Word”");

    await choose(page, "Pupil,,Spelling\nAnn,,gato\nRobert,,perro\nLi,,pato\n", "pets.csv");
    await announced(page, "Tick those that have the words");
    assert.equal(await panel(page, "Columns with words").getByRole("checkbox").count(), 2);
    await page.getByLabel("“Spelling”").check();
    // Nothing shows that this first row is a heading, so it is kept until the user says so.
    await announced(page, "Read 4 words");
    await page.getByLabel("The first row is a heading").check();
    await announced(page, "Read 3 words");
    await shows(page, "Some of the words: gato · pato · perro");

    await chooseCommon(page, '[{"en": "cat", "es": "gato"}, {"en": "owl", "es": "búho"}]');
    await announced(page, "“common.csv” has several columns");
    await panel(page, "common.csv").getByLabel("“es”").check();
    await shows(page, "common.csv: 1 common word");
    await shows(page, "1 word is not in the word list");
    await assertUsable(page);
    await tap(page, "Remove");
    await panel(page, "common.csv").waitFor({ state: "hidden" });

    await choose(page, CHAIN);
    await announced(page, "Read 5 words");
  },
);

visit("several columns are read at once, or every word", { view }, async (page) => {
  await choose(page, "Monday,Tuesday,Teacher\ncat,horse,Li\nduck,cot,Robert\n", "weeks.csv");
  for (const day of ["Monday", "Tuesday"]) await page.getByLabel(day).check();
  await shows(page, "Some of the words: cat · cot · duck · horse");

  await choose(page, "Farm animals\ncat\nhorse\nduck\n");
  await announced(page, "Read 3 words");
  assert.equal(await panel(page, "Columns with words").count(), 0);

  await choose(page, "cat horse\nduck ox\nhen\n", "spaced.txt");
  await page.getByLabel("Take every word").check();
  await announced(page, "Read 5 words");
});

visit("a sheet with no header loses no word to its column", { view }, async (page) => {
  await choose(page, "cold\tnot hot\ncord\ta thin rope\ncard\tstiff paper\n", "clues.tsv");
  await announced(page, "Tick those that have the words");
  assert.equal(await page.getByLabel("Take every word").count(), 0);
  await page.getByLabel("Column 1, from “cold”").check();
  await shows(page, "Some of the words: card · cold · cord");
});

visit("a choice made during a reading applies to the list that is being read", { view }, async (page) => {
  await choose(page, CHAIN);
  await page.getByText("Spelling and letters").tap();
  await announced(page, "Read 5 words");
  const words = hypercube(18);
  await choose(page, words.join("\n"), "large.txt");
  await page.locator("#working:not([hidden])").waitFor({ state: "attached" });
  await page.getByLabel("Ignore accents").check();
  await chooseCommon(page, words.slice(0, 3).join("\n"));
  await shows(page, "3 common words");
  await shows(page, "large.txt: 262,144 words");

  await choose(page, "chat\nchar\n", "french.txt");
  await announced(page, "The common words were for the last list");
  assert(await panel(page, "common.csv").isHidden());
});

const answers = async (page) =>
  (await page.locator("#sheet-answers li").allTextContents()).map((ladder) => ladder.split(" · "));

visit("a worksheet has the list's spelling, explains it, and comes by Enter", { view }, async (page) => {
  await choose(page, "cœur\nsœur\nsœurs\nsueur\ntueur\n");
  await announced(page, "Read 5 words");
  await page.getByText("Spelling and letters").tap();
  await page.getByLabel("Ignore accents").check();
  await page.getByLabel("Spelling rules").fill("œ=oe");
  page.on("download", () => assert.fail("a file was saved"));
  for (const field of ["Shuffle number", "Puzzles on paper"]) await page.getByLabel(field).press("Enter");
  await shows(page, "Accents do not count: é is the same letter as e. Write œ as oe.");
  assert.deepEqual((await answers(page))[0].toSorted(), ["cœur", "sueur", "sœur", "tueur"]);
});

visit("no puzzle on a worksheet gives another away, where the list allows", { view }, async (page) => {
  await choose(page, hypercube(6).join("\n"));
  await tap(page, "Make a worksheet");
  await announced(page, /^The worksheet has 6 puzzles\.$/);
  const words = (await answers(page)).flat();
  assert.equal(new Set(words).size, words.length);
});

const CLASS_WORDS =
  `bad bag bat bed bit bun bus cab cap did dig dim dip dug fat fog get hat hen hop hot hug hut jog kid kit
lid log lot man men mix nod pan peg pen pin pit ran rat rib rod rug sip sit sun tap ten tub wet`.split(/\s/);

visit("on a class's list, no printed end is a blank", { view }, async (page) => {
  await choose(page, CLASS_WORDS.join("\n"));
  for (const [count, message] of [
    ["10", /^The worksheet has 10 puzzles\.$/],
    ["200", "another would give an answer away"],
  ]) {
    await page.getByLabel("Puzzles on paper").fill(count);
    await tap(page, "Make a worksheet");
    await announced(page, message);
    const printed = new Set(await page.locator("#sheet-puzzles .given").allTextContents());
    const blanks = (await answers(page)).flatMap((ladder) => ladder.slice(1, -1));
    assert(printed.size > 2);
    assert.deepEqual(
      blanks.filter((word) => printed.has(word)),
      [],
    );
  }
});

visit("long words get boxes to write in, and every puzzle has a blank", { view }, async (page) => {
  await choose(page, hypercube(8).join("\n"));
  await page.getByLabel("Fewest steps").fill("1");
  await page.getByLabel("Most steps").fill("2");
  await page.getByLabel("Puzzles on paper").fill("20");
  await tap(page, "Make a worksheet");
  await announced(page, "20 puzzles");
  assert.deepEqual(new Set((await answers(page)).map(({ length }) => length)), new Set([3]));

  // A4 has 180 mm between its margins.
  const millimetre = 96 / 25.4;
  await page.setViewportSize({ width: Math.round(180 * millimetre), height: 1000 });
  await page.emulateMedia({ media: "print" });
  assert((await page.locator("#sheet-puzzles .tile").first().boundingBox()).width > 8.5 * millimetre);

  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Most steps").fill("1");
  await tap(page, "Make a worksheet");
  await announced(page, "A puzzle of one step has no blank");
  assert(await page.locator("#worksheet").isHidden());
});

visit("pupils are told of each accent that does not count", { view }, async (page) => {
  await choose(page, "caña\ncapa\npapá\npipa\n");
  await page.getByText("Spelling and letters").tap();
  await page.getByLabel("Ignore accents").check();
  await tap(page, "Make a worksheet");
  await shows(page, "á is the same letter as a, ñ as n.");
});

visit(
  "common words outlast a mended list, and wait by their own name for a column",
  { view },
  async (page) => {
    await choose(page, CHAIN);
    await chooseCommon(page, "cat\ncot\n");
    await shows(page, "common.csv: 2 common words");
    await choose(page, `${CHAIN}leg\n`);
    await announced(page, "Read 6 words");
    await shows(page, "common.csv: 2 common words");

    await choose(page, "English,Spanish\ncat,gato\nhorse,pato\n", "pets.csv");
    await announced(page, "Tick those that have the words");
    await choose(page, "gato\n", "easy.txt", "Choose common words");
    await shows(page, "easy.txt: not read yet");
    await page.getByLabel("“Spanish”").check();
    await shows(page, "easy.txt: 1 common word");
  },
);

visit("columns are named by their header, and those that were read are ticked", { view }, async (page) => {
  await choose(page, ",Week 1,Week 2\n1,cat,dog\n2,cot,log\n3,hat,leg\n", "weeks.csv");
  await announced(page, "Read 6 words");
  for (const week of ["“Week 1”", "“Week 2”"]) assert(await page.getByLabel(week).isChecked());
  await page.getByLabel("“Week 1”").uncheck();
  await shows(page, "Some of the words: dog · leg · log");
});

visit("offensive words are kept out, unless the box is unticked", { view }, async (page) => {
  await choose(page, "shit\nship\nshop\nchop\nchap\npubes\npecker\ndong\n");
  await shows(page, "4 words are offensive in English");
  await page.getByLabel("Fewest steps").fill("1");
  assert.doesNotMatch(await download(page), /shit/);
  await page.getByLabel("Keep offensive").uncheck();
  assert.match(await download(page), /shit/);
});

visit("spelling rules and tiles apply, and words keep their spelling", { view }, async (page) => {
  await choose(page, "caña\ncana\npapá\ncapa\nszép\nkép\n");
  await page.getByText("Spelling and letters").tap();
  await page.getByLabel("Ignore accents").check();
  await announced(page, "Read 5 words");
  await page.getByLabel("Spelling rules").fill("ñ");
  await tap(page, "Apply");
  await announced(page, "The spelling cannot be used: spelling rule 1");

  // Download follows the typing at once, with no Apply.
  await page.getByLabel("Fewest steps").fill("1");
  await page.getByLabel("Spelling rules").fill("ñ=ñ");
  await page.getByLabel("Tiles").fill("sz");
  const csv = await download(page);
  for (const ladder of [/papá capa caña|caña capa papá/, /szép kép|kép szép/]) assert.match(csv, ladder);

  await page.getByRole("link", { name: "Solve" }).tap();
  await solve(page, "KEP", "szep");
  await announced(page, "of 1 step");
  assert.deepEqual(await wordsIn(page, "chosen"), ["kép", "szép"]);
  assert.deepEqual(await page.locator("#chosen .changed").allTextContents(), ["sz"]);
});

visit("progress and Stop are in sight, and the bar only moves on", { view }, async (page) => {
  await choose(page, hypercube(13).join("\n"));
  await announced(page, "Read 8,192 words");
  await page.getByLabel("Puzzles in a file").fill("100000");
  await tap(page, "Download JSON");
  await page.locator("progress[value]").waitFor();
  for (const part of ["progress", "#stop"]) await assertInSight(page, part);
  await tap(page, "Stop");
  await announced(page, "Stopped");
  await page.locator("progress").waitFor({ state: "hidden" });

  // Most of these starts have no puzzle, so searches and puzzles take turns to report.
  await page.locator("progress").evaluate((bar) => {
    globalThis.shares = [];
    new MutationObserver(() => bar.hasAttribute("value") && globalThis.shares.push(bar.value)).observe(bar, {
      attributes: true,
    });
  });
  for (const field of ["Fewest steps", "Most steps"]) await page.getByLabel(field).fill("13");
  await page.getByLabel("Puzzles in a file").fill("1500");
  await download(page);
  const shares = await page.evaluate(() => globalThis.shares);
  assert(shares.length > 2);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
});

visit("an empty pool names its cause", { view }, async (page) => {
  await choose(page, `${CHAIN}horse\nzebra\n`);
  for (const [letters, steps, cause] of [
    ["4", "3", "The list has no words of 4 letters."],
    ["5", "3", "No two words of 5 letters in the list differ in just one letter."],
    ["", "5", "No two words are more than 4 steps apart."],
  ]) {
    await page.getByLabel("Letters", { exact: true }).fill(letters);
    await page.getByLabel("Fewest steps").fill(steps);
    await tap(page, "Download CSV");
    await announced(page, cause);
  }
  await chooseCommon(page, "cat\nlog\n");
  await shows(page, "2 common words");
  await page.getByLabel("Fewest steps").fill("3");
  await tap(page, "Download CSV");
  await announced(page, "needs a word that is not common");
});

visit("a worksheet prints blank rungs, and its answers on a page of their own", { view }, async (page) => {
  const chains = "cat\ncot\ndot\ndog\nwarm\nward\ncard\ncord\n";
  await choose(page, chains);
  await tap(page, "Make a worksheet");
  await announced(page, "The worksheet has 2 puzzles. These words have no more.");
  const puzzles = (await answers(page)).map((ladder) => ({ ladder }));
  const sorted = (puzzles) => puzzles.map(({ ladder }) => ladder.toSorted().join()).sort();
  assert.deepEqual(
    sorted(puzzles),
    sorted(JSON.parse(tool("series 2 --steps 3-6 --words - --format json", chains))),
  );
  const rungs = puzzles.flatMap(({ ladder }) =>
    ladder.map((word, place) => (place % (ladder.length - 1) ? "" : word)),
  );
  assert.deepEqual(await page.locator("#sheet-puzzles .word").allTextContents(), rungs);
  await assertUsable(page);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button, a, input").filter({ visible: true }).count(), 0);
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});
