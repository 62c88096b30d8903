import { Client, type RunOptions } from "./client.ts";
import type { Request } from "./jobs.ts";
import type { Connect } from "./protocol.ts";

/** A few threads, each started when first needed. Jobs on the same thread take turns. */
export class Pool {
  /** Tables take seconds to build, so every job that needs them goes to the thread that holds them. */
  readonly #keeper: Client;
  readonly #others: Client[];

  constructor(connect: Connect, size: number) {
    this.#keeper = new Client(connect);
    this.#others = Array.from({ length: Math.max(1, size - 1) }, () => new Client(connect));
  }

  run({ kind, args, tables }: Request, options: RunOptions<unknown>): Promise<unknown> {
    const idlest = this.#others.reduce((best, client) => (client.load < best.load ? client : best));
    return (tables ? this.#keeper : idlest).run(kind, args, options);
  }

  /** Ends every thread. A later job starts a new one. */
  close(): void {
    for (const client of [this.#keeper, ...this.#others]) client.close();
  }
}
