/** A maker's own word list, and a series from it. */

import type { Format, Report } from "../package/index.js";
import { Background } from "./background.js";
import { byId, counted, input, onSubmit, say } from "./dom.js";
import type { Source } from "./worker.js";

/** The list that was read last, unless it was refused. */
export let ownList: Source | undefined;

const background = new Background();
let choices = 0;

/** Shows a bar until the task is done. With no share, the bar only moves. */
async function withProgress<Result>(task: Promise<Result | undefined>): Promise<Result | undefined> {
  byId("progress").removeAttribute("value");
  byId("working").hidden = false;
  try {
    return await task;
  } finally {
    byId("working").hidden = !background.isBusy;
  }
}

function setList(source: Source | undefined, sample: string[]): void {
  ownList = source;
  byId("series-form").hidden = byId("own-choice").hidden = !source;
  input("use-own").checked = source !== undefined;
  byId("sample").textContent = sample.join(" · ");
  say("series-status", "");
}

function describe(report: Report | undefined, kind: string): string {
  if (!report) return "";
  const { words, duplicates, skipped, firstSkippedLine, unlisted } = report;
  const notes = [
    `Read ${counted(words, kind)}.`,
    duplicates > 0 && `${counted(duplicates, "entry was a repeat", "entries were repeats")}.`,
    skipped > 0 && `Skipped ${counted(skipped, "entry", "entries")}, the first on line ${firstSkippedLine}.`,
    unlisted > 0 && `${counted(unlisted, "entry is", "entries are")} not in the word list.`,
  ];
  return notes.filter(Boolean).join(" ");
}

async function read(): Promise<void> {
  const [words, common] = [input("words-file").files?.[0], input("common-file").files?.[0]];
  background.stop();
  setList(undefined, []);
  say("list-status", words ? `Reading ${words.name}…` : "");
  if (!words) return;
  const options = {
    column: input("column").value.trim() || undefined,
    foldAccents: input("fold-accents").checked,
    skipCapitalized: input("skip-capitalized").checked,
  };
  const source = { id: ++choices, words, common, options };
  try {
    const list = await withProgress(background.run("read", source));
    if (!list) return;
    const { reports } = list;
    say("list-status", `${describe(reports.words, "word")} ${describe(reports.common, "common word")}`);
    setList(source, list.sample);
  } catch (error) {
    say("list-status", `Refused: ${(error as Error).message}.`, true);
  }
}

function download(text: string, format: Format): void {
  const type = format === "csv" ? "text/csv" : "application/json";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: `puzzles.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId("list-form").onchange = read;
// Otherwise a file that was mended and chosen again would not count as a change.
for (const chooser of [input("words-file"), input("common-file")]) {
  chooser.onclick = () => (chooser.value = "");
  chooser.oncancel = read;
}
onSubmit("list-form", () => undefined);

onSubmit("series-form", async ({ submitter }) => {
  if (!ownList) return;
  const number = (id: string): number => Number(input(id).value);
  const [count, format] = [number("count"), (submitter as HTMLButtonElement).value as Format];
  if (number("least") > number("most"))
    return say("series-status", "The fewest steps are more than the most.", true);
  const options = {
    steps: [number("least"), number("most")] as const,
    letters: number("letters"),
    seed: number("seed"),
  };
  const showShare = (share: number): void => byId("progress").setAttribute("value", String(share));
  say("series-status", "Drawing puzzles…");
  try {
    const series = await withProgress(
      background.run("series", { source: ownList, count, format, options }, showShare),
    );
    if (!series) return;
    if (series.count === 0)
      return say("series-status", "These words have no such puzzle. Try other steps or letters.", true);
    download(series.text, format);
    const remark = series.count < count ? " These words have no more." : "";
    say("series-status", `Saved ${counted(series.count, "puzzle")}.${remark}`);
  } catch (error) {
    say("series-status", `That failed: ${(error as Error).message}.`, true);
  }
});

byId("stop").onclick = () => {
  background.stop();
  say(ownList ? "series-status" : "list-status", "Stopped.");
  byId(ownList ? "count" : "words-file").focus();
};
