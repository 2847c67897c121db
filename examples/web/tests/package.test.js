// The tarball, installed as a user would install it.
import assert from "node:assert/strict";
import { isAscii } from "node:buffer";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, hypercube, project, root, run, tool, version } from "./support.js";

const folder = project();
const installed = (file) => join(folder, "node_modules/word-ladder", file);
const { Dictionary, limits } = await import(pathToFileURL(installed("index.js")));
const { english, offensiveWords } = await import(pathToFileURL(installed("english.js")));
const internals = await import(pathToFileURL(installed("module.js")));
const memory = () => internals.c.memory.buffer.byteLength;
const five = () => Dictionary.fromText("hot dot dog lot log");

function runInProject(code, flags = []) {
  writeFileSync(join(folder, "script.js"), code);
  return run("node", [...flags, "script.js"], { cwd: folder });
}

// First, while the memory is too small to hide a leak in.
test("memory does not grow with queries, refusals or disposed dictionaries", async () => {
  const words = hypercube(6).join("\n");
  const round = async () => {
    const dictionary = await Dictionary.fromText(words, { hidden: "aaabbb", moves: ["change", "anagram"] });
    const copy = await Dictionary.fromImage(dictionary.toImage());
    dictionary.ladders("aaaaaa", "bbbbbb", { avoid: ["aaaaab"] }).familiar();
    dictionary.check(["aaaaaa", "aaaaab"]);
    dictionary.distances("aaaaaa");
    dictionary.game("aaaaaa", "bbbbbb").hint();
    dictionary.series({ steps: 2 }).take(1);
    assert.throws(() => dictionary.length("a", "bb"));
    assert.throws(() => dictionary.with({ letters: 6, common: "<html></html>" }));
    assert.throws(() => dictionary.series({ steps: 2, used: "one" }));
    await assert.rejects(Dictionary.fromText(words, { hidden: ["a"], ranks: "<html></html>" }));
    await assert.rejects(Dictionary.fromImage(new Uint8Array(999)));
    for (const each of [copy, dictionary.with({}), dictionary]) each.dispose();
  };
  await round();
  const [dictionary, before] = [await five(), memory() + 65536];
  for (let i = 0; i < 500; i++) await round();
  for (let i = 0; i < 30_000; i++) dictionary.length("hit", "cog");
  for (let i = 0; i < 3000; i++) assert.equal([...dictionary.series({ steps: 2 })].length, 4);
  assert(memory() <= before, `${before} grew to ${memory()}`);
});

test("the module exports the C interface, within its size", () => {
  const bytes = readFileSync(join(build, "web/word_ladder.wasm"));
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  const declared = readFileSync(join(root, "cmake/exports.txt"), "utf8").trim().split("\n");
  const symbols = declared.filter((name) => !/english|offensive/.test(name));
  assert.deepEqual(exported.filter((name) => name.startsWith("word_ladder_")).sort(), symbols.sort());
  assert(gzipSync(bytes).length <= 200_000, `${gzipSync(bytes).length} bytes gzipped`);
});

test("the package has the library's version, no dependency, and the notice with the words", () => {
  const manifest = JSON.parse(readFileSync(installed("package.json")));
  assert.deepEqual([manifest.version, manifest.dependencies], [version, undefined]);
  for (const file of ["COPYRIGHT-WORDS.txt", "generated/words.js"]) {
    assert.match(readFileSync(installed(file), "utf8"), /Kevin Atkinson/);
  }
});

test("a program compiles against the package with the oldest and the newest TypeScript, and runs", () => {
  copyFileSync(new URL("typed-program.ts", import.meta.url), join(folder, "program.ts"));
  const flags = "--strict --target es2022 --module nodenext --lib es2022,dom program.ts".split(" ");
  for (const compiler of ["oldest-typescript", "typescript"]) {
    run("node", [join(root, "examples/web/node_modules", compiler, "bin/tsc"), ...flags], { cwd: folder });
    assert.equal(run("node", ["program.js"], { cwd: folder }), "cord true 4 not-a-word true\n");
  }
});

