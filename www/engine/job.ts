/** A long computation in the core, cut into slices. */
export interface Job<Report = unknown> {
  /** Works for a few milliseconds, and says whether the job is done. */
  run(): boolean;
  report(): Report;
  free(): void;
}

/** Runs a job to its end on this thread, and frees it. */
export function finish<Report>(job: Job<Report>): Report {
  try {
    while (!job.run());
    return job.report();
  } finally {
    job.free();
  }
}
