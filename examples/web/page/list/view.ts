/** A series from a maker's own list, as a file or a worksheet. */

import type { Format } from "../../package/bare.js";
import { byId, input, onSubmit, say } from "../dom.js";
import { counted, sentences } from "../wording.js";
import { Abandoned, Background } from "../work/background.js";
import type { Order } from "../work/series.js";
import { settledList } from "./files.js";
import { onListChange } from "./own-list.js";
import { drawWorksheet } from "./worksheet.js";

const background = new Background();

const number = (id: string): number => Number(input(id).value);

async function download(order: Order, format: Format): Promise<number> {
  const { text, count } = await background.run("Drawing puzzles…", "series", { ...order, format });
  // Excel reads CSV as UTF-8 only after a byte-order mark.
  const file =
    format === "csv"
      ? new Blob(["\ufeff", text], { type: "text/csv" })
      : new Blob([text], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `puzzles.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return count;
}

async function makeWorksheet(order: Order): Promise<number> {
  const { ladders, count } = await background.run("Drawing puzzles…", "worksheet", order);
  drawWorksheet(ladders);
  return count;
}

onSubmit("series-form", async ({ submitter }) => {
  const wanted = (submitter as HTMLButtonElement).value as Format | "worksheet";
  if (number("least") > number("most"))
    return say("series-status", "“Fewest steps” is more than “Most steps”.", true);
  const list = await settledList();
  if (!list)
    return say("series-status", "Nothing was made, since the list could not be read as you asked.", true);
  const count = number(wanted === "worksheet" ? "sheet-count" : "count");
  const options = {
    steps: [number("least"), number("most")] as const,
    letters: number("letters"),
    seed: number("seed"),
  };
  say("series-status", "");
  try {
    const made = await (wanted === "worksheet"
      ? makeWorksheet({ list, count, options })
      : download({ list, count, options }, wanted));
    const done = wanted === "worksheet" ? "The worksheet has" : "Saved";
    say(
      "series-status",
      sentences(`${done} ${counted(made, "puzzle")}.`, made < count && "These words have no more."),
    );
  } catch (problem) {
    if (!(problem instanceof Abandoned)) say("series-status", (problem as Error).message, true);
  }
});

onListChange(() => {
  background.abandon();
  byId("worksheet").hidden = true;
  say("series-status", "");
});
