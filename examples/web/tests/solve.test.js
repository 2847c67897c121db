import assert from "node:assert/strict";
import { hypercube, tool } from "./support.js";
import {
  announced,
  assertInSight,
  assertUsable,
  button,
  choose,
  loginPageFor,
  shows,
  solve,
  tap,
  visit,
  wordsIn,
} from "./visit.js";

const view = "#solve";
const printed = (line) => tool(`${line}`).trim();
const drawnWords = (page) => page.locator("#picture text").allTextContents();

/** The picture is within its box, and only its first and last words lack a line in or out. */
async function assertWholeLadders(page) {
  const faults = await page.locator("#picture").evaluate((box) => {
    const paths = [...box.querySelectorAll("path")].map((path) =>
      [0, 1e9].map((length) => path.getPointAtLength(length)),
    );
    const meets = (end, x, y) => paths.some((ends) => Math.hypot(ends[end].x - x, ends[end].y - y) < 1);
    const rects = [...box.querySelectorAll("rect")].map((rect) => rect.getBBox());
    const loose = (end) =>
      rects.filter(({ x, y, width, height }) => !meets(end, x + width / 2, end ? y : y + height)).length;
    return [box.scrollWidth - box.clientWidth, loose(0), loose(1)];
  });
  assert.deepEqual(faults, [0, 1, 1]);
}

visit("a pair is solved and drawn", { view, viewport: { width: 900, height: 700 } }, async (page) => {
  await solve(page, "COLD", "warm");
  await announced(page, `${printed("solve cold warm --count")} shortest ladders of 4 steps`);
  assert.equal((await wordsIn(page, "chosen")).join(" "), printed("solve cold warm"));
  assert.deepEqual(new Set(await drawnWords(page)), new Set(printed("solve cold warm --all").split(/\s/)));
  assert.equal(
    await page.locator("#picture path").count(),
    printed("solve cold warm --dot").match(/->/g).length,
  );
  await shows(page, "All of them");
  await assertUsable(page);
});

visit("with no ladder, the words and the cause are named", { view }, async (page) => {
  for (const [start, end, message] of [
    ["black", "whtie", "“whtie” is not in the list."],
    ["cold", "envy", "No listed word is one step from “envy”"],
    ["tea", "coffee", "“tea” has 3 letters and “coffee” has 6. Tick “add or remove one”"],
    ["cold.", "warm", "Take out the “.”, which is not a letter."],
    ["   ", "cold", "Type a word in “From”."],
    ["a".repeat(2000), "cold", "A word may have at most 1,024 letters."],
  ]) {
    await solve(page, start, end);
    await announced(page, message);
  }
  await page.getByLabel("change a letter").uncheck();
  await solve(page, "cold", "warm");
  await announced(page, "Tick at least one thing");
});

visit("a shorter ladder through a hidden word is mentioned", { view }, async (page) => {
  const [shown, all] = ["", " --show-hidden"].map((flag) => printed(`solve pass push --length${flag}`) - 1);
  assert(all < shown);
  await solve(page, "pass", "push");
  await announced(
    page,
    `of ${shown} steps. A shorter one, of ${all} steps, passes a word that this page hides`,
  );
});

visit("an answer goes when the moves or the list change", { view }, async (page) => {
  await solve(page, "cold", "warm");
  await shows(page, "The most familiar");
  await page.getByLabel("shuffle them").check();
  assert(await page.locator("#solution").isHidden());
  await tap(page, "Solve");
  await shows(page, "The most familiar");
  await page.getByRole("link", { name: "Your own list" }).tap();
  await choose(page, "cold\ncord");
  await announced(page, "Read 2 words");
  await page.getByRole("link", { name: "Solve" }).tap();
  await shows(page, "Use my list, words.txt");
  assert(await page.locator("#solution").isHidden());
  assert.equal(await page.locator("#solve-status").textContent(), "");
});

