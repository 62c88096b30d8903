import { Client, type RunOptions } from "./client.ts";
import { inflateCore, loadCore } from "./core.ts";
import type { Job } from "./job.ts";
import { jobs, type Program, type Request } from "./jobs.ts";
import { Pool } from "./pool.ts";
import { Sandbox } from "./sandbox.ts";
import { startThread } from "./thread.ts";

/** How long the searches of all the figures together may hold up a printout. */
const HURRY_MS = 3000;

let pool: Pool | undefined;
let coreBytes: Promise<ArrayBuffer> | undefined;
const sandboxes = new Map<string, Client>();
const users = new Set<object>();
let hurryUntil = 0;

/**
 * Runs a job in the pool and resolves with its last report. It rejects with a CoreError: the core's own
 * for bad arguments, or one with the code "crashed". A job that is aborted before it starts rejects too.
 */
export async function runJob(request: Request, options: RunOptions<unknown>): Promise<unknown> {
  if (request.program) return runProgram(request, request.program, options);
  const module = await loadCore();
  options.signal?.throwIfAborted();
  pool ??= new Pool((receive) => startThread(module, receive), navigator.hardwareConcurrency || 1);
  return pool.run(request, options);
}

async function runProgram({ kind, args }: Request, program: Program, options: RunOptions<unknown>) {
  coreBytes ??= inflateCore();
  const [core, key] = [await coreBytes, JSON.stringify(program)];
  options.signal?.throwIfAborted();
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

/** Workers outlive their jobs, since they hold the tables, but not their last user. */
export function usePool(user: object, using: boolean): void {
  if (using) users.add(user);
  else users.delete(user);
  if (users.size > 0) return;
  pool?.close();
  closeSandboxes(() => true);
}

/** A printout does not wait for a worker. In a hurry, jobs are first tried on this thread, in one go. */
export function hurry(wanted: boolean): void {
  hurryUntil = wanted ? hurryUntil || performance.now() + HURRY_MS : 0;
}

/** The job's report, if it can be had before the hurry is over. */
export function runAtOnce({ kind, args, program }: Request): unknown {
  let job: Job | undefined;
  try {
    while (!program && performance.now() < hurryUntil) {
      job ??= Reflect.construct(jobs[kind], args) as Job;
      if (job.run()) return job.report();
    }
    return undefined;
  } catch {
    // The same job will be refused again, where its problem can be shown.
    return undefined;
  } finally {
    job?.free();
  }
}
