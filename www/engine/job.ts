export const PROGRESS_MS = 100;

/** A long computation in the core, cut into slices. */
export interface Job<Report = unknown> {
  /** Works for a few milliseconds, and says whether the job is done. */
  run(): boolean;
  report(): Report;
  free(): void;
  /** For a job that other workers can help: the memory that each would take, once it wants them. */
  helperBytes?(): number | undefined;
  /** Takes the last report of a helper, if there is one, and gives the part for the next. */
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
