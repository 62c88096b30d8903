// The worker's side. Its first message brings the core, and the rest are commands.
// It answers the first with "ready", and the rest with replies.

import { initSync } from "#core";
import { jobs } from "./jobs.ts";
import { type Lodging, lodge } from "./lodger.ts";
import type { Command, Connect } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

/** A compiled module cannot be posted to another origin, so a sandbox gets the bytes. */
export interface Opening {
  module: WebAssembly.Module | ArrayBuffer;
  lodging?: Lodging;
}

export function serve(onReady: () => void): void {
  self.onmessage = ({ data: { module, lodging } }: MessageEvent<Opening>) => {
    const { memory } = initSync({ module });
    onReady();
    const schedule: Connect = (reply) => new Scheduler(jobs, reply);
    const scheduler = (lodging ? lodge(lodging, schedule) : schedule)((reply) =>
      self.postMessage({ ...reply, bytes: memory.buffer.byteLength }),
    );
    self.onmessage = ({ data }: MessageEvent<Command>) => scheduler.send(data);
    self.postMessage("ready");
  };

  // Thrown so that the page hears of it, as an error event.
  self.onmessageerror = () => {
    throw new Error("the worker could not read a message");
  };
}
