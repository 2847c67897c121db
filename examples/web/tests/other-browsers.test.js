// The main path of each view in Firefox and WebKit. They need no driver: the page is served with tour.js in it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { build, run, tool } from "./support.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

function contentsOf(path) {
  if (path === "/tour.js") return readFileSync(new URL("tour.js", import.meta.url));
  const file = join(build, "web/site", path);
  if (!existsSync(file)) return undefined;
  return path === "/index.html"
    ? `${readFileSync(file)}<script type="module" src="tour.js"></script>`
    : readFileSync(file);
}

/** `command` gives the browser's command line, from an empty folder and the page's address. */
async function tourIn(command) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("seen", await json(request));
    const { pathname } = new URL(request.url, "http://localhost");
    const contents = contentsOf(pathname);
    response
      .writeHead(contents ? 200 : 404, { "content-type": TYPES[extname(pathname)] ?? "text/plain" })
      .end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = mkdtempSync(join(tmpdir(), "word-ladder-"));
  const [program, ...args] = command(home, `http://127.0.0.1:${server.address().port}/index.html`);
  const browser = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  try {
    await once(browser, "spawn");
    return (await once(server, "seen", { signal: AbortSignal.timeout(120_000) }))[0];
  } finally {
    if (browser.pid && browser.exitCode === null) {
      process.kill(-browser.pid);
      await once(browser, "exit");
    }
    server.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}

const words = "cat cot dot dog";
const wanted = {
  score: "Solved in 5 steps: par, with 5 hints.",
  isDrawn: true,
  read: "Read 4 words from “words.csv”.",
  answers: JSON.parse(tool("series 1 --steps 3 --words - --format json", words))[0].ladder.join(" · "),
  tileWidth: 38,
  afterUsing: "disposed",
};

function assertToured({ solved, ...seen }) {
  assert.deepEqual(seen, wanted);
  assert.match(solved, new RegExp(`^${tool("solve head tail --count").trim()} .*ladders of 5 steps`));
}

test("Firefox", async () => {
  const firefox = (profile, address) => {
    // With no name lookups, the browser's own services reach nothing.
    writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
    return [process.env.FIREFOX ?? "firefox-esr", "--headless", "--profile", profile, address];
  };
  assertToured(await tourIn(firefox));
});

test("WebKit", async () => {
  const browser =
    process.env.WEBKIT ?? run("find", ["/usr/lib", "-path", "*/webkit2gtk-*/MiniBrowser"]).split("\n")[0];
  assertToured(await tourIn((_, address) => ["xvfb-run", "--auto-servernum", browser, address]));
});
