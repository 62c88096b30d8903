// The comparison of any game: searches that run one after another, so that their times can be compared.
import type { JobKind, JobReport } from "../engine/jobs.ts";
import type { Asker, Query } from "./answers.ts";
import { isOpen, type State } from "./state.ts";

export interface Entrant<Kind extends JobKind> {
  query: Omit<Query<Kind>, "purpose">;
  /** A job to run first, whose time is not the search's. */
  warmUp?: Omit<Query<Kind>, "purpose">;
}

export type Run<E, Report> = E & { report: Report; elapsed: number; running: boolean };

export interface Comparison<E, Report> {
  runs: Run<E, Report>[];
  status: "unasked" | "running" | "halted" | "complete";
}

/** `next` gives the entrant that follows the runs so far, if any does. A closed panel keeps its runs, and starts none. */
export function comparisonOf<Kind extends JobKind, E extends Entrant<Kind>>(
  state: State,
  asker: Asker,
  next: (runs: Run<E, JobReport<Kind>>[]) => (E & Entrant<Kind>) | undefined,
): Comparison<E, JobReport<Kind>> {
  const runs: Run<E, JobReport<Kind>>[] = [];
  const press = state.asked.comparison;
  if (press === undefined) return { runs, status: "unasked" };
  for (let entrant = next(runs); entrant; entrant = next(runs)) {
    for (const query of entrant.warmUp ? [entrant.warmUp, entrant.query] : [entrant.query]) {
      const answer = asker[isOpen(state, "compare") ? "ask" : "peek"]({
        ...query,
        purpose: "compare",
        press,
      });
      const { report, elapsed, running, cut } = answer;
      if (report && query === entrant.query) runs.push({ ...entrant, report, elapsed, running });
      if (running) return { runs, status: "running" };
      if (!report || cut) return { runs, status: "halted" };
    }
  }
  return { runs, status: "complete" };
}
