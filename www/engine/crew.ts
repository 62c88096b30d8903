import { Client, type Exchange } from "./client.ts";
import type { Connect } from "./protocol.ts";

/**
 * The workers that search parts of one long job. The job hands a part out again until it hears that it is done, so
 * a helper, a part or a message may be lost at any time.
 */
export class Crew {
  /** The memory that each helper takes: the job's estimate, unless one has been seen to take more. */
  bytesEach = 0;
  readonly #connect: Connect;
  readonly #search: (helper: Client, part: unknown) => Promise<unknown>;
  readonly #helpers = new Set<Client>();
  /** A helper that fails has probably run out of memory, so none takes its place. */
  #most = Number.POSITIVE_INFINITY;

  constructor(connect: Connect, search: (helper: Client, part: unknown) => Promise<unknown>) {
    this.#connect = connect;
    this.#search = search;
  }

  get size(): number {
    return this.#helpers.size;
  }

  get idle(): Client[] {
    return [...this.#helpers].filter(({ load }) => load === 0);
  }

  /** Takes in the job's estimate of `bytesEach`. */
  expect(bytes: number): void {
    this.bytesEach = Math.max(this.bytesEach, bytes, ...[...this.#helpers].map((helper) => helper.bytes));
  }

  /** How many of the helpers that there is room for it would take. */
  takes(room: number): number {
    return Math.max(0, Math.min(room, this.#most));
  }

  resize(room: number): void {
    for (const helper of [...this.#helpers].slice(this.takes(room))) this.#dismiss(helper);
    while (this.size < this.takes(room)) this.#helpers.add(new Client(this.#connect));
  }

  give(part: unknown, exchange: Exchange): void {
    const [helper] = this.idle;
    if (!helper) return;
    this.#search(helper, part).then(exchange, () => {
      if (this.#dismiss(helper)) this.#most = this.size;
    });
  }

  #dismiss(helper: Client): boolean {
    helper.close();
    return this.#helpers.delete(helper);
  }
}
