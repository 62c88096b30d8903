// The page's side of a thread: it starts jobs there, and turns the thread's replies into promises.

import { unpackError } from "./errors.ts";
import type { Connect, Connection, Reply } from "./protocol.ts";

/** How many workers a job has, its own and its helpers, and how many it would have if the reader allowed more memory. */
export interface Team {
  size: number;
  withMoreMemory: number;
}

/** Sends a job what a helper has found, if anything, and asks it for another part to search. */
export type Exchange = (finding?: unknown) => void;

export interface RunOptions<Report> {
  /** Called when the job starts, then about ten times a second. Never called after an abort. */
  onProgress?: (report: Report, team?: Team) => void;
  /** Aborting drops the job, and resolves it at once with nothing. */
  signal?: AbortSignal;
}

interface ClientOptions extends RunOptions<unknown> {
  /** Called before each progress report, if the job runs in a worker and wants helpers. */
  onHelpersWanted?: (bytesEach: number, exchange: Exchange) => void;
  onPart?: (part: unknown, exchange: Exchange) => void;
}

interface Pending extends ClientOptions {
  resolve(report: unknown): void;
  reject(error: unknown): void;
}

/** It connects to its thread when the first job starts, and again after a crash. */
export class Client {
  /** The WebAssembly memory of its worker, according to the last reply. */
  bytes = 0;
  readonly #connect: Connect;
  readonly #pending = new Map<number, Pending>();
  #connection?: Connection;
  #nextId = 0;

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  /** How many jobs are under way. */
  get load(): number {
    return this.#pending.size;
  }

  async run(kind: string, args: unknown[], options: ClientOptions = {}): Promise<unknown> {
    const id = this.#nextId++;
    const stop = () => this.#stop(id);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { ...options, resolve, reject });
        this.#connection ??= this.#open();
        this.#connection.send({ type: "start", id, kind, args });
        if (options.signal?.aborted) stop();
        else options.signal?.addEventListener("abort", stop);
      });
    } finally {
      this.#pending.delete(id);
      options.signal?.removeEventListener("abort", stop);
    }
  }

  /** Drops the connection. The jobs under way reject with `cause`. */
  close(cause = new Error("The search was abandoned.")): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.bytes = 0;
    for (const pending of this.#pending.values()) pending.reject(cause);
  }

  #open(): Connection {
    const connection = this.#connect((reply) => {
      if (connection === this.#connection) this.#receive(reply);
    });
    return connection;
  }

  #stop(id: number): void {
    this.#pending.get(id)?.resolve(undefined);
    this.#connection?.send({ type: "stop", id });
  }

  #receive(reply: Reply): void {
    if (reply.type === "crashed") {
      this.close(unpackError(reply.error));
      return;
    }
    this.bytes = reply.bytes ?? 0;
    const pending = this.#pending.get(reply.id);
    if (!pending || pending.signal?.aborted) return;
    const exchange: Exchange = (finding) =>
      this.#connection?.send({ type: "exchange", id: reply.id, finding });
    if (reply.type === "refused") pending.reject(unpackError(reply.error));
    else if (reply.type === "done") pending.resolve(reply.report);
    else if (reply.type === "part") pending.onPart?.(reply.part, exchange);
    else if (reply.type === "progress") {
      if (reply.helperBytes && reply.bytes) pending.onHelpersWanted?.(reply.helperBytes, exchange);
      pending.onProgress?.(reply.report);
    }
  }
}
