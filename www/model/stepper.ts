// The stepper of any game: the opening of a search is recorded, and the rest is only counted, on request.
import { packError, refusal } from "../engine/errors.ts";
import type { JobKind, JobReport } from "../engine/jobs.ts";
import type { Answer, Asker, Query } from "./answers.ts";
import { type Change, isOpen, press, type State } from "./state.ts";

/** A search that can be stepped through. */
export interface Traced<Kind extends JobKind> {
  opening: Query<Kind>;
  /** The same search to its end. `press` is 0 if only a link asks, and it must then end by itself. */
  whole(press: number): Query<Kind>;
  lastStep(report: JobReport<Kind>): number;
  /** Whether the search goes on beyond its opening. */
  isPartial(report: JobReport<Kind>): boolean;
}

export interface Stepper<Report> {
  opening: Answer<Report>;
  /** Absent until the opening is recorded. */
  report: Report | undefined;
  step: number;
  last: number;
  partial: boolean;
  /** Present once Run to the end has gone beyond the opening. */
  whole: Answer<Report> | undefined;
}

export function stepperOf<Kind extends JobKind>(
  traced: Traced<Kind>,
  state: State,
  asker: Asker,
): Stepper<JobReport<Kind>> {
  const opening = asker.ask(traced.opening);
  const report = opening.running || opening.problem ? undefined : opening.report;
  const last = report ? traced.lastStep(report) : 0;
  const step = Math.min(state.step ?? 0, last);
  const partial = report !== undefined && traced.isPartial(report);
  const { end } = state.asked;
  const whole =
    partial && step === last && end !== undefined
      ? asker.ask({ ...traced.whole(end), press: end })
      : undefined;
  return { opening, report, step, last, partial, whole };
}

export function runToTheEnd(state: State, { last }: Stepper<unknown>): Change {
  return { step: last, playing: null, ...press(state, "end") };
}

/** Replaces a step beyond the last by the last, and says so until another is chosen. */
export function mendStep<Kind extends JobKind>(
  traced: Traced<Kind>,
  state: State,
  asker: Asker,
): Change | undefined {
  if (!isOpen(state, "search")) return undefined;
  const { report, last } = stepperOf(traced, state, asker);
  const step = state.step ?? 0;
  if (!report || step <= last) return undefined;
  const message = `There is no step ${step}. This is the last, step ${last}.`;
  const problem = packError(refusal(message, { reason: "no-such-step", step, last }));
  return { step: last, refused: { step: { text: String(step), problem } } };
}

/** The dependencies that go with a stepper, given all that makes its search. */
export function stepperDependencies(state: State, search: unknown) {
  return { step: search, end: [search, state.step], stepping: [search, isOpen(state, "search")] };
}
