import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build, tool } from "./support.js";
import {
  announced,
  assertInSight,
  assertUsable,
  button,
  loginPageFor,
  shows,
  site,
  tap,
  visit,
  wordsIn,
} from "./visit.js";

const series = (count, flags) => JSON.parse(tool(`series ${count} --steps 5 --format json ${flags}`));
const days = series(3000, "--letters 4 --spacing 7");
const fiveLetters = series(3, "--letters 5 --spacing 7");
const { ladder } = days[2];

const titled = (page, name) => page.getByRole("heading", { name }).waitFor();
const typed = (page) => page.locator("#typed").textContent();
const shared = (page) => page.locator("#share-line").textContent();

async function play(page, ...words) {
  await page.getByLabel("Next word").waitFor();
  await page.getByLabel("Next word").focus();
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

async function newTab(page, view = "") {
  const tab = await page.context().newPage();
  await tab.goto(site + view);
  return tab;
}

const store = (key, value) => (page) =>
  page.addInitScript(
    ([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value),
    [key, JSON.stringify(value)],
  );

visit(
  "today's puzzle is played by keyboard across a reload, and its link opens it",
  { hasTouch: false },
  async (page) => {
    await shows(page, "Par is the fewest steps");
    await play(page, ladder[1].toUpperCase());
    await announced(page, "4 to go");
    const changed = [...ladder[1]].filter((letter, place) => letter !== ladder[0][place]);
    assert.deepEqual(await page.locator("#played .changed").allTextContents(), changed);
    await assertUsable(page);

    await page.reload();
    await play(page, ...ladder.slice(2));
    assert.equal(await page.locator(":focus").textContent(), "Solved in 5 steps: par!");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await announced(page, "Copied");
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.deepEqual(lines, [
      `Word ladder, day 3: ${ladder[0]} → ${ladder[5]}`,
      "🟩🟩🟩🟩🟩 5/5, no help",
      `${site}#play/4-day-3`,
    ]);
    await assertUsable(page);

    await page.clock.setFixedTime("2026-02-01T12:00Z");
    await titled(await newTab(page, "#play/4-day-3"), "Solved in 5 steps");
    await announced(await newTab(page, "#play/4-day-40"), "That puzzle is not out yet");
    await announced(await newTab(page, "#play/9-day-x"), "That link names no puzzle");
  },
);

visit("an older tab erases nothing, and offers the new day", {}, async (old) => {
  await play(old, ladder[1]);
  await old.clock.setFixedTime("2026-01-04T08:00Z");
  const tab = await newTab(old);
  await play(tab, ...days[3].ladder.slice(1));
  await tap(old, "Hint", "Undo", "Hint", "Enter");
  await tab.reload();
  await titled(tab, "Day 4");
  await titled(tab, "Solved in 5 steps: par!");
  await tap(old, "Play today’s puzzle");
  await titled(old, "Solved in 5 steps: par!");
  await old.getByText("Past days").tap();
  await old.getByRole("link", { name: "Day 3" }).tap();
  await titled(old, "Day 3");
  assert.deepEqual(await wordsIn(old, "played"), ladder.slice(0, 2));
});

visit("two tabs on one game see each other's moves", {}, async (page) => {
  const other = await newTab(page);
  await titled(other, "Day 3");
  await play(page, ladder[1]);
  await other.locator("#played li").nth(1).waitFor();
  await play(other, ladder[2]);
  await page.locator("#played li").nth(2).waitFor();
  await play(page, ...ladder.slice(3));
  await titled(other, "Solved in 5 steps");
});

visit(
  "the day is the player's own, in Los Angeles",
  { timezoneId: "America/Los_Angeles", at: "2026-01-03T20:30Z" },
  async (page) => {
    await play(page, ladder[1]);
    await page.clock.setFixedTime("2026-01-04T00:05Z");
    const later = await newTab(page);
    await shows(later, "Next daily puzzle in 7 h 55 min");
    assert.deepEqual(await wordsIn(later, "played"), ladder.slice(0, 2));
    await titled(await newTab(page, "#play/4-day-4"), "Day 4");

    await page.clock.setFixedTime("2026-01-04T08:00Z");
    await shows(page, "A new daily puzzle is out");
  },
);

visit("and in Kiritimati", { timezoneId: "Pacific/Kiritimati" }, async (page) => {
  await titled(page, "Day 4");
  await shows(page, "4 January 2026");
});

visit("help is counted by what it revealed", {}, async (page) => {
  await tap(page, "Hint");
  await announced(page, `Try “${ladder[1]}”`);
  await page.reload();
  await tap(page, "Hint", "Hint", "Enter");
  await page.getByLabel("Next word").fill(ladder[2]);
  await tap(page, "Hint", "Enter");
  for (let count = 0; count < 6; count++) {
    await play(page, ladder[3]);
    await tap(page, "Undo");
  }
  await play(page, ...ladder.slice(3));
  await titled(page, "Solved in 5 steps: par, with 2 hints and 6 undos.");
  assert.match(await shared(page), /5\/5, 2 hints, 6 undos/);
});

const chestToCreek = store("word-ladder:game:5-day-3", {
  ends: ["chest", "creek"],
  moves: ["crest"],
  playedAt: 1,
});

visit("after a detour, each hint gets one step nearer", { before: chestToCreek }, async (page) => {
  for (const toGo of ["4 to go", "3 to go", "2 to go", "1 to go"]) {
    await tap(page, "Hint", "Enter");
    await announced(page, toGo);
  }
});

visit("a tab that was left overnight says so where the player is", {}, async (page) => {
  await play(page, ...ladder.slice(1));
  await titled(page, "Solved");
  await assertInSight(page, "#share");
  await shows(page, "Streak: 1 day.");
  await page.clock.setFixedTime("2026-01-05T08:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows(page, "A new daily puzzle is out");
  await page.evaluate(() => scrollTo(0, 400));
  await assertInSight(page, "#not-today");
  assert.deepEqual(await page.locator("#streak, #next-puzzle").allTextContents(), ["", ""]);
  assert.match(await page.locator("#recent-days li").first().textContent(), /^Day 5, 5 January 2026/);
  assert.equal(await page.locator("#past-date").getAttribute("max"), "2026-01-05");
});

const hang = (pattern) => (page) => page.context().route(pattern, () => {}, { times: 1 });

visit(
  "a link survives a reload while it loads",
  { view: "#play/4-day-2", before: hang("**/*.wasm") },
  async (page) => {
    await shows(page, "Loading the puzzle");
    await page.reload();
    await titled(page, "Day 2");
  },
);

visit("a puzzle that was opened before midnight counts", { at: "2026-01-03T23:58Z" }, async (page) => {
  await titled(page, "Day 3");
  await page.clock.setFixedTime("2026-01-04T00:01Z");
  await play(page, ladder[1]);
  await shows(page, "it still counts for your streak");
  await play(page, ...ladder.slice(2));
  await shows(page, "Streak: 1 day.");
  await tap(page, "5 letters");
  await titled(page, "Day 4");
});

visit(
  "after midnight, a reload offers the game that saves the streak",
  { at: "2026-01-03T23:57Z" },
  async (page) => {
    await play(page, ...ladder.slice(1, 5));
    await page.clock.setFixedTime("2026-01-04T00:01Z");
    await page.reload();
    await titled(page, "Day 4");
    await assertInSight(page, "#yesterday");
    await assertUsable(page);
    await page.getByRole("link", { name: "Finish it" }).tap();
    await titled(page, "Day 3");
    await play(page, ladder[5]);
    await shows(page, "Streak: 1 day.");
    await tap(page, "Play today’s puzzle");
    await titled(page, "Day 4");
    assert(await page.locator("#yesterday").isHidden());
  },
);

for (const viewport of [
  { width: 320, height: 640 },
  { width: 1200, height: 1600 },
]) {
  visit(`midnight moves no half-typed word, at ${viewport.width} px`, { viewport }, async (page) => {
    await play(page, ladder[1]);
    await page.keyboard.type("ab");
    const before = await page.locator("#move").boundingBox();
    await page.clock.setFixedTime("2026-01-04T00:00:05Z");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await shows(page, "A new daily puzzle is out");
    assert.deepEqual([await page.locator("#move").boundingBox(), await typed(page)], [before, "ab"]);
  });
}

visit("the second half of a double tap on a past day spends no hint", {}, async (page) => {
  await page.getByText("Past days").tap();
  await page.getByRole("link", { name: "Day 1" }).waitFor();
  const landedOn = await page.getByRole("link", { name: "Day 1" }).evaluate(async (link) => {
    link.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
    const hint = document.getElementById("hint");
    hint.scrollIntoView();
    const { x, y } = hint.getBoundingClientRect();
    return document.elementFromPoint(x + 10, y + 10).id;
  });
  assert.notEqual(landedOn, "hint");
  await tap(page, "Hint");
  await announced(page, `Try “${days[0].ladder[1]}”`);
});

visit(
  "sideways, nothing covers the result of a past game",
  { view: "#play/4-day-2", viewport: { width: 640, height: 300 } },
  async (page) => {
    await play(page, ...days[1].ladder.slice(1));
    await titled(page, "Solved");
    const [notice, result] = [
      await page.locator("#not-today").boundingBox(),
      await page.locator("#result").boundingBox(),
    ];
    assert(notice.y + notice.height <= result.y);
  },
);

visit("a past day that was solved at the other length says so", {}, async (page) => {
  await tap(page, "5 letters");
  await shows(page, fiveLetters[2].start);
  await play(page, ...fiveLetters[2].ladder.slice(1));
  await tap(page, "4 letters");
  await shows(page, ladder[0]);
  assert.match(await page.locator("#recent-days li").first().textContent(), /^Day 3.*5 letters: solved in 5/);
});

visit("tomorrow's puzzle says that it counts, and does", { view: "#play/4-day-4" }, async (page) => {
  await shows(page, "It is already 4 January 2026 further east. Solving this puzzle now counts");
  await play(page, ...days[3].ladder.slice(1));
  await page.clock.setFixedTime("2026-01-04T12:00Z");
  await page.reload();
  await shows(page, "Streak: 1 day.");
});

const countRequestsToKeep = (page) =>
  page.addInitScript(() => {
    globalThis.requests = 0;
    navigator.storage.persist = () => Promise.resolve(++globalThis.requests > 0);
  });

visit("the first move asks the browser to keep the games", { before: countRequestsToKeep }, async (page) => {
  await titled(page, "Day 3");
  assert.equal(await page.evaluate(() => globalThis.requests), 0);
  await play(page, ladder[1], ladder[2]);
  assert.equal(await page.evaluate(() => globalThis.requests), 1);
});

visit("a double tap cannot give up", {}, async (page) => {
  await tap(page, "Give up");
  const { x, y } = await button(page, "Show the answer").boundingBox();
  await tap(page, "Keep playing");
  await page.evaluate(
    ([x, y]) => {
      document.getElementById("give-up").click();
      document.elementFromPoint(x, y).click();
    },
    [x + 20, y + 20],
  );
  await tap(page, "Keep playing");
  assert(await page.locator("#result").isHidden());
});

visit("a half-done game is still today's after a puzzle of the other length", {}, async (page) => {
  await play(page, ladder[1]);
  await tap(page, "5 letters");
  await shows(page, "Go on with today’s 4-letter game");
  await tap(page, "Practice");
  await shows(page, "Practice does not count");
  const tab = await newTab(page);
  await tap(page, "Today");
  for (const each of [page, tab]) {
    await titled(each, "Day 3");
    assert.deepEqual(await wordsIn(each, "played"), ladder.slice(0, 2));
  }
});

visit("a past day says that it does not count, and Back leaves it", {}, async (page) => {
  await page.getByText("Past days").tap();
  await page.getByRole("link", { name: "Day 1" }).tap();
  await shows(page, "This is not today’s puzzle. This one does not count for your streak.");
  await assertUsable(page);
  await tap(page, "5 letters");
  await shows(page, fiveLetters[0].start);
  await page.goBack();
  await titled(page, "Day 3");
  assert(await page.locator("#not-today").isHidden());
});

visit("a slow change of length is shown", { before: hang("**/5.img") }, async (page) => {
  await titled(page, "Day 3");
  await tap(page, "5 letters");
  await shows(page, "Loading the puzzle");
  await tap(page, "4 letters");
  await page.locator("#loading-game").waitFor({ state: "hidden" });
});

const asPlainBytes = (page) =>
  page.context().route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });

visit("a host need not know the module's type", { before: asPlainBytes }, (page) => titled(page, "Day 3"));

const damage = (page) => page.context().route("**/*.wasm", (route) => route.fulfill({ body: "<html>" }));

visit("a damaged module is named, and logged", { before: damage, logs: /CompileError/ }, (page) =>
  shows(page, "word_ladder.wasm is missing or damaged"),
);

visit("Undo stays under the finger, and giving up is confirmed", {}, async (page) => {
  await play(page, ...ladder.slice(1, 5));
  await button(page, "Undo").scrollIntoViewIfNeeded();
  const { x, y } = await button(page, "Undo").boundingBox();
  for (let count = 0; count < 4; count++) await page.touchscreen.tap(x + 20, y + 20);
  await announced(page, `Took back “${ladder[1]}”`);

  await tap(page, "Give up");
  await assertUsable(page);
  await tap(page, "Keep playing", "Hint", "Give up", "Show the answer");
  await shows(page, `At par: ${ladder.join(" → ")}`);
  assert.match(await shared(page), /X\/5, 1 hint, 4 undos/);
});

visit("a practice game is kept and shared, and does not take the place of a later day", {}, async (page) => {
  await tap(page, "Practice");
  await titled(page, "Practice");
  await tap(page, "Hint", "Enter");
  const [name, played] = [await page.locator("#puzzle-name").textContent(), await wordsIn(page, "played")];
  await tap(page, "Today");
  await titled(page, "Day 3");
  await tap(page, "Practice");
  await titled(page, name);
  await page.reload();
  await titled(page, name);
  assert.deepEqual(await wordsIn(page, "played"), played);

  await tap(page, "Give up", "Show the answer");
  const link = (await shared(page)).split("\n").at(-1);
  await page.clock.setFixedTime("2026-01-09T12:00Z");
  await page.reload();
  await titled(page, "Day 9");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await titled(page, name);
  assert.deepEqual(await wordsIn(page, "played"), [played[0]]);
});

test("practice never has a daily puzzle, either way round", () => {
  const folder = join(build, "web/site/words");
  const pairs = (name) =>
    readdirSync(folder)
      .filter((file) => file.startsWith(name))
      .flatMap((file) => readFileSync(join(folder, file), "utf8").trim().split("\n"))
      .map((line) => line.split(" ").sort().join());
  for (const letters of [4, 5]) {
    const [daily, practice] = [pairs(`${letters}-day`), pairs(`${letters}-practice`)];
    assert(daily.length > 3000 && practice.length === 2000);
    assert.equal(new Set([...daily, ...practice]).size, daily.length + practice.length);
  }
});

visit("what is typed is what is seen and judged", {}, async (page) => {
  await play(page, `${ladder[1]}s`);
  await announced(page, `“${ladder[1]}s” has 5 letters`);
  await assertUsable(page);
  await page.keyboard.press("Backspace");
  assert.equal(await typed(page), ladder[1]);
  await page.keyboard.press("ControlOrMeta+a");
  await page.locator("#typed .selected").nth(3).waitFor();
  await play(page, " zzzz");
  await announced(page, "“zzzz” is not in the word list");
  await page.keyboard.press("Backspace");
  assert.equal(await typed(page), "zzz");

  await tap(page, "Hint");
  await page.keyboard.type(ladder[2]);
  assert.equal(await typed(page), ladder[2]);
  await page.keyboard.press("Enter");
  await announced(page, `Change exactly one letter of “${ladder[0]}”`);
});

visit("with the keyboard open, the goal and a refusal are in sight", {}, async (page) => {
  await play(page, ...ladder.slice(1, 4));
  await page.setViewportSize({ width: 320, height: 280 });
  await play(page, "zzzz");
  await announced(page, "not in the word list");
  for (const part of ["#move", "#goal", "#play-status"]) await assertInSight(page, part);
});

visit("five letters are remembered, and a streak and a record are kept", {}, async (page) => {
  await tap(page, "5 letters");
  await shows(page, fiveLetters[2].start);
  await assertUsable(page);
  await play(page, ...fiveLetters[2].ladder.slice(1));
  await page.reload();
  await shows(page, "Streak: 1 day.");
  assert.deepEqual(
    await wordsIn(await newTab(page).then(async (tab) => (await titled(tab, "Solved"), tab)), "played"),
    fiveLetters[2].ladder,
  );

  await page.clock.setFixedTime("2026-01-04T12:00Z");
  await tap(page, "Today");
  await titled(page, "Day 4");
  await tap(page, "4 letters");
  await shows(page, days[3].start);
  await tap(page, "Hint");
  await play(page, ...days[3].ladder.slice(1));
  await shows(page, "Streak: 2 days.");

  // A past day counts in the record, and not in the streak.
  await page.getByText("Past days").tap();
  await page.getByLabel("Any day").fill("2026-01-02");
  await tap(page, "Open");
  await titled(page, "Day 2");
  await play(page, ...days[1].ladder.slice(1));
  await page.getByText("Your record").tap();
  const figures = () => page.locator("#figures dd").allTextContents();
  assert.deepEqual(await figures(), ["2", "2", "3", "3", "2"]);
  await assertUsable(page);
  await page.clock.setFixedTime("2026-01-06T12:00Z");
  await page.goto(site);
  await titled(page, "Day 6");
  assert.deepEqual(await figures(), ["0", "2", "3", "3", "2"]);
});

/** As the tool of release 1.1.0 gave them. */
const [oldDay, oldPractice] = [
  { ladder: "yawn lawn lain vain vein veil".split(" ") },
  { ladder: "lint line live give gave gale".split(" ") },
];
const oldGames = {
  daily: { seed: 0, number: 3, moves: oldDay.ladder.slice(1, 3), hints: 2, gaveUp: false },
  practice: { seed: 77, number: 1, moves: [oldPractice.ladder[1]], hints: 0, gaveUp: false },
};

visit(
  "the games that release 1.1.0 stored open with their own puzzles",
  { before: store("word-ladder", oldGames) },
  async (page) => {
    await titled(page, "Practice 77");
    assert.deepEqual(await wordsIn(page, "played"), oldPractice.ladder.slice(0, 2));
    await tap(page, "Today");
    await titled(page, "Day 3 (first edition)");
    await play(page, ...oldDay.ladder.slice(3));
    await page.reload();
    await titled(page, "Solved in 5 steps: par, with 2 hints.");
    await shows(page, "Streak: 1 day.");
  },
);

visit(
  "and from a later day, among the past ones",
  { at: "2026-03-01T12:00Z", before: store("word-ladder", { daily: oldGames.daily }) },
  async (page) => {
    await titled(page, "Day 60");
    await page.getByText("Past days").tap();
    await page.getByRole("link", { name: "Day 3 (first edition)" }).tap();
    await titled(page, "Day 3 (first edition)");
    assert.deepEqual(await wordsIn(page, "played"), oldDay.ladder.slice(0, 3));
  },
);

/** As the page of release 1.2.0 stored a day that was begun on time. */
const storedDay = (day, steps) => {
  const { start, end, ladder } = days[day - 1];
  const help = { hinted: [], oldHints: 0, undos: 0, gaveUp: false };
  const saved = {
    ends: [start, end],
    moves: ladder.slice(1, steps + 1),
    ...help,
    begunOn: day,
    playedAt: day,
  };
  return store(`word-ladder:game:4-day-${day}`, saved);
};

visit(
  "the games that release 1.2.0 stored open, with their streak",
  {
    before: (page) =>
      Promise.all([storedDay(1, 5), storedDay(2, 5), storedDay(3, 2)].map((store) => store(page))),
  },
  async (page) => {
    await shows(page, "Streak: 2 days.");
    await play(page, ...ladder.slice(3));
    await shows(page, "Streak: 3 days.");
  },
);

/** The page of release 2.0.0 also stored a day that was only opened, and games of five letters. */
const storedBy2 = [
  storedDay(1, 5),
  store("word-ladder:game:5-day-2", {
    ends: [fiveLetters[1].start, fiveLetters[1].end],
    moves: fiveLetters[1].ladder.slice(1),
    hinted: [fiveLetters[1].ladder[1]],
    oldHints: 0,
    undos: 2,
    gaveUp: false,
    begunOn: 2,
    playedAt: 1767355200000,
  }),
  store("word-ladder:game:4-day-3", { ends: [ladder[0], ladder[5]], moves: [], begunOn: 3, playedAt: 0 }),
];

visit(
  "the games that release 2.0.0 stored open, with their streak",
  { view: "#play/5-day-2", before: (page) => Promise.all(storedBy2.map((store) => store(page))) },
  async (page) => {
    await titled(page, "Solved in 5 steps: par, with 1 hint and 2 undos.");
    await shows(page, "Streak: 2 days.");
    await page.clock.setFixedTime("2026-01-04T12:00Z");
    await page.goto(`${site}#play/4-day-3`);
    await titled(page, "Day 3");
    await play(page, ...ladder.slice(1));
    await shows(page, "Streak: 3 days.");
  },
);

visit("a damaged entry costs only itself", {}, async (page) => {
  await play(page, ladder[1]);
  for (const damaged of [
    "{",
    "null",
    "7",
    '{"moves":[7,""],"ends":["a"],"playedAt":1}',
    '{"practice":{"seed":"x"},"daily":[]}',
  ]) {
    await page.evaluate((damaged) => {
      for (const key of ["", ":letters", ":game:4-day-2", ":game:x"])
        localStorage.setItem(`word-ladder${key}`, damaged);
    }, damaged);
    await page.goto(`${site}#play/4-day-2`);
    await page.reload();
    await titled(page, "Day 2");
    assert.deepEqual(await wordsIn(page, "played"), [days[1].start]);
    await tap(page, "Today");
    await titled(page, "Day 3");
    assert.deepEqual(await wordsIn(page, "played"), ladder.slice(0, 2));
  }
});

const refuseStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });

