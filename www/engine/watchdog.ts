import type { Command, Reply } from "./protocol.ts";

/** A job reports ten times a second, so a worker that is silent for this long is stuck or dead. */
export const PATIENCE_SECONDS = 5;

/** Follows the messages to and from a worker, and barks if it falls silent with jobs under way. */
export class Watchdog {
  /** The command that started each of them. */
  readonly jobs = new Map<number, Command>();
  readonly #bark: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;
  #silence = 0;

  constructor(bark: () => void) {
    this.#bark = bark;
  }

  sent(command: Command): void {
    if (command.type === "start") this.jobs.set(command.id, command);
    else if (command.type === "stop") this.jobs.delete(command.id);
    this.#follow();
  }

  heard(reply: Reply): void {
    this.#silence = 0;
    if (reply.type === "done" || reply.type === "refused") this.jobs.delete(reply.id);
    this.#follow();
  }

  close(): void {
    this.jobs.clear();
    this.#follow();
  }

  #follow(): void {
    if (this.jobs.size === 0) {
      clearInterval(this.#timer);
      [this.#timer, this.#silence] = [undefined, 0];
    } else {
      // Ticks are counted, since one long timer would expire while a laptop sleeps.
      this.#timer ??= setInterval(() => ++this.#silence % PATIENCE_SECONDS || this.#bark(), 1000);
    }
  }
}
