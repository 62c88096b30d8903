import type { ReactiveController } from "lit";
import type { Host } from "./element.ts";

type Start<Report> = (options: {
  onProgress: (report: Report) => void;
  signal: AbortSignal;
}) => Promise<Report>;

/**
 * One search at a time, begun only once the element is seen. Once a run is stopped or replaced nothing
 * more is heard from it, so an answer is always the answer to the latest question.
 */
export class Job<Report> implements ReactiveController {
  /** The latest report of the latest run. */
  report: Report | undefined;
  /** Milliseconds from that run's start to its latest report. */
  elapsed = 0;

  readonly #host: Host;
  #current: AbortController | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get running(): boolean {
    return this.#current !== undefined;
  }

  /** `done` is a callback, not a promise, so that nothing can run between the check and the use. */
  async run(start: Start<Report>, done: (report: Report) => void): Promise<void> {
    this.clear();
    this.#current = new AbortController();
    const { signal } = this.#current;
    const { presence } = this.#host;
    if (!presence.seen) await presence.whenSeen();
    if (signal.aborted) return;
    const began = performance.now();
    const onProgress = (report: Report) => {
      if (signal.aborted) return;
      this.report = report;
      this.elapsed = performance.now() - began;
      this.#host.requestUpdate();
    };
    try {
      const report = await start({ onProgress, signal });
      if (signal.aborted) return;
      onProgress(report);
      this.#current = undefined;
      done(report);
    } catch (error) {
      if (signal.aborted) return;
      this.clear();
      this.#host.fail(error);
    }
  }

  /** Ends the run at once, keeping its last report. */
  stop(): void {
    this.#current?.abort();
    this.#current = undefined;
    this.#host.requestUpdate();
  }

  /** Ends the run and forgets it. */
  clear(): void {
    this.stop();
    this.report = undefined;
    this.elapsed = 0;
  }

  hostDisconnected(): void {
    this.stop();
  }
}
