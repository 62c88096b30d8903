// The worker's entry point. Its first message is the compiled core, and the rest are commands.
// It answers the first with "ready", and the rest with replies.

import { initSync } from "#core";
import { jobs } from "./jobs.ts";
import type { Command } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const scheduler = new Scheduler(jobs, (reply) => self.postMessage(reply));
  self.onmessage = ({ data }: MessageEvent<Command>) => scheduler.send(data);
  self.postMessage("ready");
};

// Thrown so that the page hears of it, as an error event.
self.onmessageerror = () => {
  throw new Error("the worker could not read a message");
};
