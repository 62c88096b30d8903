import type { RunOptions } from "./client.ts";
import { loadCore } from "./core.ts";
import type { Job } from "./job.ts";
import { jobs, type Request } from "./jobs.ts";
import { Pool } from "./pool.ts";
import { startThread } from "./thread.ts";

const MOST_WORKERS = 3;
/** How long the searches of all the figures together may hold up a printout. */
const HURRY_MS = 3000;

let pool: Pool | undefined;
const users = new Set<object>();
let hurryUntil = 0;

/**
 * Runs a job in the pool and resolves with its last report. It rejects with a CoreError: the core's own
 * for bad arguments, or one with the code "crashed". A job that is aborted before it starts rejects too.
 */
export async function runJob(request: Request, options: RunOptions<unknown>): Promise<unknown> {
  const module = await loadCore();
  options.signal?.throwIfAborted();
  pool ??= new Pool(
    (receive) => startThread(module, receive),
    Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1),
  );
  return runAtOnce(request) ?? pool.run(request, options);
}

/** Workers outlive their jobs, since they hold the tables, but not their last user. */
export function usePool(user: object, using: boolean): void {
  if (using) users.add(user);
  else users.delete(user);
  if (users.size === 0) pool?.close();
}

/** A printout does not wait for a worker. In a hurry, new jobs are first tried on this thread, in one go. */
export function hurry(wanted: boolean): void {
  hurryUntil = wanted ? hurryUntil || performance.now() + HURRY_MS : 0;
}

/** The job's report, if it can be had before the hurry is over. */
function runAtOnce({ kind, args }: Request): unknown {
  let job: Job | undefined;
  try {
    while (performance.now() < hurryUntil) {
      job ??= Reflect.construct(jobs[kind], args) as Job;
      if (job.run()) return job.report();
    }
    return undefined;
  } finally {
    job?.free();
  }
}