visit("a picture fits a phone, and has only whole ladders", { view }, async (page) => {
  await solve(page, "black", "white");
  await shows(page, "The most familiar");
  await assertWholeLadders(page);
  await assertUsable(page);

  for (const move of ["add or remove", "shuffle them"]) await page.getByLabel(move).check();
  await solve(page, "assert", "rib");
  await shows(page, "Some of them");
  await assertWholeLadders(page);
  const ladder = await wordsIn(page, "chosen");
  const removals = ladder.filter((word, place) => word.length < ladder[place - 1]?.length);
  assert.equal(await page.locator("#chosen .removed").count(), removals.length);
  await assertUsable(page);
  const narrow = (await drawnWords(page)).length;
  await page.setViewportSize({ width: 1000, height: 700 });
  await page.locator("#picture text").nth(narrow).waitFor();
  await assertWholeLadders(page);
});

visit(
  "billions of ladders are drawn in part, and a very long one says where it stops",
  { view: "#list" },
  async (page) => {
    const letter = (place) => String.fromCodePoint(0x4e00 + place);
    const chain = Array.from({ length: 400 }, (_, place) => letter(place >> 1) + letter((place + 1) >> 1));
    await choose(page, [...hypercube(13), ...chain].join("\n"));
    await announced(page, "Read 8,592 words");
    await page.getByRole("link", { name: "Solve" }).tap();
    await solve(page, "a".repeat(13), "b".repeat(13));
    await announced(page, "6,227,020,800 shortest ladders of 13 steps");
    await assertWholeLadders(page);
    await assertUsable(page);
    await solve(page, chain[0], chain[399]);
    await shows(page, "the first 300 of its 400 words");
    assert.equal(await page.locator("#listed").textContent(), chain.join(" "));
  },
);

visit("steps may be exact, and words common", { view }, async (page) => {
  await page.getByLabel("Common words only").check();
  await page.getByLabel("Exact steps").fill("5");
  await solve(page, "cold", "warm");
  const wanted = printed("ladders cold warm --steps 5 --common-only").split("\n");
  await announced(page, `${wanted.length} ladders of exactly 5 steps`);
  assert.deepEqual(await page.locator("#listed li").allTextContents(), wanted);
  await assertWholeLadders(page);
  await page.getByLabel("Exact steps").fill("3");
  await tap(page, "Solve");
  await announced(page, "The shortest takes 4.");
  await page.getByLabel("Exact steps").fill("");
  await solve(page, "head", "tail");
  await shows(page, "by common words");
  assert.equal((await wordsIn(page, "chosen")).join(" "), printed("solve head tail --common-only"));
});

visit("with exact steps too, the words that were left out are named", { view }, async (page) => {
  await page.getByLabel("Exact steps").fill("2");
  await solve(page, "pass", "push");
  await announced(
    page,
    /shows no ladder of exactly 2 steps.* 1 such ladder passes a word that this page hides/,
  );
  await page.getByLabel("Common words only").check();
  await page.getByLabel("Exact steps").fill("6");
  await solve(page, "wheat", "bread");
  await announced(page, /by common words\. 1 such ladder passes an uncommon word\..* takes 7/);

  await page.getByLabel("Exact steps").fill("9");
  await tap(page, "Solve");
  const [common, all] = [" --common-only", ""].map(
    (flag) => printed(`ladders wheat bread --steps 9${flag}`).split("\n").length,
  );
  await announced(
    page,
    `${common} ladders of exactly 9 steps, by common words. ${all - common} more pass an uncommon`,
  );
  await shows(page, "Some of them");
  const drawn = await drawnWords(page);
  assert.equal(new Set(drawn).size, drawn.length);
});

visit("a hidden word may be an abbreviation", { view }, async (page) => {
  await solve(page, "new", "red");
  await announced(page, "hides: an abbreviation, or");
});

visit("a word that is not listed comes first, as a warning", { view }, async (page) => {
  for (const steps of ["", "7", "1"]) {
    await page.getByLabel("Exact steps").fill(steps);
    await solve(page, "cold", "wram");
    await page
      .locator("#solve-status.bad")
      .filter({ hasText: /^“wram” is not in the list\./ })
      .waitFor();
  }
});