test("a game has the tool's rules, takes anything, and is disturbed by no query", async () => {
  const words = await english();
  const game = words.game("CHEST", "creek");
  assert.equal(game.solution().join(" "), tool("solve chest creek").trim());
  for (const word of [7, undefined, "", "c\0t", "a".repeat(1e6)])
    assert.equal(game.play(word).fault, "not-a-word");
  assert.deepEqual(
    [game.play("chest").fault, game.undo(), game.play(" Crest")],
    ["repeated", false, undefined],
  );
  for (let toGo = game.toGo(); toGo > 0; assert.equal(game.toGo(), --toGo)) {
    words.length("cold", "warm", { avoid: ["cord"] });
    assert.equal(game.play(game.hint()), undefined);
  }
  assert.deepEqual(
    [game.words()[1], game.hint(), game.play("creed").fault],
    ["crest", undefined, "already-solved"],
  );

  const [start, ...moves] = game.words();
  const restored = words.game(start, game.end);
  for (const word of moves) restored.play(word);
  assert.deepEqual([restored.words(), restored.end], [game.words(), "creek"]);

  assert.equal(words.game("cold", "envy"), undefined);
  assert.throws(() => words.game("cold", "wram"), { status: "not-offered" });
  assert.equal(words.game("cold", "hot"), undefined);
  words.dispose();
  assert.throws(() => game.steps, { status: "disposed" });
});

test("the package carries the notices of what is in its module", () => {
  assert.match(readFileSync(installed("THIRD-PARTY-NOTICES.txt"), "utf8"), /^dlmalloc [^]*^hashbrown /m);
});

test("the JavaScript in the manual prints what its comments say", () => {
  for (const page of [
    "README.md",
    "docs/web.md",
    "docs/other-ladders.md",
    "examples/web/package/README.md",
  ]) {
    const blocks = [...readFileSync(join(root, page), "utf8").matchAll(/```js\n([^]*?)```/g)];
    const code = blocks.map(([, block]) => block).join("");
    const wanted = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, text]) => text);
    assert(wanted.length > 0, page);
    const squeeze = (text) => text.replace(/\s+/g, " ").trim();
    assert.equal(squeeze(runInProject(code)), squeeze(wanted.join(" ")));
  }
});

test("series are those of the tool", async () => {
  const [classic, all] = [await english(), await english({ moves: ["change", "add-remove", "anagram"] })];
  for (const [dictionary, options, flags] of [
    [classic, { steps: 5, letters: 4 }, "--steps 5 --letters 4"],
    [
      classic,
      { steps: [3, 7], seed: 2n ** 64n - 1n, maxSolutions: 1 },
      `--steps 3-7 --seed ${2n ** 64n - 1n} --max-solutions 1`,
    ],
    [classic, { steps: [4, 6], end: "GOLD", used: "gold pure" }, "--steps 4-6 --end GOLD --used -"],
    [all, { steps: 6, seed: 9 }, "--steps 6 --seed 9 --moves change,add-remove,anagram"],
  ]) {
    const printed = (format) => tool(`series 60 ${flags} --format ${format}`, options.used);
    assert.deepEqual(dictionary.series(options).take(60), JSON.parse(printed("json")));
    assert.equal(dictionary.series(options).write(60, "csv").text, printed("csv"));
  }
  assert.equal(
    classic.series({ steps: 5, letters: 4 }).poolSize(),
    Number(tool("pool --steps 5 --letters 4")),
  );
});

test("images are those of the tool, and those of every release open", async () => {
  tool(`compile --letters 5 -o ${join(folder, "five.img")}`);
  const image = (await english()).with({ letters: 5 }).toImage();
  assert(readFileSync(join(folder, "five.img")).equals(image));
  tool(`compile --small -o ${join(folder, "small.img")}`);
  assert(readFileSync(join(folder, "small.img")).equals((await english()).with({ small: true }).toImage()));
  for (const name of ["version-1.img", "version-2.img", "version-3.img", "version-5.img"]) {
    const bytes = readFileSync(join(root, "tests/frozen", name));
    assert(bytes.equals((await Dictionary.fromImage(bytes)).toImage()));
  }
  const old = join(root, "tests/frozen/version-4.img");
  tool(`compile --image ${old} --small -o ${join(folder, "new.img")}`);
  assert(
    readFileSync(join(folder, "new.img")).equals((await Dictionary.fromImage(readFileSync(old))).toImage()),
  );
});

test("ladders come one at a time, however many there are", async () => {
  const ladders = (await Dictionary.fromWords(hypercube(14))).ladders("a".repeat(14), "b".repeat(14));
  const [first, second] = ladders;
  assert.equal(ladders.count, 87_178_291_200);
  assert.deepEqual(
    [first[1], second, [...ladders.nth(ladders.count - 1)][1]],
    ["a".repeat(13) + "b", ladders.nth(1), "b" + "a".repeat(13)],
  );
});

