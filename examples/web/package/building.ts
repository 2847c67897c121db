/** Makes the handles of dictionaries. */

import { allocate, arrayOf, bytesOf, Cell, Frame, isFile, size, valueOf } from "./frame.js";
import { constants, edits, forms, list_options, moves } from "./generated/header.js";
import { Handle } from "./handle.js";
import { bytesAt, c, withCallbacks, must } from "./module.js";
import { readFile } from "./reading.js";
import type { Changes, FileContents, Move, Reports, TextOptions } from "./types.js";

type Create = (frame: Frame, out: number) => number;

const dictionary = (create: Create): Handle => new Handle(create, c.word_ladder_dict_free);

function moveFlags(names: Iterable<Move>): number {
  const flags = arrayOf(names).reduce((flags, name) => flags | valueOf(moves, name), 0);
  if (flags === 0) throw new RangeError("moves must not be empty");
  return flags;
}

export function fromText(file: FileContents, options: TextOptions, reports: Reports): Handle {
  return dictionary((frame, out) => {
    const { column, read, onNote } = options;
    const [columns, count] = frame.strings([column ?? []].flat().map(String));
    const [address] = frame.struct(list_options, {
      flags:
        (options.keepCase ? constants["keep-case"] : 0) |
        (options.skipCapitalized ? constants["skip-capitalized"] : 0) |
        (options.foldAccents ? constants["fold-accents"] : 0) |
        (options.keepSpelling ? constants["keep-spelling"] : 0) |
        (options.graphemes ? constants.graphemes : 0) |
        (options.header ? constants.header : 0),
      moves: moveFlags(options.moves ?? ["change"]),
      spell: frame.optionalString(options.spell),
      tiles: frame.optionalString(options.tiles),
      columns,
      column_count: count,
      read: read === undefined ? 0 : valueOf(forms, read),
      note: onNote ? c.note_callback() : 0,
    });
    try {
      reports.words = readFile(frame, "words", file, (text, bytes, report) =>
        withCallbacks({ onNote }, () => c.word_ladder_dict_from_text_with(text, bytes, address, report, out)),
      );
    } catch (error) {
      // A note cannot stop the reading, so there may be a dictionary though `onNote` threw.
      c.word_ladder_dict_free(new Cell(out, 4).value);
      throw error;
    }
    return constants.ok;
  });
}

export function fromWords(words: Iterable<string>): Handle {
  return dictionary((frame, out) => c.word_ladder_dict_from_words(...frame.strings(words), 0, out));
}

/** An image is opened in place, so its copy lives as long as the handle. */
export function fromImage(image: ArrayBuffer | ArrayBufferView): Handle {
  const bytes = bytesOf(image);
  const copy = allocate(bytes.length);
  const block = [copy, bytes.length] as const;
  bytesAt(copy).set(bytes);
  try {
    return new Handle((_, out) => c.word_ladder_dict_from_image(...block, out), freeWith(block));
  } catch (error) {
    c.release(...block);
    throw error;
  }
}

const freeWith = (block: readonly [number, number]) => (pointer: number) => {
  c.word_ladder_dict_free(pointer);
  c.release(...block);
};

/** The lists that change a dictionary, in the order in which they apply. */
const editOrder = ["add", "remove", "common", "hidden", "hide", "ranks", "ends"] as const;

/** A copy with the changes, or `source` itself if there are none. */
export function changed(source: Handle, changes: Changes, reports: Reports): Handle {
  let latest = source;
  // A getter or a generator may dispose of the dictionary, so `latest.pointer` is read after all others.
  const apply = (copy: Create): void => {
    const from = latest;
    try {
      latest = dictionary(copy);
    } finally {
      if (from !== source) from.free();
    }
  };

  const { letters, moves, small, distanceTableBytes } = changes;
  if (letters !== undefined) {
    apply((frame, out) => {
      const lengths = typeof letters === "number" ? [letters] : arrayOf(letters);
      const array = frame.numbers(lengths.map((length) => size("letters", length)));
      return c.word_ladder_dict_with_lengths(latest.pointer, ...array, out);
    });
  }
  if (moves !== undefined) {
    apply((_, out) => {
      const flags = moveFlags(moves);
      return c.word_ladder_dict_with_moves(latest.pointer, flags, out);
    });
  }
  for (const name of editOrder) {
    const list = changes[name];
    if (list === undefined) continue;
    apply((frame, out) => {
      if (!isFile(list)) {
        const words = frame.strings(list);
        return c.word_ladder_dict_with_edit_words(latest.pointer, edits[name], ...words, out);
      }
      reports[name] = readFile(frame, name, list, (text, bytes, report) =>
        c.word_ladder_dict_with_edit_text(latest.pointer, edits[name], text, bytes, 0, report, out),
      );
      return constants.ok;
    });
  }
  if (small) apply((_, out) => c.word_ladder_dict_without_links(latest.pointer, out));
  if (distanceTableBytes !== undefined) {
    const bytes = (): number => size("distanceTableBytes", distanceTableBytes);
    apply((_, out) => c.word_ladder_dict_with_distance_table(latest.pointer, bytes(), out));
  }
  return latest;
}

/** An exact copy. The library has no call for just that, so it goes through an image. */
export function copied(source: Handle): Handle {
  return fromImage(imageOf(source));
}

export function imageOf(source: Handle): Uint8Array<ArrayBuffer> {
  return Frame.with((frame) => {
    const bytes = c.word_ladder_dict_image_size(source.pointer) >>> 0;
    const image = frame.zeros(bytes);
    must(c.word_ladder_dict_write_image(source.pointer, image, bytes));
    return bytesAt(image, bytes).slice();
  });
}
