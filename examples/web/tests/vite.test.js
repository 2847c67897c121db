// The installed package under Vite with no configuration, on a page and in a worker.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { launch, project } from "./support.js";

const [root, browser] = [project(), await launch()];
const solve = `
  import { Dictionary } from "word-ladder";
  const solved = Dictionary.fromText("cord card ward").then((dictionary) => dictionary.length("cold", "warm"));`;
writeFileSync(
  join(root, "index.html"),
  '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
);
writeFileSync(join(root, "worker.js"), `${solve} solved.then((length) => postMessage(length));`);
writeFileSync(
  join(root, "main.js"),
  `${solve}
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = async ({ data }) => (document.body.textContent = [await solved, data].join());`,
);
const settings = { root, logLevel: "silent" };

async function textServedBy(server) {
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return await page.getByText(",").textContent();
  } finally {
    await server.close();
  }
}

test("it runs in Vite's development server", async () => {
  assert.equal(await textServedBy(await (await createServer(settings)).listen()), "5,5");
});

test("it runs in Vite's build, which leaves the English words out", async () => {
  await build(settings);
  assert.equal(await textServedBy(await preview(settings)), "5,5");
  for (const file of readdirSync(join(root, "dist/assets"))) {
    assert.doesNotMatch(readFileSync(join(root, "dist/assets", file), "utf8"), /aardvark/);
    // A minifier may write any escaped character as it is, which a page in another encoding would misread.
    assert.doesNotMatch(readFileSync(join(root, "dist/assets", file), "utf8"), /\P{ASCII}|\\x[89a-f]/u);
  }
});

test("a bundle of the bare package has no inlined module, and streams the file", async () => {
  writeFileSync(
    join(root, "main.js"),
    `import { Dictionary, loadModule } from "word-ladder/bare";
    import address from "word-ladder/word_ladder.wasm?url";
    await loadModule(fetch(address));
    document.body.textContent = [(await Dictionary.fromText("cot")).length("cat", "dot"), ""].join();`,
  );
  await build(settings);
  assert.equal(await textServedBy(await preview(settings)), "3,");
  const scripts = readdirSync(join(root, "dist/assets")).filter((file) => file.endsWith(".js"));
  assert(scripts.every((file) => readFileSync(join(root, "dist/assets", file)).length < 40_000));
});
