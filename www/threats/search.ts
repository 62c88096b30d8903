import type { ThreatOptions, ThreatReport, ThreatStop } from "#core";
import type { Host } from "../ui/element.ts";
import { Job } from "../ui/job.ts";
import type { ThreatGame, View } from "./game.ts";

/** The core's options, and a time budget, which is kept here because the core has no clock. */
export interface Question extends ThreatOptions {
  maxSeconds: number;
}

/** One threat search: what was asked, and how it stands. */
export class Search<V extends View> extends Job<ThreatReport> {
  question: Question | undefined;

  readonly #game: ThreatGame<V>;
  #ended = false;

  constructor(host: Host, game: ThreatGame<V>) {
    super(host);
    this.#game = game;
  }

  /** Why there is no verdict. */
  get cause(): ThreatStop | "time" | "reader" {
    return this.report?.stop ?? (this.#ended ? "time" : "reader");
  }

  /** `done` is called unless the search is stopped by hand or cleared. */
  ask(view: V, question: Question, done: (report: ThreatReport) => void): void {
    const { maxSeconds, ...options } = question;
    this.run(
      ({ onProgress, signal }) => {
        const budget = new AbortController();
        const abort = () => budget.abort();
        const timer = Number.isFinite(maxSeconds) ? setTimeout(abort, maxSeconds * 1000) : undefined;
        signal.addEventListener("abort", abort);
        return this.#game
          .search(view, options, { onProgress, signal: budget.signal })
          .finally(() => clearTimeout(timer));
      },
      (report) => {
        this.#ended = true;
        done(report);
      },
    );
    this.question = question;
  }

  override clear(): void {
    super.clear();
    this.question = undefined;
    this.#ended = false;
  }
}