test("having no answer is not an error", async () => {
  const dictionary = await five();
  const none = dictionary.ladders("hit", "emu");
  assert.deepEqual([none.ladderLength, none.count, [...none]], [0, 0, []]);
  const answers = [
    none.familiar(),
    none.difficulty(),
    dictionary.hints("hit", "emu"),
    dictionary.obstacle("hit", "cog"),
  ];
  assert.deepEqual([...answers, dictionary.puzzle({ letters: 3, steps: 9 })], Array(5).fill(undefined));
});

test("an iterator is stale after the next query, even one that failed", async () => {
  const dictionary = await five();
  for (const query of [
    () => dictionary.length("hit", "hot"),
    () => assert.throws(() => dictionary.length("a", "bb")),
  ]) {
    const iterator = dictionary.ladders("hit", "cog")[Symbol.iterator]();
    dictionary.has("hot");
    assert.equal(iterator.next().value[2], "dot");
    query();
    assert.throws(() => iterator.next(), { status: "stale" });
  }
});

test("words are avoided in one query only", async () => {
  const dictionary = await five();
  assert.equal(dictionary.length("hit", "cog", { avoid: new Set(["hot"]) }), 0);
  assert.throws(() => dictionary.length("hit", "cog", { avoid: ["a".repeat(2000)] }), {
    status: "limit-exceeded",
  });
  assert.equal(dictionary.length("hit", "cog"), 5);
});

test("disposing ends a dictionary, its ladders and its series, but not its copies", async () => {
  const dictionary = await five();
  const [copy, series, ladders] = [
    dictionary.with({}),
    dictionary.series({ steps: 2 }),
    dictionary.ladders("hit", "cog"),
  ];
  dictionary.dispose();
  const uses = [
    () => dictionary.size,
    () => dictionary.length("hit", "cog"),
    () => dictionary.with({}),
    () => series.take(1),
    () => [...ladders],
  ];
  for (const use of uses) assert.throws(use, { status: "disposed" });
  series.dispose();
  assert.equal(copy.length("hit", "cog"), 5);
});

test("a forgotten dictionary is freed, but not while its series or its game is in use", () => {
  const code = `
    import { Dictionary } from "word-ladder";
    import { c } from "./node_modules/word-ladder/module.js";
    const series = (await Dictionary.fromText("cat cot dot")).series({ steps: 2 });
    const game = (await Dictionary.fromText("cat cot dot")).game("cat", "dot");
    const words = ${JSON.stringify(hypercube(11).join("\n"))};
    const sizes = [];
    for (let round = 0; round < 60; round++) {
      await Dictionary.fromText(words);
      gc();
      await new Promise((resolve) => setTimeout(resolve));
      sizes.push(c.memory.buffer.byteLength);
    }
    console.log(sizes.at(-1) < 1.5 * sizes[5], series.take(9).length, game.hint());`;
  assert.equal(runInProject(code, ["--expose-gc"]), "true 1 cot\n");
});

test("a callback stops the work by throwing, and cannot free what is in use", async () => {
  const dictionary = await five();
  const series = dictionary.series({ steps: 2 });
  const stop = () => assert.fail("enough");
  assert.throws(() => series.poolSize({ onProgress: stop }), /enough/);
  assert.throws(() => series.write(1, "csv", { onText: stop }), /enough/);
  assert.throws(() => series.poolSize({ onProgress: () => dictionary.dispose() }), { status: "busy" });
  assert.throws(() => dictionary.longest({ onProgress: () => dictionary.length("a", "b") }), {
    status: "busy",
  });
  assert.equal(series.poolSize(), 4);
});

test("a refused file names its cause, its line and which list it is", async () => {
  const latin1 = Buffer.from("cat\ncafé\n", "latin1");
  const wanted = { status: "bad-encoding", cause: "not-utf8", line: 2 };
  await assert.rejects(Dictionary.fromText(latin1), {
    ...wanted,
    list: "words",
    message: /^line 2: .*UTF-8/,
  });
  await assert.rejects(Dictionary.fromText("cat", { hidden: latin1 }), { ...wanted, list: "hidden" });
  const before = memory();
  await assert.rejects(Dictionary.fromText(new ArrayBuffer(limits.textSize + 1)), { cause: "too-large" });
  assert.equal(memory(), before);
});

