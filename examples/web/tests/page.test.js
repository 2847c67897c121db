// The page in headless Chromium, at the width of a small phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { preview } from "vite";
import { build, hypercube, launch, tool } from "./support.js";

const browser = await launch();
const server = await preview({ build: { outDir: join(build, "web/site") }, logLevel: "silent" });
after(() => server.close());
const [site] = server.resolvedUrls.local;

/** A test on day 3. It also fails for an error in the console, or a request that leaves the site. */
function visit(name, view, act) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 360, height: 700 }, hasTouch: true });
    const [page, problems] = [await context.newPage(), []];
    context.on("console", (message) => problems.push(message.text()));
    context.on("weberror", (error) => problems.push(error.error()));
    context.on("request", (request) => request.url().startsWith(site) || problems.push(request.url()));
    await page.clock.setFixedTime("2026-01-03T12:00Z");
    await page.goto(site + view);
    await act(page);
    await context.close();
    assert.deepEqual(problems, []);
  });
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const announced = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const wordsIn = (page, id) => page.locator(`#${id} .word`).allTextContents();

async function assertUsable(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
  }
}

async function play(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

async function solve(page, start, end) {
  await page.getByLabel("From", { exact: true }).fill(start);
  await page.getByLabel("To", { exact: true }).fill(end);
  await button(page, "Solve").tap();
}

const choose = (page, text, name = "words.txt") =>
  page.getByLabel("Word list").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const days = JSON.parse(tool("series 4 --letters 4 --steps 5 --format json"));

visit("today's puzzle is played to the end by keyboard, across a reload", "", async (page) => {
  const { ladder } = days[2];
  await page.getByLabel("Next word").waitFor();
  await page.getByLabel("Next word").focus();
  await play(page, "zzzz");
  await announced(page, "zzzz: not a word in the list");
  await play(page, ladder[2]);
  await announced(page, "not exactly one letter changed");
  await play(page, ladder[1].toUpperCase());
  await announced(page, "4 to go");
  const changed = [...ladder[1]].filter((letter, place) => letter !== ladder[0][place]);
  assert.deepEqual(await page.locator("#played .changed").allTextContents(), changed);
  await assertUsable(page);

  await page.reload();
  await page.getByLabel("Next word").waitFor();
  await page.getByLabel("Next word").focus();
  assert.deepEqual(await wordsIn(page, "played"), ladder.slice(0, 2));
  for (const word of ladder.slice(2)) await play(page, word);
  assert.equal(await page.locator(":focus").textContent(), "Solved in 5 steps: par!");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await announced(page, "Copied");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(line, `Word ladder, day 3: ${ladder[0]} → ${ladder[5]} 🟩🟩🟩🟩🟩 5/5, 0 hints`);
  await assertUsable(page);

  await page.clock.setFixedTime("2026-01-04T00:01Z");
  await page.reload();
  await page.getByRole("heading", { name: "Day 4" }).waitFor();
  assert.deepEqual(await wordsIn(page, "played"), [days[3].start]);
});

visit("hint, undo, another puzzle and giving up work by touch", "", async (page) => {
  const { ladder } = days[2];
  const tap = async (...names) => {
    for (const name of names) await button(page, name).tap();
  };
  await tap("Hint", "Enter", "Hint", "Enter", "Undo");
  await announced(page, `Took back ${ladder[2]}`);
  await tap("Another puzzle");
  await page.getByRole("heading", { name: "Practice" }).waitFor();
  await tap("Today’s puzzle");
  assert.deepEqual(await wordsIn(page, "played"), ladder.slice(0, 2));
  await tap("Give up");
  assert.equal(await page.locator("#at-par").textContent(), `At par: ${ladder.join(" → ")}`);
  assert.match(await page.locator("#share-line").textContent(), /X\/5, 2 hints$/);
});

visit("a damaged saved game gives way to today's", "", async (page) => {
  for (const saved of [
    "{",
    "null",
    '{"practice":{"seed":"x"}}',
    '{"daily":{"number":3,"seed":0,"moves":[7]}}',
  ]) {
    await page.getByLabel("Next word").waitFor();
    await page.evaluate((saved) => localStorage.setItem("word-ladder", saved), saved);
    await page.reload();
    await page.getByRole("heading", { name: "Day 3" }).waitFor();
  }
});

visit("a pair is solved and drawn, with a choice of moves", "#solve", async (page) => {
  await solve(page, "HEAD", "tail");
  await announced(page, "8 shortest ladders of 5 steps");
  assert.equal((await wordsIn(page, "familiar")).join(" "), tool("solve head tail").trim());
  const drawn = await page.locator("#picture text").allTextContents();
  assert.deepEqual(new Set(drawn), new Set(tool("solve head tail --all").trim().split(/\s/)));
  assert.equal(
    await page.locator("#picture path").count(),
    tool("solve head tail --dot").match(/->/g).length,
  );
  await assertUsable(page);

  await solve(page, "cold", "envy");
  await announced(page, "the end has no neighbours");
  await solve(page, "tea", "coffee");
  await announced(page, "differ in length");
  await page.getByLabel("add or remove").check();
  await page.getByLabel("shuffle").check();
  await solve(page, "tea", "coffee");
  await announced(page, "of 12 steps");
  await assertUsable(page);
});

visit("words are shown as text", "#solve", async (page) => {
  await solve(page, "<b>x</b>", "<b>y</b>");
  await announced(page, "1 shortest ladder of 1 step. “<b>x</b>” is not in the list.");
  assert.deepEqual(await page.locator("#picture text").allTextContents(), ["<b>x</b>", "<b>y</b>"]);
  assert.equal(await page.locator("#listed").textContent(), "<b>x</b> <b>y</b>");
});

visit("a list is read or refused, and its series is the tool's", "#list", async (page) => {
  await choose(page, Buffer.from("cat\ncafé\n", "latin1"));
  await announced(page, "Refused: line 2: the text is not UTF-8");
  const words = "Word;Count\r\nкіт;1\r\nкит;2\r\nкут;3\r\nкуб;4\r\nдуб;5\r\nзуб;6\r\nКУБ;7\r\n";
  await choose(page, words, "words.csv");
  await announced(page, "Read 6 words. 1 entry was a repeat.");
  await page.getByLabel("Puzzles", { exact: true }).fill("3");
  for (const format of ["csv", "json"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, `Download ${format.toUpperCase()}`).tap(),
    ]);
    assert.equal(
      readFileSync(await download.path(), "utf8"),
      tool(`series 3 --steps 3-6 --words - --format ${format}`, words),
    );
  }
  await page.getByLabel("Fewest steps").fill("6");
  await button(page, "Download CSV").tap();
  await announced(page, "no such puzzle");
  await assertUsable(page);
});

visit(
  "long work shows progress and can be stopped, and millions of ladders are drawn in part",
  "#list",
  async (page) => {
    await choose(page, hypercube(13).join("\n"));
    await announced(page, "Read 8,192 words");
    await page.getByLabel("Puzzles", { exact: true }).fill("100000");
    await button(page, "Download JSON").tap();
    await page.locator("progress[value]").waitFor();
    await button(page, "Stop").tap();
    await announced(page, "Stopped");
    await page.locator("progress").waitFor({ state: "hidden" });

    await page.getByRole("link", { name: "Solve" }).tap();
    await solve(page, "a".repeat(13), "b".repeat(13));
    await announced(page, "6,227,020,800 shortest ladders of 13 steps");
    await page.getByText("too many words to draw").waitFor();
    await assertUsable(page);
  },
);
