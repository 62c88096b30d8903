// The extra workers of one long job. Each searches a part that the job hands out.

import { Client, type Exchange } from "./client.ts";
import type { Connect } from "./protocol.ts";

/** The job hands a part out again until it hears that the part is done, so losing a helper or a message is harmless. */
export class Helpers {
  /** The memory that each helper takes: the job's estimate, unless one has been seen to take more. */
  bytesEach = 0;
  readonly #connect: Connect;
  readonly #search: (helper: Client, part: unknown) => Promise<unknown>;
  readonly #clients = new Set<Client>();
  /** Lowered when a helper fails. It has probably run out of memory, and so would its replacement. */
  #maxSize = Number.POSITIVE_INFINITY;

  constructor(connect: Connect, search: (helper: Client, part: unknown) => Promise<unknown>) {
    this.#connect = connect;
    this.#search = search;
  }

  get size(): number {
    return this.#clients.size;
  }

  get idle(): Client[] {
    return [...this.#clients].filter(({ load }) => load === 0);
  }

  updateBytesEach(estimate: number): void {
    this.bytesEach = Math.max(this.bytesEach, estimate, ...[...this.#clients].map(({ bytes }) => bytes));
  }

  /** How many helpers there would be, given room for so many. */
  sizeFor(room: number): number {
    return Math.max(0, Math.min(room, this.#maxSize));
  }

  resize(room: number): void {
    for (const helper of [...this.#clients].slice(this.sizeFor(room))) this.#remove(helper);
    while (this.size < this.sizeFor(room)) this.#clients.add(new Client(this.#connect));
  }

  /** Has an idle helper search the part, and sends the job what it finds. */
  assign(part: unknown, exchange: Exchange): void {
    const [helper] = this.idle;
    if (!helper) return;
    this.#search(helper, part).then(exchange, () => {
      if (this.#remove(helper)) this.#maxSize = this.size;
    });
  }

  #remove(helper: Client): boolean {
    helper.close();
    return this.#clients.delete(helper);
  }
}
