// The messages between a client, on the page, and a scheduler, which is usually in a worker.

import type { Problem } from "./errors.ts";

/** What a scheduler is asked to do. */
export type Command =
  | { type: "start"; id: number; kind: string; args: unknown[] }
  | { type: "stop"; id: number }
  | { type: "exchange"; id: number; finding: unknown };

/** What a scheduler answers. Each job ends with "done" or "refused", unless "crashed" ends them all. */
export type Reply = (
  | { type: "progress" | "done"; id: number; report: unknown; helperBytes?: number | undefined }
  | { type: "part"; id: number; part: unknown }
  /** A sandbox says what the reader's function is about to be given, in case it never returns. */
  | { type: "calling"; id: number; subject: string }
  | { type: "refused"; id: number; error: Problem }
  | { type: "crashed"; error: Problem }
) & {
  /** The WebAssembly memory of a worker. */
  bytes?: number;
};

/** A scheduler as its client sees it, on whichever thread it runs. */
export interface Connection {
  send(command: Command): void;
  close(): void;
}

export type Connect = (receive: (reply: Reply) => void) => Connection;
