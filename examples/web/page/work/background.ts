/** Runs the tasks of worker.ts off the page's thread, and shows a bar with Stop while any runs. */

import { byId } from "../dom.js";
import { OFFLINE, Problem } from "../wording.js";
import type { Reply, Tasks } from "./worker.js";

/** Those with a task. The bar is for the last. */
const busy: Background[] = [];

function drawBar(): void {
  const latest = busy.at(-1);
  byId("working").hidden = !latest;
  // It is drawn at the foot of the screen, but for the keyboard it comes next after what began the task.
  // In another view than the task's, it comes before all the views.
  const isInView = latest?.status.closest("section")?.id === `${location.hash.slice(1)}-view`;
  const follower = latest && isInView ? latest.status : byId("play-view");
  if (byId("working").nextElementSibling !== follower) follower.before(byId("working"));
  byId("work-name").textContent = latest?.label ?? "";
  if (latest?.share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", String(latest.share));
}

/** A task is no longer wanted, and the user need not be told. */
export class Abandoned extends Problem {}

export class Background {
  label = "";
  /** How much is done, where that is known. */
  share: number | undefined;
  #worker: Worker | undefined;
  #reject: ((reason: Error) => void) | undefined;

  /** `status` is the line that tells how its tasks end. */
  constructor(readonly status: HTMLElement) {}

  /** Takes the place of any task that is still running. It fails only with a `Problem`. */
  run<Name extends keyof Tasks>(
    label: string,
    name: Name,
    request: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.abandon();
    const worker = (this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    [this.label, this.share] = [label, undefined];
    busy.push(this);
    drawBar();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onerror = (event) => {
        event.preventDefault();
        this.abandon(new Problem(OFFLINE));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("share" in data) {
          this.share = Math.max(data.share, this.share ?? 0);
          return drawBar();
        }
        this.#finish();
        if ("problem" in data) reject(new Problem(data.problem));
        else resolve(data.result as Awaited<ReturnType<Tasks[Name]>>);
      };
      worker.postMessage({ name, request });
    });
  }

  /** A busy worker takes no message, so it is ended. The next task starts another. */
  abandon(reason: Problem = new Abandoned()): void {
    if (!this.#reject) return;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reject(reason);
    this.#finish();
  }

  #finish(): void {
    this.#reject = undefined;
    busy.splice(busy.indexOf(this), 1);
    drawBar();
  }
}

const stop = (): void => busy.at(-1)?.abandon(new Problem("Stopped."));

byId("stop").onclick = stop;
addEventListener("hashchange", drawBar);
addEventListener("keydown", ({ key }) => key === "Escape" && stop());
