// Visits to the page in headless Chromium, at the width of the smallest phone.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { preview } from "vite";
import { build, launch } from "./support.js";

const browser = await launch();
const server = await preview({ build: { outDir: join(build, "web/site") }, logLevel: "silent" });
after(() => server.close());
export const [site] = server.resolvedUrls.local;

/**
 * A test on day 3, unless `at` says otherwise. `before` runs before the page is opened. It also fails for an
 * error in the console other than the `logs` that it expects, or a request that leaves the site.
 */
export function visit(name, { view = "", at = "2026-01-03T12:00Z", before, logs = /^$/, ...settings }, act) {
  test(name, async () => {
    const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, timezoneId: "UTC" };
    const context = await browser.newContext({ ...phone, ...settings });
    context.setDefaultTimeout(20_000);
    const [page, problems] = [await context.newPage(), []];
    context.on(
      "console",
      (message) => /^Failed to load resource: net::/.test(message.text()) || problems.push(message.text()),
    );
    context.on("weberror", (error) => problems.push(error.error()));
    context.on(
      "request",
      (request) => request.url().replace("blob:", "").startsWith(site) || problems.push(request.url()),
    );
    try {
      await context.clock.setFixedTime(at);
      await before?.(page);
      await page.goto(site + view);
      await act(page);
    } finally {
      await context.close();
    }
    assert.match(problems.join("\n"), logs);
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const announced = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
export const shows = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const wordsIn = (page, id) =>
  page.locator(`#${id} .word`).evaluateAll((rows) => rows.map((row) => row.ariaLabel));

export async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

export async function assertInSight(page, selector) {
  const [{ x, y, width, height }, screen] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  assert(
    x >= 0 && y >= -1 && x + width <= screen.width && y + height <= screen.height + 1,
    `${selector} is at ${[x, y, width, height]}`,
  );
}

/** The words that are broken over two lines, and the rows of tiles that are. */
function brokenWords() {
  const [broken, texts] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(
      /(?<![\w/.:#-])\p{L}{2,10}(?![\w/.:-]\w)(?!\p{L})/gu,
    )) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  for (const row of document.querySelectorAll(".word")) {
    if (new Set([...row.children].map((tile) => tile.offsetTop)).size > 1) broken.push(row.ariaLabel);
  }
  return broken;
}

/** Nothing is too wide or broken, with usual and doubled text, and axe finds no fault, light or dark. */
export async function assertUsable(page) {
  for (const size of ["200%", ""]) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      page.viewportSize().width,
      size,
    );
    assert.deepEqual(await page.evaluate(brokenWords), [], size);
  }
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
  }
}

export async function solve(page, start, end) {
  await page.getByLabel("From", { exact: true }).fill(start);
  await page.getByLabel("To", { exact: true }).fill(end);
  await tap(page, "Solve");
}

/** A file is its text, or its path as `{ path }`. */
export async function choose(page, file, name = "words.txt", label = "Choose a word list") {
  await page.getByLabel(label).waitFor();
  await page
    .getByLabel(label)
    .setInputFiles(file.path ?? { name, mimeType: "text/plain", buffer: Buffer.from(file) });
}

/** Answers one request as a network does that wants a login. */
export const loginPageFor = (pattern) => (page) =>
  page
    .context()
    .route(pattern, (route) => route.fulfill({ contentType: "text/html", body: "<p>Log in</p>" }), {
      times: 1,
    });
