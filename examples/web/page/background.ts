/** Runs the tasks of worker.ts off the page's thread, so that the page never freezes. */

import type { Reply, Tasks } from "./worker.js";

export class Background {
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;

  get isBusy(): boolean {
    return this.#abandon !== undefined;
  }

  /** Takes the place of any task that is still running. That one then gives `undefined`. */
  run<Name extends keyof Tasks>(
    name: Name,
    request: Parameters<Tasks[Name]>[0],
    onProgress?: (share: number) => void,
  ): Promise<Awaited<ReturnType<Tasks[Name]>> | undefined> {
    this.stop();
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    return new Promise((resolve, reject) => {
      this.#abandon = () => resolve(undefined);
      worker.onerror = () => {
        reject(new Error("the worker could not run"));
        this.stop();
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return onProgress?.(data.progress);
        this.#abandon = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result as Awaited<ReturnType<Tasks[Name]>>);
      };
      worker.postMessage({ name, request });
    });
  }

  /** A busy worker hears no message, so it is ended. The next task starts another. */
  stop(): void {
    if (!this.#abandon) return;
    this.#worker?.terminate();
    this.#abandon();
    this.#worker = this.#abandon = undefined;
  }
}
