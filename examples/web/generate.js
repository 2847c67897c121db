// node generate.js MODULE.wasm: writes package/generated/, the parts of the package that are made
// from the header, the module and the word lists.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** @param {string} name @param {string[]} lines */
function write(name, lines) {
  const folder = new URL("package/generated/", import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(name, folder), lines.join("\n") + "\n");
}

const header = read("../../include/word_ladder.h").replace(/\/\/.*|\/\*[^]*?\*\//g, "");

/**
 * The constants with one prefix, by the rest of their names: ERR_NO_WORDS is "no-words".
 * @param {string} name @param {string} prefix
 */
function constants(name, prefix) {
  const found = header.matchAll(new RegExp(`#define WORD_LADDER_${prefix}(\\w+) (-?\\d+)`, "g"));
  const lines = [...found].map(([, rest = "", value]) => {
    return `  "${rest.toLowerCase().replaceAll("_", "-")}": ${value},`;
  });
  return [`export const ${name} = {`, ...lines, "} as const;"];
}

/** In wasm32 every other type of the header takes four bytes. @param {string} declaration */
const isWide = (declaration) => /^\s*uint64_t \w/.test(declaration);

/** @param {RegExpExecArray} struct */
function layout([, body = "", name]) {
  let [size, alignment] = [0, 4];
  const fields = [...body.matchAll(/[^;]*?(\w+)(?:\[(\d+)\])?;/g)].map(([text, field, count]) => {
    const width = isWide(text) ? 8 : 4;
    const offset = Math.ceil(size / width) * width;
    [size, alignment] = [offset + width * Number(count ?? 1), Math.max(alignment, width)];
    return `${field}: { offset: ${offset}, width: ${width} }`;
  });
  size = Math.ceil(size / alignment) * alignment;
  return `export const ${name} = { size: ${size}, fields: { ${fields.join(", ")} } };`;
}

/** @param {RegExpExecArray} declaration */
function signature([, result, name, list = ""]) {
  const parameters = list.split(",").filter((parameter) => parameter !== "void");
  const typed = parameters.map((text) => `${/\w+$/.exec(text)?.[0]}: ${isWide(text) ? "bigint" : "number"}`);
  return `  ${name}: (${typed.join(", ")}) => ${result === "void " ? "void" : "number"};`;
}

write("header.ts", [
  ...constants("constants", "(?!ERR_|CAUSE_|FAULT_|OBSTACLE_|MOVE_|FORMAT_|FORM_|NOTE_|EDIT_|LIST_|VERSION)"),
  ...constants("statuses", "ERR_"),
  ...constants("causes", "CAUSE_(?!NONE)"),
  ...constants("faults", "FAULT_(?!NONE)"),
  ...constants("obstacles", "OBSTACLE_(?!NONE)"),
  ...constants("moves", "MOVE_"),
  ...constants("formats", "FORMAT_"),
  ...constants("forms", "FORM_"),
  ...constants("edits", "EDIT_"),
  ...constants("lists", "LIST_"),
  ...constants("noteKinds", "NOTE_"),
  ...[...header.matchAll(/typedef struct \{([^}]*)\} word_ladder_(\w+);/g)].map(layout),
  "export interface Functions {",
  ...[...header.matchAll(/^(\w[\w *]*?)(word_ladder_\w+)\(([^)]*)\);/gm)].map(signature),
  "}",
]);

// Base64 stays ASCII through any minifier, so the page's encoding cannot change it.
const wasm = readFileSync(process.argv[2] ?? "").toString("base64");
write("wasm.ts", [`export const wasm: string = "${wasm}";`]);

/** @param {string} name */
const list = (name) =>
  `export const ${name}: string = ${JSON.stringify(read(`../../src/english/${name}.txt`))};`;

write("words.ts", [
  `/*! @license These words come from SCOWL.\n\n${read("../../src/english/COPYRIGHT")}*/\n`,
  ...["words", "common", "hidden", "ranks", "ends"].map(list),
]);
write("offensive.ts", [list("offensive")]);