visit(
  "a long search leaves the navigation free, and the keyboard stops it",
  { view: "#list" },
  async (page) => {
    await choose(page, hypercube(7).join("\n"), `${"long".repeat(40)}.txt`);
    await announced(page, "Read 128 words");
    await assertUsable(page);
    await page.getByRole("link", { name: "Solve" }).tap();
    // The box is ticked only once the view has loaded.
    await page.getByRole("checkbox", { name: "Use my list", checked: true }).tap();
    await page.context().route("**/english.json", () => {});
    for (const keys of [["Tab", "Enter"], ["Escape"]]) {
      await solve(page, "cold", "warm");
      await page.locator("#stop").waitFor();
      await page.getByRole("link", { name: "Play" }).tap({ trial: true });
      await assertInSight(page, "#stop");
      await button(page, "Solve").focus();
      for (const key of keys) await page.keyboard.press(key);
      await announced(page, "Stopped.");
    }
    await assertUsable(page);
  },
);

visit("offline, it says so, and works once back", { view }, async (page) => {
  await page.getByLabel("From", { exact: true }).waitFor();
  await page.context().setOffline(true);
  await tap(page, "Solve");
  await announced(page, "Check your connection");
  await page.context().setOffline(false);
  await tap(page, "Solve");
  await announced(page, "of 5 steps");
});

visit(
  "a login page is named, and does not stick",
  { view, before: loginPageFor("**/english.json"), logs: /SyntaxError/ },
  async (page) => {
    await tap(page, "Solve");
    await announced(page, "If your network has a login page");
    await tap(page, "Solve");
    await announced(page, "of 5 steps");
  },
);

visit("a search stops when its view is left", { view }, async (page) => {
  await page.context().route("**/english.json", () => {});
  await tap(page, "Solve");
  await page.locator("#stop").waitFor();
  await page.getByRole("link", { name: "Play" }).tap();
  await page.getByRole("link", { name: "Solve" }).tap();
  await announced(page, "Stopped, since you left");
  assert(await page.locator("#working").isHidden());
});

visit("advice to let in uncommon words leads to a ladder", { view }, async (page) => {
  await page.getByLabel("Common words only").check();
  await page.getByLabel("Exact steps").fill("3");
  await solve(page, "stone", "money");
  const steps = printed("solve stone money --length") - 1;
  await announced(
    page,
    `takes ${steps} steps. To see it, untick “Common words only” and clear “Exact steps”.`,
  );
});

visit(
  "a list's own common words count, and no answer waits on a hopeless remark",
  { view: "#list" },
  async (page) => {
    await choose(
      page,
      hypercube(7)
        .filter((word) => !["aaaaaba", "aaaabaa"].includes(word))
        .join("\n"),
    );
    await announced(page, "Read 126 words");
    await page.getByRole("link", { name: "Solve" }).tap();
    await shows(page, "Use my list");
    await page.getByLabel("Common words only").check();
    await solve(page, "aaaaaaa", "aaaaaab");
    await announced(page, /^1 shortest ladder of 1 step\.$/);

    await page.getByRole("link", { name: "Your own list" }).tap();
    await choose(page, "aaaaaaa\naaaaaab\n", "common.txt", "Choose common words");
    await shows(page, "2 common words");
    await page.getByRole("link", { name: "Solve" }).tap();
    // No ladder passes all 126 words, since fewer have an odd number of b's. A search cannot see that.
    await page.getByLabel("Exact steps").fill("125");
    await tap(page, "Solve");
    await announced(page, /shows no ladder of exactly 125 steps.*by common words/);
  },
);

visit("words are shown as text", { view }, async (page) => {
  await solve(page, "<b>x</b>", "<b>y</b>");
  await announced(page, "“<b>x</b>” and “<b>y</b>” are not in the list. 1 shortest ladder of 1 step.");
  assert.deepEqual(await drawnWords(page), ["<b>x</b>", "<b>y</b>"]);
  assert.equal(await page.locator("#listed").textContent(), "<b>x</b> <b>y</b>");
});
