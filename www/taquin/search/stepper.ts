import type { ReactiveController } from "lit";
import { type Heuristic, TaquinTrace } from "#core";
import { type JobArgs, runJob } from "../../engine/index.ts";
import { among, checkCount, overshoot } from "../../ui/attributes.ts";
import type { Host } from "../../ui/element.ts";
import { Job } from "../../ui/job.ts";
import { Playback, type Track } from "../../ui/playback.ts";
import { type Problem, toProblem } from "../../ui/problem.ts";
import type { Session } from "../session.ts";
import { Recording } from "./recording.ts";
import { type TraceReport, verdict } from "./summary.ts";
import { ALGORITHMS, type SearchAlgorithm, sentence } from "./workings.ts";

export type SearchHost = Host & {
  algorithm: SearchAlgorithm;
  heuristic: Heuristic;
  weight: number;
  step: number;
};

/** Keeps a recording of the search that the element's attributes describe, and the place reached in it. */
export class Stepper implements ReactiveController {
  readonly playback: Playback;
  /** The search as far as it can be stepped through. It is the only one that starts unasked. */
  readonly opening: Job<TraceReport>;
  /** The same search with no such limit. */
  readonly whole: Job<TraceReport>;
  recording: Recording | undefined;
  /** Set by each render of the view. */
  shown = false;

  readonly #host: SearchHost;
  readonly #session: Session;
  #question = "";
  #state: "unasked" | "asked" | "refused" = "unasked";
  #lastStep = 0;
  /** Why the step shown is not the one that was asked for. */
  #misstep: Problem | undefined;

  constructor(host: SearchHost, session: Session) {
    this.#host = host;
    this.#session = session;
    this.opening = new Job(host);
    this.whole = new Job(host);
    const stepper = this;
    const track: Track = {
      get length() {
        return stepper.length;
      },
      get position() {
        return stepper.position;
      },
      seek: (position) => this.#seek(position),
      get nextIteration() {
        return host.algorithm === "ida-star"
          ? () => stepper.recording?.nextIteration(stepper.position)
          : undefined;
      },
      finish: () => this.#finish(),
    };
    this.playback = new Playback(host, track);
    host.addController(this);
  }

  get length(): number {
    return (this.recording?.steps.length ?? 1) - 1;
  }

  get position(): number {
    return Math.max(0, Math.min(Math.floor(this.#host.step) || 0, this.length));
  }

  /** Whether the search goes on beyond the recording. */
  get isPartial(): boolean {
    return this.opening.report?.[0].status === "stopped";
  }

  stop(): void {
    this.whole.stop();
    if (this.whole.report) this.#host.announce(verdict(this.#host, this.whole.report));
  }

  hostUpdate(): void {
    const host = this.#host;
    const question = JSON.stringify(this.#arguments(false));
    if (question !== this.#question) {
      // A step belongs to one search, unless it was set along with the new one.
      if (this.#question && host.step === this.#lastStep) host.step = 0;
      this.#question = question;
      this.#forget();
    }
    this.#checkStep();
    if (this.position < this.length && this.whole.running) this.whole.clear();
    this.#lastStep = host.step;
    this.shown = false;
  }

  hostUpdated(): void {
    if (!this.shown) {
      if (this.playback.playing) this.playback.pause();
      if (this.whole.running) this.whole.stop();
    } else if (this.#state === "unasked" && this.#host.isConnected) {
      this.#state = "asked";
      const { tiles } = this.#session.game.view;
      this.#run(this.opening, ([, events]) => {
        this.recording = new Recording(tiles, events);
      });
    }
  }

  hostDisconnected(): void {
    if (this.#state === "asked" && !this.recording) this.#state = "unasked";
  }

  /** Replaces a step that does not exist by the nearest, and says so until another is chosen. */
  #checkStep(): void {
    const host = this.#host;
    let problem: Problem | undefined;
    try {
      checkCount(host, "step", host.step);
      problem = this.recording && overshoot(host.step, this.length);
    } catch (error) {
      problem = toProblem(error);
    }
    if (problem || this.recording) host.step = this.position;
    if (problem) host.fail(problem);
    else if (host.step === this.#lastStep) return;
    else if (this.#misstep) host.dismiss(this.#misstep);
    this.#misstep = problem;
  }

  #arguments(toTheEnd: boolean): JobArgs<"taquin-trace"> {
    const { view, goal, heuristic } = this.#session.game;
    const { algorithm, weight } = this.#host;
    return [view.board, { goal, heuristic, algorithm, weight }, toTheEnd];
  }

  /** Drops the last search, and checks the new one at once, so that a bad attribute shows with the view closed. */
  #forget(): void {
    this.playback.pause();
    this.opening.clear();
    this.whole.clear();
    this.recording = undefined;
    if (this.#state === "refused") this.#host.dismiss();
    try {
      among("algorithm", ALGORITHMS, this.#host.algorithm);
      new TaquinTrace(...this.#arguments(false)).free();
      this.#state = "unasked";
    } catch (error) {
      this.#state = "refused";
      this.#host.fail(error);
    }
  }

  #run(job: Job<TraceReport>, done: (report: TraceReport) => void): void {
    job.run((options) => runJob("taquin-trace", this.#arguments(job === this.whole), options), done);
  }

  #seek(position: number): void {
    const host = this.#host;
    const now = this.recording?.steps[position];
    host.step = position;
    if (now && !this.playback.playing) host.announce(sentence(host, host.algorithm, now));
  }

  #finish(): void {
    if (!this.recording || this.whole.running) return;
    this.#seek(this.length);
    if (this.isPartial) this.#run(this.whole, (report) => this.#host.announce(verdict(this.#host, report)));
  }
}
