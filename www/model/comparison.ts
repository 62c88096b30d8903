// The Compare panel of any game. Its searches run one at a time, so that their times can be compared.
import type { JobKind, JobReport } from "../engine/jobs.ts";
import type { Asker, Query } from "./answers.ts";
import { isWorkbench } from "./modes.ts";
import { isOpen, type State } from "./state.ts";

/** One search of the comparison, before it is run. */
export interface PlannedRun<Kind extends JobKind> {
  query: Omit<Query<Kind>, "purpose">;
  /** A job to run first, such as building tables, whose time is not counted. */
  warmUp?: Omit<Query<Kind>, "purpose">;
}

export type Run<E, Report> = E & { report: Report; elapsed: number; running: boolean };

export interface Comparison<E, Report> {
  runs: Run<E, Report>[];
  status: "unasked" | "running" | "halted" | "complete";
}

/**
 * The runs so far. `next` is given them, and returns the search to run next, or nothing at the end. While the
 * panel is closed, finished runs are kept and no new one starts.
 */
export function comparisonOf<Kind extends JobKind, E extends PlannedRun<Kind>>(
  state: State,
  asker: Asker,
  next: (runs: Run<E, JobReport<Kind>>[]) => (E & PlannedRun<Kind>) | undefined,
): Comparison<E, JobReport<Kind>> {
  const runs: Run<E, JobReport<Kind>>[] = [];
  // The workbench compares as soon as its tab is chosen, so that the tab is never empty.
  const press = state.asked.comparison ?? (isWorkbench(state) ? 0 : undefined);
  if (press === undefined) return { runs, status: "unasked" };
  for (let planned = next(runs); planned; planned = next(runs)) {
    for (const query of planned.warmUp ? [planned.warmUp, planned.query] : [planned.query]) {
      const pressed = { ...query, purpose: "compare", press };
      const answer = isOpen(state, "compare") ? asker.ask(pressed) : asker.peek(pressed);
      const { report, elapsed, running, stoppedBy } = answer;
      if (report && query === planned.query) runs.push({ ...planned, report, elapsed, running });
      if (running) return { runs, status: "running" };
      if (!report || stoppedBy) return { runs, status: "halted" };
    }
  }
  return { runs, status: "complete" };
}
