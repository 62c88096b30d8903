// Starts a scheduler: in a worker if the page's Content Security Policy allows one, and otherwise on the main thread.

import source from "inline:worker";
import { packError } from "./errors.ts";
import { jobs } from "./jobs.ts";
import type { Command, Connection, Reply } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";
import { Watchdog } from "./watchdog.ts";

interface UrlPolicy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: UrlPolicy): UrlPolicy };

/** The worker scripts that have not yet failed to start, best first. */
let scripts: string[] | undefined;

/** A browser may kill a worker without a word. Its jobs then start again on a new worker, but only once. */
export function startThread(module: WebAssembly.Module, receive: (reply: Reply) => void): Connection {
  const retried = new WeakSet<Command>();
  const watchdog = new Watchdog(() => {
    const jobs = [...watchdog.jobs.values()];
    if (jobs.some((job) => retried.has(job)))
      return receive({ type: "crashed", error: packError("its worker stopped answering") });
    thread.close();
    thread = connect(module, onReply);
    for (const job of jobs) {
      retried.add(job);
      thread.send(job);
    }
  });
  const onReply = (reply: Reply) => {
    watchdog.noteReceived(reply);
    receive(reply);
  };
  let thread = connect(module, onReply);
  return {
    send(command) {
      watchdog.noteSent(command);
      thread.send(command);
    },
    close() {
      watchdog.close();
      thread.close();
    },
  };
}

/** Starts a scheduler in a worker, or else on this thread. Commands wait until it is known which. */
function connect(module: WebAssembly.Module, receive: (reply: Reply) => void): Connection {
  const waiting: Command[] = [];
  let thread: Connection | undefined;
  let closed = false;
  startWorker(module, receive).then((worker) => {
    thread = worker ?? new Scheduler(jobs, receive);
    if (closed) thread.close();
    else for (const command of waiting.splice(0)) thread.send(command);
  });
  return {
    send: (command) => (thread ? thread.send(command) : waiting.push(command)),
    close() {
      closed = true;
      thread?.close();
    },
  };
}

async function startWorker(
  module: WebAssembly.Module,
  receive: (reply: Reply) => void,
): Promise<Connection | undefined> {
  scripts ??= findScripts();
  for (const script of scripts) {
    let worker: Worker;
    try {
      worker = await launch(script, module);
    } catch {
      scripts = scripts.filter((other) => other !== script);
      continue;
    }
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ type: "crashed", error: packError(event.message) });
    };
    return { send: (command) => worker.postMessage(command), close: () => worker.terminate() };
  }
  return undefined;
}

/** A blocked worker may throw at once, or fail later by an event. Only its first message proves that it runs. */
function launch(script: string, module: WebAssembly.Module): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script);
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(event);
    };
    worker.postMessage({ module });
  });
}

function findScripts(): string[] {
  // A classic blob worker is the only kind that loads from file://, another origin and a sandboxed frame.
  const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const hosted = document.querySelector<HTMLElement>("script[data-minorant-worker]")?.dataset.minorantWorker;
  const urls = hosted ? [blob, hosted] : [blob];
  try {
    const policy = trustedTypes.createPolicy("minorant", { createScriptURL: (url) => url });
    return urls.map((url) => policy.createScriptURL(url));
  } catch {
    // The browser has no Trusted Types, or the page does not list this policy.
    return urls;
  }
}