test("the form and the columns may be stated, and the reading heard", async () => {
  const primes = await Dictionary.fromText("1033\n1733\n", { read: "exact" });
  assert.deepEqual([...primes.words()], ["1033", "1733"]);
  const every = await Dictionary.fromText("animals\ncat: dog, horse", { read: "words", header: true });
  assert.deepEqual([...every.words()], ["cat", "dog", "horse"]);
  const notes = [];
  const onNote = ({ kind, line, text }) => notes.push(`${kind} ${line} ${text}`);
  const both = await Dictionary.fromText("a,b,c\ncat,cot,x y\n10th,dot,z", { column: ["a", 2], onNote });
  assert.deepEqual([...both.words()], ["cat", "cot", "dot"]);
  assert.ok(notes.includes("heading 1 c") && notes.includes("left-out 3 10th"), notes.join());
  const thrown = new Error("mine");
  const refuse = () => {
    throw thrown;
  };
  await assert.rejects(Dictionary.fromText("cat", { onNote: refuse }), thrown);
  await assert.rejects(Dictionary.fromText("cat", { read: "xml" }), RangeError);
});

test("lists are edited and seen, and an image keeps its ends", async () => {
  const edits = { add: ["DOG"], remove: "qat", hide: ["dog"], ends: ["cat", "dot"] };
  const edited = await Dictionary.fromText("cat cot dot qat", edits);
  const opened = await Dictionary.fromImage(edited.toImage());
  assert.deepEqual(opened.list("words"), ["cat", "cot", "dog", "dot"]);
  assert.deepEqual([opened.list("hidden"), opened.list("ends")], [["dog"], ["cat", "dot"]]);
  const series = opened.series({ steps: [1, 2], difficulty: [0, 1] });
  assert.deepEqual([series.take(1), series.leftOut], [[], { byDifficulty: 1, bySpacing: 0 }]);
  assert.equal(opened.with({ common: ["cat"] }).length("cat", "dot", { commonOnly: true }), 0);
});

test("a check against the puzzle takes anything", async () => {
  const dictionary = await Dictionary.fromText("cat cot dot");
  const fault = (ladder) => dictionary.checkPuzzle(ladder, { start: "cat", end: "dot" }).fault;
  assert.equal(fault(["CAT", "cot", "dot"]), undefined);
  assert.equal(fault(["cat", "cot"]), "wrong-end");
  for (const ladder of [[], null, "cat", ["cot", "dot"]]) assert.equal(fault(ladder), "wrong-start");
  for (const word of [7, "", "c\0t", "a".repeat(1e6)]) assert.equal(fault(["cat", word]), "not-a-word");
});

test("both names give the same English words, and the offensive ones can be hidden in any list", async () => {
  const code = `import * as usual from "word-ladder/english";
    import * as pinned from "word-ladder/english-2";
    console.log(usual === pinned, (await usual.english()).isHidden("slave"));`;
  assert.equal(runInProject(code), "true true\n");
  const own = await Dictionary.fromWords(["SHIP", "SHIT"], { hide: offensiveWords });
  assert.deepEqual(own.list("hidden"), ["SHIT"]);
});

test("words are added before they are marked", async () => {
  const words = await Dictionary.fromText("cat cot", { add: ["dot"], common: ["cat", "dot"] });
  assert.deepEqual(words.list("common"), ["cat", "dot"]);
  assert.throws(() => words.series({ steps: 2, ends: ["cat"] }), TypeError);
});

test("a cost that throws or is no number leaves the dictionary usable", async () => {
  const dictionary = await Dictionary.fromText("cot cut dat");
  const thrown = new Error("mine");
  const refuse = () => {
    throw thrown;
  };
  assert.throws(() => dictionary.cheapest("cat", "dot", refuse), thrown);
  for (const bad of [-1, 0.5, 2 ** 31, undefined])
    assert.throws(() => dictionary.cheapest("cat", "dot", () => bad), RangeError);
  assert.throws(() => dictionary.exactLadders("cat", "dot", { steps: 3, onProgress: refuse }), thrown);
  assert.equal(
    dictionary.cheapest("cat", "dot", () => Infinity),
    undefined,
  );
  assert.equal(dictionary.cheapest("cat", "dot", () => 2 ** 31 - 1).cost, 2 ** 32 - 2);
  assert.deepEqual(dictionary.exactLadders("cat", "dot", { steps: 2, limit: 1 }), [["cat", "cot", "dot"]]);
});

test("text in any script and form goes in and comes out", async () => {
  const dictionary = await Dictionary.fromText(Buffer.from("\ufeffЁЛКА\r\nёлки\r\n𐐀𐐁", "utf16le"));
  assert.deepEqual([...dictionary.words()], ["𐐨𐐩", "ёлка", "ёлки"]);
  assert.deepEqual(dictionary.neighbours("Е\u0308лка"), ["ёлки"]);
  assert.deepEqual([...(await Dictionary.fromWords(["\ufeffa"])).words()], ["\ufeffa"]);
});