visit("refused storage is mentioned, and the game goes on", { before: refuseStorage }, async (page) => {
  await shows(page, "not letting the page save");
  await play(page, ...ladder.slice(1));
  await titled(page, "Solved in 5 steps");
});

const cutOff = (pattern) => (page) => page.context().route(pattern, (route) => route.abort(), { times: 1 });

for (const file of ["word_ladder.wasm", "4.img", "4-day-0.txt"]) {
  visit(
    `without ${file}, the page says so and can try again`,
    { before: cutOff(`**/${file}`) },
    async (page) => {
      await shows(page, "Check your connection");
      await tap(page, "Try again");
      await titled(page, "Day 3");
    },
  );
  visit(
    `nor does a login page in place of ${file} stick`,
    { before: loginPageFor(`**/${file}`), logs: /Error/ },
    async (page) => {
      await shows(page, "If your network has a login page");
      await tap(page, "Try again");
      await titled(page, "Day 3");
    },
  );
}

for (const file of ["view-*.js", "index-*.js"]) {
  visit(`without ${file} too`, { before: cutOff(`**/${file}`) }, async (page) => {
    await page.getByRole("link", { name: "try again" }).tap();
    await titled(page, "Day 3");
  });
}

for (const [name, at, view, start] of [
  ["day 1", "2026-01-01T12:00Z", "", days[0].start],
  ["day 3,000", "2034-03-19T12:00Z", "", days[2999].start],
  ["five letters", "2026-01-03T12:00Z", "#play/5-day-3", fiveLetters[2].start],
]) {
  const fetched = [];
  const before = (page) => page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  visit(`the first game takes at most 300 KB gzipped: ${name}`, { at, view, before }, async (page) => {
    await shows(page, start);
    const sizes = [...new Set(fetched)].map(
      (path) => gzipSync(readFileSync(join(build, "web/site", path.replace(/\/$/, "/index.html")))).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    assert(total <= 300_000 && fetched.some((path) => path.endsWith(".wasm")), `${total} bytes`);
  });
}
