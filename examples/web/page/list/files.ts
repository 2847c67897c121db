/** Reads the files that a user chooses. The list in use stays until another has been read. */

import { limits } from "../../package/bare.js";
import { byId, input, onSubmit, say } from "../dom.js";
import { counted, quoted, sentences } from "../wording.js";
import { Abandoned, Background } from "../work/background.js";
import type { ListFile, OwnList, Readings } from "../work/reading.js";
import { ownList, setOwnList } from "./own-list.js";
import { drawPanel, isMendable, refusalText, type Role } from "./panel.js";

type Files = Pick<OwnList, Role>;

const background = new Background(byId("list-status"));
let attempts = 0;
/** How the list in use was read. */
let inUse: Readings | undefined;
/** The files that the next change applies to: those that are being read, or else those on show. */
let wanted: Files | undefined;
let reading: Promise<boolean> | undefined;

function chosenOptions(): OwnList["options"] {
  const [foldAccents, spell] = [input("fold-accents").checked, input("spell").value.trim() || undefined];
  return {
    foldAccents,
    spell,
    keepSpelling: foldAccents || spell !== undefined,
    tiles: input("tiles").value.trim() || undefined,
    graphemes: input("graphemes").checked,
    skipCapitalized: input("skip-capitalized").checked,
    hideOffensive: input("hide-offensive").checked,
  };
}

function draw(files: Files | undefined, readings: Readings | undefined): void {
  wanted = files;
  for (const role of ["words", "common"] as const) {
    drawPanel(
      role,
      files?.[role],
      readings?.[role],
      (file) => wanted && void read({ ...wanted, [role]: file }),
    );
  }
  byId("common-choice").hidden = byId("series").hidden = !ownList;
}

function fail(message: string): false {
  say("list-status", sentences(message, ownList && `${quoted(ownList.words.name)} is still in use.`), true);
  byId("list-status").scrollIntoView({ block: "nearest" });
  return false;
}

/** Says whether the files are now in use. */
function read({ words, common }: Files): Promise<boolean> {
  const list = { id: ++attempts, words, common, options: chosenOptions() };
  wanted = list;
  const finish = (readings: Readings): boolean => {
    if (readings.isRead) {
      const isCommonDropped = ownList?.common && !common && ownList.words.bytes !== words.bytes;
      inUse = readings;
      setOwnList(list);
      draw(list, readings);
      say(
        "list-status",
        sentences(
          `Read ${counted(readings.words.report?.words ?? 0, "word")} from ${quoted(words.name)}.`,
          isCommonDropped && "The common words were for the last list, and are no longer used.",
        ),
      );
      return true;
    }
    const [file, refused] = common && readings.common ? [common, readings.common] : [words, readings.words];
    const isTheSpelling = refused.refusal?.rule !== undefined;
    if (!isTheSpelling && isMendable(refused)) draw(list, readings);
    else if (ownList) draw(ownList, inUse);
    else draw(list, readings);
    return fail(refusalText(file, refused));
  };
  const attempt = background
    .run(`Reading ${words.name}…`, "readList", list)
    .then(finish, (problem: Error) => {
      if (problem instanceof Abandoned) return false;
      draw(ownList, inUse);
      return fail(problem.message);
    });
  reading = attempt;
  return attempt.finally(() => reading === attempt && (reading = undefined));
}

/** The list in use, once any reading is over and what was typed has been applied. `undefined` if that fails. */
export async function settledList(): Promise<OwnList | undefined> {
  if (reading && !(await reading)) return undefined;
  const isStale = JSON.stringify(ownList?.options) !== JSON.stringify(chosenOptions());
  return !ownList || !isStale || (await read(ownList)) ? ownList : undefined;
}

async function choose(role: Role, file: File): Promise<unknown> {
  // One byte past the limit is enough to be refused.
  const bytes = await file
    .slice(0, limits.textSize + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return fail(`${quoted(file.name)} could not be opened.`);
  const copy: ListFile = { name: file.name, bytes: new Blob([bytes]) };
  if (role === "common") return wanted && read({ words: wanted.words, common: copy });
  // A list of the same name has been mended, and its common words still apply.
  return read({ words: copy, common: wanted?.words.name === file.name ? wanted.common : undefined });
}

for (const role of ["words", "common"] as const) {
  const chooser = input(`${role}-file`);
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    // Otherwise a file that was mended and chosen again would not count as a change.
    if (file) void choose(role, file).finally(() => (chooser.value = ""));
  };
}

byId("remove-common").onclick = () => wanted && read({ words: wanted.words });
onSubmit("spelling-form", () => wanted && read(wanted));
// Typed options wait for Apply or for their use. Reading as the focus leaves them would move the button that is being pressed.
for (const id of ["fold-accents", "graphemes", "skip-capitalized", "hide-offensive"])
  input(id).onchange = () => wanted && read(wanted);
