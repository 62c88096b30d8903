import source from "inline:worker";
import { Client, type RunOptions } from "./client.ts";
import { loadCore } from "./core.ts";
import { packError } from "./errors.ts";
import type { JobArgs, JobKind, JobReport } from "./jobs.ts";
import type { Connection, Reply } from "./protocol.ts";

export type { RunOptions };

let client: Client | undefined;
let workerUrl: string | undefined;

/**
 * Runs a job in the worker and resolves with its last report. It rejects with a CoreError: the core's own
 * for bad arguments, or one with the code "crashed". The worker outlives its jobs, since it holds the tables.
 */
export async function runJob<Kind extends JobKind>(
  kind: Kind,
  args: JobArgs<Kind>,
  options: RunOptions<JobReport<Kind>> = {},
): Promise<JobReport<Kind>> {
  const module = await loadCore();
  client ??= new Client((receive) => startWorker(module, receive));
  return client.run(kind, args, options as RunOptions<unknown>) as Promise<JobReport<Kind>>;
}

function startWorker(module: WebAssembly.Module, receive: (reply: Reply) => void): Connection {
  // A classic blob worker is the only kind that loads from file://, another origin and a sandboxed frame.
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ type: "crashed", error: packError(event.message || "the worker could not start") });
  };
  worker.postMessage(module);
  return { send: (command) => worker.postMessage(command), close: () => worker.terminate() };
}
