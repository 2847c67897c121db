import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const build = process.env.WORD_LADDER_BUILD ?? join(root, "build");
export const version = /^version = "(.*)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))[1];

export function run(program, args, options) {
  return execFileSync(program, args, { encoding: "utf8", timeout: 120_000, stdio: "pipe", ...options });
}

/** What the tool prints for a line of arguments. */
export const tool = (line, input) => run(join(build, "word-ladder"), line.split(" "), { input });

/** A new project outside the checkout, with the tarball installed. */
export function project() {
  const folder = mkdtempSync(join(tmpdir(), "word-ladder-"));
  after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  const tarball = join(build, "web", `word-ladder-${version}.tgz`);
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: folder });
  return folder;
}

/** Starts the browser that CHROMIUM names, or the `chromium` on the PATH. */
export async function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}

/** Every word of `a` and `b` with so many letters. From end to end there are `letters` factorial ladders. */
export function hypercube(letters) {
  const spell = (number) =>
    number.toString(2).padStart(letters, "0").replaceAll("0", "a").replaceAll("1", "b");
  return Array.from({ length: 2 ** letters }, (_, number) => spell(number));
}
