// Shares one thread between jobs, which run a slice each in turn. It works in a worker or on the main thread.

import { isCoreError, packError } from "./errors.ts";
import { type Job, PROGRESS_MS } from "./job.ts";
import type { Command, Connection, Reply } from "./protocol.ts";

/** How long jobs may hold the thread before it reads its messages. */
const TURN_MS = 10;

type Registry = Partial<Record<string, new (...args: never[]) => Job>>;

export class Scheduler implements Connection {
  readonly #registry: Registry;
  readonly #reply: (reply: Reply) => void;
  /** The jobs by their id, in the order in which they will next run. */
  readonly #queue = new Map<number, { job: Job; progressDue: number }>();
  // The scheduler wakes itself with a message, since a timer waits at least 4 ms, or a second in a background tab.
  readonly #channel = new MessageChannel();
  #turnPending = false;

  constructor(registry: Registry, reply: (reply: Reply) => void) {
    this.#registry = registry;
    this.#reply = reply;
    this.#channel.port1.onmessage = () => this.#takeTurn();
  }

  send(command: Command): void {
    this.#guard(command.id, () => {
      if (command.type === "start") this.#start(command.id, command.kind, command.args);
      else if (command.type === "exchange") this.#exchange(command.id, command.finding);
      else this.#remove(command.id);
    });
    this.#requestTurn();
  }

  /** Abandons the jobs without freeing them: after a trap, the core's memory cannot be trusted. */
  close(): void {
    this.#queue.clear();
    this.#channel.port1.close();
  }

  #start(id: number, kind: string, args: unknown[]): void {
    const Kind = this.#registry[kind];
    if (!Kind) throw new Error(`no job is called "${kind}"`);
    const job = new Kind(...(args as never[]));
    this.#queue.set(id, { job, progressDue: performance.now() + PROGRESS_MS });
    // Gives the figure a report to show, however long the first slice takes.
    this.#reply({ type: "progress", id, report: job.report() });
  }

  #exchange(id: number, finding: unknown): void {
    const part = this.#queue.get(id)?.job.exchange?.(finding);
    if (part) this.#reply({ type: "part", id, part });
  }

  #end(id: number, job: Job): void {
    const report = job.report();
    this.#remove(id);
    this.#reply({ type: "done", id, report });
  }

  #remove(id: number): void {
    this.#queue.get(id)?.job.free();
    this.#queue.delete(id);
  }

  #requestTurn(): void {
    if (this.#turnPending || this.#queue.size === 0) return;
    this.#turnPending = true;
    this.#channel.port2.postMessage(null);
  }

  #takeTurn(): void {
    this.#turnPending = false;
    const deadline = performance.now() + TURN_MS;
    for (const [id, entry] of this.#queue) {
      // This moves the job to the back of the queue, where the loop will meet it again if there is time.
      this.#queue.delete(id);
      this.#queue.set(id, entry);
      this.#guard(id, () => {
        if (entry.job.run()) return this.#end(id, entry.job);
        if (performance.now() < entry.progressDue) return;
        entry.progressDue = performance.now() + PROGRESS_MS;
        this.#reply({
          type: "progress",
          id,
          report: entry.job.report(),
          helperBytes: entry.job.helperBytes?.(),
        });
      });
      if (performance.now() >= deadline) break;
    }
    this.#requestTurn();
  }

  /** An error that the core threw on purpose ends one job. Any other ends them all. */
  #guard(id: number, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (isCoreError(error)) {
        this.#remove(id);
        this.#reply({ type: "refused", id, error: packError(error) });
      } else {
        this.close();
        this.#reply({ type: "crashed", error: packError(error) });
      }
    }
  }
}
