import { Client, type RunOptions } from "./client.ts";
import type { Connect } from "./protocol.ts";

/** A few threads, each started when first needed. Jobs on the same thread take turns. */
export class Pool {
  /** Pattern tables take seconds to build, so all Taquin jobs go to the thread that holds them. */
  readonly #taquin: Client;
  readonly #others: Client[];

  constructor(connect: Connect, size: number) {
    this.#taquin = new Client(connect);
    this.#others = Array.from({ length: Math.max(1, size - 1) }, () => new Client(connect));
  }

  run(kind: string, args: unknown[], options?: RunOptions<unknown>): Promise<unknown> {
    const idlest = this.#others.reduce((best, client) => (client.load < best.load ? client : best));
    return (kind.startsWith("taquin-") ? this.#taquin : idlest).run(kind, args, options);
  }

  /** Ends every thread. A later job starts a new one. */
  close(): void {
    for (const client of [this.#taquin, ...this.#others]) client.close();
  }
}
