// The worker's entry point. Its first message is the compiled core, and the rest are commands.

import { initSync } from "#core";
import { jobs } from "./jobs.ts";
import type { Command } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const scheduler = new Scheduler(jobs, (reply) => self.postMessage(reply));
  self.onmessage = ({ data }: MessageEvent<Command>) => scheduler.send(data);
};

// Thrown so that the page hears of it, as an error event.
self.onmessageerror = () => {
  throw new Error("the worker could not read a message");
};
