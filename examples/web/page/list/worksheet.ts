/** Lays puzzles out for paper: blank rungs, and the answers on a page of their own. */

import type { Letter } from "../../package/bare.js";
import { byId, element } from "../dom.js";
import { fitTiles, row, spelled, tile, tiles } from "../tiles.js";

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

export function drawWorksheet(ladders: Letter[][][]): void {
  const answer = (ladder: Letter[][]): HTMLElement =>
    element("li", "", element("bdi", "", ladder.map(spelled).join(" · ")));
  byId("sheet-puzzles").replaceChildren(...ladders.map(puzzle));
  byId("sheet-answers").replaceChildren(...ladders.map(answer));
  byId("worksheet").hidden = false;
  byId("print").focus();
}

byId("print").onclick = () => print();
