// Runs within the page, for other-browsers.test.js: takes the main path of each view, and posts what it saw.
const byId = (id) => document.getElementById(id);

async function until(find) {
  for (let tries = 0; tries < 600; tries++) {
    if (find()) return find();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`${find} never held. The page says: ${document.body.innerText}`);
}

const textOf = (id) => until(() => byId(id).checkVisibility() && byId(id).textContent);

async function show(view) {
  location.hash = view;
  await until(() => !byId(`${view.split("/")[0]}-view`).hidden);
}

async function tour() {
  if (!sessionStorage.getItem("toured")) {
    await show("play/4-day-3");
    await until(() => byId("puzzle-name").textContent === "Day 3");
    for (let step = 0; step < 5; step++) for (const id of ["hint", "enter"]) byId(id).click();
    sessionStorage.setItem("toured", "yes");
    location.reload();
    return new Promise(() => {});
  }
  const seen = { score: await textOf("score") };

  await show("solve");
  byId("solve-form").requestSubmit();
  seen.solved = await textOf("solve-status");
  seen.isDrawn = byId("picture").querySelector("svg").getBoundingClientRect().height > 200;

  await show("list");
  const files = new DataTransfer();
  files.items.add(new File(["word,n\ncat,1\ncot,2\ndot,3\ndog,4\n"], "words.csv"));
  byId("words-file").files = files.files;
  byId("words-file").dispatchEvent(new Event("change"));
  seen.read = await textOf("list-status");
  byId("make-sheet").click();
  seen.answers = await textOf("sheet-answers");
  seen.tileWidth = Math.round(byId("sheet-puzzles").querySelector(".tile").getBoundingClientRect().width);

  // This is what a compiler makes of `using`.
  const dictionary = await (await import("/package/index.js")).Dictionary.fromText("cat");
  dictionary[Symbol.dispose ?? Symbol.for("Symbol.dispose")]();
  try {
    dictionary.has("cat");
  } catch ({ status }) {
    seen.afterUsing = status;
  }
  return seen;
}

const seen = await tour().catch((error) => ({ error: String(error) }));
await fetch("/seen", { method: "POST", body: JSON.stringify(seen) });
