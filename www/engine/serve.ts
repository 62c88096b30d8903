// What a worker does with its messages. The first brings the core, and is answered with "ready".
// The rest are commands for its scheduler.

import { initSync } from "#core";
import { jobs } from "./jobs.ts";
import { type ProgramSetup, withProgram } from "./program.ts";
import type { Command, Connect } from "./protocol.ts";
import { replyToText } from "./reply-text.ts";
import { Scheduler } from "./scheduler.ts";

/** A compiled module cannot be posted to another origin, so a sandbox gets the bytes. */
export interface Setup {
  module: WebAssembly.Module | ArrayBuffer;
  program?: ProgramSetup;
}

export function serve(onReady: () => void): void {
  self.onmessage = ({ data: { module, program } }: MessageEvent<Setup>) => {
    const { memory } = initSync({ module });
    onReady();
    const schedule: Connect = (reply) => new Scheduler(jobs, reply);
    const scheduler = program
      ? withProgram(program, schedule)((reply) => self.postMessage(replyToText(reply)))
      : schedule((reply) => self.postMessage({ ...reply, bytes: memory.buffer.byteLength }));
    self.onmessage = ({ data }: MessageEvent<Command>) => scheduler.send(data);
    self.postMessage("ready");
  };

  // Thrown so that the page hears of it, as an error event.
  self.onmessageerror = () => {
    throw new Error("the worker could not read a message");
  };
}
