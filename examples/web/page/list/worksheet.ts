/** Lays puzzles out for paper: blank rungs, and the answers on a page of their own. */

import type { Letter } from "../../package/bare.js";
import { byId, element } from "../dom.js";
import { fitTiles, row, tile, tiles } from "../tiles.js";
import { sentences } from "../wording.js";
import type { Ladder } from "../work/ladder.js";
import type { OwnList } from "../work/reading.js";
import type { Worksheet } from "../work/worksheet.js";

function puzzle(ladder: Letter[][]): HTMLElement {
  const rungs = ladder.map((word, place) => {
    const isGiven = place === 0 || place === ladder.length - 1;
    const blank = row(
      "A blank rung",
      word.map(() => tile("")),
    );
    return element("div", isGiven ? "rung given" : "rung", isGiven ? tiles(word) : blank);
  });
  const drawn = element("li", "", element("div", "fitted", ...rungs));
  fitTiles(drawn, ladder[0]?.length ?? 1);
  return drawn;
}

const items = (list = ""): string[] => list.split(",").flatMap((item) => item.trim() || []);

function ruleText(rule: string): string {
  const [from, to] = rule.split("=").map((side) => side.trim());
  if (!to) return `Leave out ${from}.`;
  return from === to ? `${from} is a letter of its own.` : `Write ${from} as ${to}.`;
}

function accentsText(accents: Worksheet["accents"]): string {
  const [[accented, plain] = ["é", "e"], ...others] = accents;
  const more = others.map(([accented, plain]) => `, ${accented} as ${plain}`).join("");
  return `Accents do not count: ${accented} is the same letter as ${plain}${more}.`;
}

/** What a pupil must know of the letters. */
const spelling = ({ accents }: Worksheet, { foldAccents, spell, tiles }: OwnList["options"]): string =>
  sentences(
    foldAccents && accentsText(accents),
    ...items(spell).map(ruleText),
    tiles && `Each of these is one letter: ${items(tiles).join(", ")}.`,
  );

export function drawWorksheet(sheet: Worksheet, options: OwnList["options"]): void {
  const { ladders } = sheet;
  const answer = ({ words }: Ladder): HTMLElement => element("li", "", element("bdi", "", words.join(" · ")));
  byId("sheet-spelling").textContent = spelling(sheet, options);
  const longest = Math.max(...ladders.map(({ letters }) => letters[0]?.length ?? 0));
  byId("sheet-puzzles").style.setProperty("--longest", String(longest));
  byId("sheet-puzzles").replaceChildren(...ladders.map(({ letters }) => puzzle(letters)));
  byId("sheet-answers").replaceChildren(...ladders.map(answer));
  byId("worksheet").hidden = false;
  byId("print").focus();
}

byId("print").onclick = () => print();
