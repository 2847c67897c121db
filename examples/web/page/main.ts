import { byId, say } from "./dom.js";
import "./list.js";
import "./solve.js";

function showView(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    byId(`${link.hash.slice(1)}-view`).hidden = link !== current;
  }
}

addEventListener("hashchange", showView);
showView();

// The game waits for the English words, and the rest of the page does not.
import("./play.js").catch((error: unknown) =>
  say("play-status", `The game could not start: ${String(error)}`, true),
);
