/** Shows the view that the address names. Each view's code is fetched when it is first shown. */

import { byId } from "./dom.js";

const views: Record<string, () => Promise<unknown>> = {
  play: () => import("./play/view.js"),
  solve: () => import("./solve/view.js"),
  list: () => import("./list/view.js"),
};

async function showView(): Promise<void> {
  const [named = ""] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(views, named) ? named : "play";
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  for (const view of Object.keys(views)) byId(`${view}-view`).hidden = true;
  const { hash } = location;
  const isLoaded = await views[name]?.().then(
    () => true,
    () => false,
  );
  if (hash !== location.hash && location.hash !== `#${name}`) return;
  byId("loading").hidden = isLoaded === true;
  byId("loading").classList.toggle("failed", !isLoaded);
  byId(`${name}-view`).hidden = !isLoaded;
}

// A browser remembers a script that it failed to fetch, so only a reload tries again.
byId("reload").onclick = (event) => {
  event.preventDefault();
  location.reload();
};
addEventListener("hashchange", () => void showView());
void showView();
