// The stepper of any game shows a search one step at a time. A search may have millions of steps, so only its
// first ones, called the opening, are recorded. "Run to the end" runs the whole search and only counts.
import { packError, refusal } from "../engine/errors.ts";
import type { JobKind, JobReport } from "../engine/jobs.ts";
import type { Answer, Asker, Query } from "./answers.ts";
import { type Change, isOpen, press, type State } from "./state.ts";

/** A search that can be stepped through. */
export interface SteppedSearch<Kind extends JobKind> {
  opening: Query<Kind>;
  /** The whole search. `press` is 0 if a link asked for it, and the search must then have a finite budget. */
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
  /** The whole search, if the reader has asked for it and it is longer than the opening. */
  whole: Answer<Report> | undefined;
}

export function stepperOf<Kind extends JobKind>(
  search: SteppedSearch<Kind>,
  state: State,
  asker: Asker,
): Stepper<JobReport<Kind>> {
  const opening = asker.ask(search.opening);
  const report = opening.running || opening.problem ? undefined : opening.report;
  const last = report ? search.lastStep(report) : 0;
  const step = Math.min(state.step ?? 0, last);
  const partial = report !== undefined && search.isPartial(report);
  const { end } = state.asked;
  const whole = partial && end !== undefined ? asker.ask({ ...search.whole(end), press: end }) : undefined;
  return { opening, report, step, last, partial, whole };
}

export function runToTheEnd(state: State, { last }: Stepper<unknown>): Change {
  return { step: last, playing: null, ...press(state, "end") };
}

/** If `step` is beyond the last step, moves to the last and shows an error until another is chosen. */
export function clampStep<Kind extends JobKind>(
  search: SteppedSearch<Kind>,
  state: State,
  asker: Asker,
): Change | undefined {
  if (!isOpen(state, "search")) return undefined;
  const { report, last } = stepperOf(search, state, asker);
  const step = state.step ?? 0;
  if (!report || step <= last) return undefined;
  const message = `There is no step ${step}. This is the last, step ${last}.`;
  const problem = packError(refusal(message, { reason: "no-such-step", step, last }));
  return { step: last, refused: { step: { text: String(step), problem } } };
}

/** The stepper's part of `Model.dependencies`. `search` holds every input of the search. */
export function stepperDependencies(state: State, search: unknown) {
  return { step: search, end: [search, state.step], stepping: [search, isOpen(state, "search")] };
}
