// Runs one piece of work at a time in a worker.
import source from "inline:homework-worker";
import { type Problem, packError } from "../engine/errors.ts";
import type { Work } from "./work.ts";

export type Reply<Name extends keyof Work> = { result?: ReturnType<Work[Name]>; problem?: Problem };

const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export class Client {
  #worker: Worker | undefined;
  #isBusy = false;

  /** Work that is still under way is dropped, and its promise never settles. */
  run<Name extends keyof Work>(name: Name, ...args: Parameters<Work[Name]>): Promise<Reply<Name>> {
    if (this.#isBusy) this.#worker?.terminate();
    const worker = this.#isBusy || !this.#worker ? new Worker(address) : this.#worker;
    [this.#worker, this.#isBusy] = [worker, true];
    return new Promise((resolve) => {
      worker.onerror = ({ message }) => resolve({ problem: packError(message) });
      worker.onmessage = ({ data }) => {
        this.#isBusy = false;
        resolve(data);
      };
      worker.postMessage({ name, args });
    });
  }
}