test("an argument that C would misread is refused", async () => {
  const dictionary = await five();
  for (const word of ["hot\0x", "ho\ud800"]) {
    assert.throws(() => dictionary.length(word, "cog"), { status: "invalid-word" });
    assert.equal(dictionary.has(word), false);
  }
  assert.throws(() => dictionary.length(undefined, "cog"), TypeError);
  assert.throws(() => dictionary.check("hit"), TypeError);
  await assert.rejects(Dictionary.fromText(["cat"]), TypeError);
  for (const steps of [0, -1, 2.5, 2 ** 32 + 2, NaN, "2", undefined])
    assert.throws(() => dictionary.series({ steps }), RangeError);
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n])
    assert.throws(() => dictionary.series({ steps: 2, seed }), RangeError);
  for (const moves of [[], ["toString"]]) assert.throws(() => dictionary.with({ moves }), RangeError);
});

test("a getter or a generator that disposes of the dictionary makes the call throw", async () => {
  const disposing = (dictionary, name, value) => ({
    steps: 2,
    get [name]() {
      dictionary.dispose();
      return value;
    },
  });
  function* disposingAfter(dictionary, item) {
    yield item;
    dictionary.dispose();
  }
  const calls = [
    ...["length", "ladders", "hints", "obstacle"].flatMap((query) => [
      (d) => d[query]("hit", "cog", disposing(d, "showHidden", true)),
      (d) => d[query]("hit", "cog", disposing(d, "endMustBeListed", false)),
      (d) => d[query]("hit", "cog", { avoid: disposingAfter(d, "dot") }),
    ]),
    ...["common", "hidden", "ranks"].map((mark) => (d) => d.with({ [mark]: disposingAfter(d, "dot") })),
    (d) => d.with({ moves: disposingAfter(d, "anagram") }),
    (d) => d.with({ letters: disposingAfter(d, 3) }),
    (d) => d.with(disposing(d, "common", "dot")),
    (d) => d.check(disposingAfter(d, "dot")),
    (d) => d.series(disposing(d, "start", "dot")),
    (d) => d.series({ steps: 2, used: disposingAfter(d, { start: "dot", end: "log" }) }),
  ];
  for (const call of calls) {
    const dictionary = await five();
    assert.throws(() => call(dictionary), { status: "disposed" }, call.toString());
  }
});

test("the JavaScript is ASCII, so that it needs no charset", () => {
  const scripts = readdirSync(installed(""), { recursive: true }).filter((file) => file.endsWith(".js"));
  assert(scripts.includes("generated/wasm.js"));
  for (const file of scripts) assert(isAscii(readFileSync(installed(file))), file);
});

test("a caller may supply the module as bytes, as a response or compiled, and may try again", () => {
  for (const source of [
    "bytes",
    "new WebAssembly.Module(bytes)",
    'Promise.resolve(new Response(bytes, { headers: { "content-type": "application/octet-stream" } }))',
  ]) {
    const code = `
      import { readFileSync } from "node:fs";
      import { Dictionary, loadModule } from "word-ladder/bare";
      const bytes = readFileSync(new URL(import.meta.resolve("word-ladder/word_ladder.wasm")));
      const early = await Dictionary.fromText("cot").catch(({ status }) => status);
      const cut = await loadModule(bytes.subarray(0, 99)).catch(({ name }) => name);
      await loadModule(${source});
      console.log(early, cut, (await Dictionary.fromText("cot")).length("cat", "dot"));`;
    assert.equal(runInProject(code), "no-module CompileError 3\n");
  }
});

test("two loops over the same ladders each give them all", async () => {
  const ladders = (await Dictionary.fromWords(hypercube(3))).ladders("aaa", "bbb");
  const [wanted, ahead] = [Array.from({ length: 6 }, (_, n) => ladders.nth(n)), ladders[Symbol.iterator]()];
  const first = [ahead.next().value, ahead.next().value];
  assert.deepEqual([[...ladders], [...first, ...ahead], [...ladders]], [wanted, wanted, wanted]);
});

test("words keep their spelling, and split into tiles and clusters", async () => {
  const options = { tiles: "sz", graphemes: true, foldAccents: true, keepSpelling: true };
  const dictionary = await Dictionary.fromText("szép kép काम कम", options);
  assert.deepEqual([dictionary.neighbours("KEP"), dictionary.neighbours("कम")], [["szép"], ["काम"]]);
  assert.deepEqual(
    dictionary.split("szep").map(({ shown, clean }) => shown + clean),
    ["szsz", "ée", "pp"],
  );
  await assert.rejects(Dictionary.fromText("cat", { tiles: "sz,1" }), { cause: "bad-tile", rule: 2 });
});
