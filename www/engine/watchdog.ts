// Notices a worker that has stopped answering.

import type { Command, Reply } from "./protocol.ts";

/** A job reports ten times a second, so a worker that is silent for this long is stuck or dead. */
export const TIMEOUT_SECONDS = 5;

/** Follows the messages to and from a worker, and calls `onTimeout` if it falls silent with jobs under way. */
export class Watchdog {
  /** The jobs under way: for each id, the command that started it. */
  readonly jobs = new Map<number, Command>();
  readonly #onTimeout: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;
  #silentSeconds = 0;

  constructor(onTimeout: () => void) {
    this.#onTimeout = onTimeout;
  }

  noteSent(command: Command): void {
    if (command.type === "start") this.jobs.set(command.id, command);
    else if (command.type === "stop") this.jobs.delete(command.id);
    this.#updateTimer();
  }

  noteReceived(reply: Reply): void {
    this.#silentSeconds = 0;
    if (reply.type === "done" || reply.type === "refused") this.jobs.delete(reply.id);
    this.#updateTimer();
  }

  close(): void {
    this.jobs.clear();
    this.#updateTimer();
  }

  #updateTimer(): void {
    if (this.jobs.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
      this.#silentSeconds = 0;
    } else {
      // Ticks are counted, since one long timer would expire while a laptop sleeps.
      this.#timer ??= setInterval(() => {
        if (++this.#silentSeconds % TIMEOUT_SECONDS === 0) this.#onTimeout();
      }, 1000);
    }
  }
}
