// A job is a long computation in the core. It works in short slices, so that it can report progress and be stopped.

/** The time between two progress reports. */
export const PROGRESS_MS = 100;

export interface Job<Report = unknown> {
  /** Works for a few milliseconds, and says whether the job is done. */
  run(): boolean;
  report(): Report;
  free(): void;
  /** For a job that other workers can help: the memory that each would take, once it wants them. */
  helperBytes?(): number | undefined;
  /** Takes what a helper has found, if anything, and returns the next part for a helper to search. */
  exchange?(finding: unknown): unknown;
}

/** Runs a job to its end on this thread, and frees it. */
export function finish<Report>(job: Job<Report>, onProgress?: (report: Report) => void): Report {
  try {
    for (let due = performance.now() + PROGRESS_MS; !job.run(); ) {
      if (!onProgress || performance.now() < due) continue;
      onProgress(job.report());
      due = performance.now() + PROGRESS_MS;
    }
    return job.report();
  } finally {
    job.free();
  }
}

/** Uses an object of the core, and then frees its memory. */
export function using<Owned extends { free(): void }, Result>(
  owned: Owned,
  use: (owned: Owned) => Result,
): Result {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}
