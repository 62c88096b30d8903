// Runs the jobs of every figure on the page: in the pool of workers, in a sandbox, or at once for printing.

import { Client, type RunOptions } from "./client.ts";
import { loadCore, unpackCore } from "./core.ts";
import type { Job } from "./job.ts";
import { createJob, type Program, type Request } from "./jobs.ts";
import { Pool } from "./pool.ts";
import { Sandbox } from "./sandbox.ts";
import { startThread } from "./thread.ts";

/** How long the searches of all the figures together may hold up a printout. */
const MAX_PRINT_DELAY_MS = 3000;

let pool: Pool | undefined;
let coreBytes: ArrayBuffer | undefined;
const sandboxes = new Map<string, Client>();
const users = new Set<object>();
let printDeadline = 0;

/**
 * Runs a job in the pool and resolves with its last report. It rejects with a CoreError: the core's own
 * for bad arguments, or one with the code "crashed". A job that is aborted before it starts rejects too.
 */
export async function runJob(request: Request, options: RunOptions<unknown>): Promise<unknown> {
  const module = await loadCore();
  options.signal?.throwIfAborted();
  if (request.program) return runProgram(request, request.program, options);
  pool ??= new Pool((receive) => startThread(module, receive), navigator.hardwareConcurrency || 1);
  return pool.run(request, options);
}

function runProgram({ kind, args }: Request, program: Program, options: RunOptions<unknown>) {
  coreBytes ??= unpackCore();
  const [core, key] = [coreBytes, JSON.stringify(program)];
  closeSandboxes((other, { load }) => other !== key && load === 0);
  const client = sandboxes.get(key) ?? new Client((receive) => new Sandbox(core, program, receive));
  sandboxes.set(key, client);
  return client.run(kind, args, options);
}

function closeSandboxes(isUnused: (key: string, client: Client) => boolean): void {
  for (const [key, client] of [...sandboxes].filter((entry) => isUnused(...entry))) {
    client.close();
    sandboxes.delete(key);
  }
}

/** Workers stay after their jobs end, since they hold the pattern tables. They are ended when the last figure goes. */
export function usePool(user: object, using: boolean): void {
  if (using) users.add(user);
  else users.delete(user);
  if (users.size > 0) return;
  pool?.close();
  closeSandboxes(() => true);
}

/** A browser that is printing does not wait for a worker, so until it has finished, `runAtOnce` runs jobs here. */
export function setPrinting(printing: boolean): void {
  printDeadline = printing ? printDeadline || performance.now() + MAX_PRINT_DELAY_MS : 0;
}

/** The job's report, if the page is being printed and the job ends before the deadline. */
export function runAtOnce(request: Request): unknown {
  let job: Job | undefined;
  try {
    while (!request.program && performance.now() < printDeadline) {
      job ??= createJob(request);
      if (job.run()) return job.report();
    }
    return undefined;
  } catch {
    // A worker will be asked for the same job, and the figure will show the error that it gives.
    return undefined;
  } finally {
    job?.free();
  }
}
