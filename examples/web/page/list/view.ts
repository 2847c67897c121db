/** A series from a maker's own list, as a file or a worksheet. */

import type { Format } from "../../package/bare.js";
import { byId, input, onSubmit, say } from "../dom.js";
import { counted, sentences } from "../wording.js";
import { Abandoned, Background } from "../work/background.js";
import type { Order } from "../work/series.js";
import { settledList } from "./files.js";
import { onListChange } from "./own-list.js";
import { drawWorksheet } from "./worksheet.js";

const background = new Background(byId("series-status"));

const number = (id: string): number => Number(input(id).value);

const tally = (made: number, { count }: Order): string =>
  sentences(`${counted(made, "puzzle")}.`, made < count && "These words have no more.");

async function download(order: Order, format: Format): Promise<string> {
  const { text, count } = await background.run("Drawing puzzles…", "series", { ...order, format });
  // Excel reads CSV as UTF-8 only after a byte-order mark.
  const file =
    format === "csv"
      ? new Blob(["\ufeff", text], { type: "text/csv" })
      : new Blob([text], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `puzzles.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved ${tally(count, order)}`;
}

async function makeWorksheet(order: Order): Promise<string> {
  const sheet = await background.run("Drawing puzzles…", "worksheet", order);
  const made = sheet.ladders.length;
  drawWorksheet(sheet, order.list.options);
  return made < order.count && sheet.hasLeftOut
    ? `The worksheet has ${counted(made, "puzzle")}. With these words, another would give an answer away. Add words, or allow fewer steps.`
    : `The worksheet has ${tally(made, order)}`;
}

/** `make` says what it made. */
async function place(count: number, make: (order: Order) => Promise<string>): Promise<void> {
  if (!(byId("series-options") as HTMLFormElement).reportValidity()) return;
  if (number("least") > number("most"))
    return say("series-status", "“Fewest steps” is more than “Most steps”.", true);
  const list = await settledList();
  if (!list)
    return say("series-status", "Nothing was made, since the list could not be read as you asked.", true);
  const options = {
    steps: [number("least"), number("most")] as const,
    letters: number("letters"),
    seed: number("seed"),
  };
  say("series-status", "");
  try {
    say("series-status", await make({ list, count, options }));
  } catch (problem) {
    if (!(problem instanceof Abandoned)) say("series-status", (problem as Error).message, true);
  }
}

onSubmit("file-form", ({ submitter }) =>
  place(number("count"), (order) => download(order, (submitter as HTMLButtonElement).value as Format)),
);
onSubmit("sheet-form", () => {
  // If this one fails, the last must not be printed in its place.
  byId("worksheet").hidden = true;
  return place(number("sheet-count"), makeWorksheet);
});

onListChange(() => {
  background.abandon();
  byId("worksheet").hidden = true;
  say("series-status", "");
});
