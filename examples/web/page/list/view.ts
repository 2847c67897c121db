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
  const { ladders, count, isSpaced } = await background.run("Drawing puzzles…", "worksheet", order);
  drawWorksheet(ladders, order.list.options);
  return sentences(
    `The worksheet has ${tally(count, order)}`,
    !isSpaced && "Some answers share words, as the list is too small to keep them all apart.",
  );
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
onSubmit("sheet-form", () => place(number("sheet-count"), makeWorksheet));

onListChange(() => {
  background.abandon();
  byId("worksheet").hidden = true;
  say("series-status", "");
});
