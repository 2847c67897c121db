// node ladder.mjs word_ladder.wasm IMAGE START END
import { readFileSync } from "node:fs";

const [wasm, imagePath, start, end] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(readFileSync(wasm));
const lib = instance.exports;

// The module has no heap, so each buffer is fresh pages at the end of its memory.
const reserve = (size) => lib.memory.grow(Math.ceil(size / 65536)) * 65536;
const bytesAt = (address) => new Uint8Array(lib.memory.buffer, address);
const numberAt = (address) => new DataView(lib.memory.buffer).getUint32(address, true);
const textAt = (address) => Buffer.from(bytesAt(address).subarray(0, bytesAt(address).indexOf(0))).toString();
function store(bytes) {
  const address = reserve(bytes.length + 1);
  bytesAt(address).set(bytes);
  return address;
}
function must(status) {
  if (status < 0) throw new Error(textAt(lib.word_ladder_status_text(status)));
}

const image = readFileSync(imagePath);
const out = reserve(16);
must(lib.word_ladder_dict_from_image_in(store(image), image.length, reserve(64), 64, out));
const dict = numberAt(out);
const size = lib.word_ladder_solver_buffer_size(dict);
must(lib.word_ladder_solver_new_in(dict, reserve(size), size, out));
const solver = numberAt(out);

must(lib.word_ladder_solver_search(solver, store(Buffer.from(start)), store(Buffer.from(end)), 0, out, out + 8));
const length = numberAt(out);
const path = reserve(4 * length);
must(lib.word_ladder_solver_familiar(solver, path, length));
console.log(Array.from({ length }, (_, i) => textAt(numberAt(path + 4 * i))).join(" ") || "no ladder");
