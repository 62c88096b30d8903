// Chooses the thread that runs each job, and how many helpers a long job gets.

import { Client, type RunOptions, type Team } from "./client.ts";
import { Helpers } from "./helpers.ts";
import type { Request } from "./jobs.ts";
import { MAX_BYTES, memory } from "./memory.ts";
import type { Connect } from "./protocol.ts";

/** Helpers are not counted in this. */
const MAX_THREADS = 3;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A few threads, each started when it is first needed. Jobs on the same thread take turns. */
export class Pool {
  readonly #connect: Connect;
  readonly #cores: number;
  /** Pattern tables take seconds to build, so every job that needs them goes to this one thread, which keeps them. */
  readonly #tableThread: Client;
  readonly #otherThreads: Client[];
  /** The helpers of each job that is under way. */
  readonly #allHelpers = new Set<Helpers>();

  constructor(connect: Connect, cores: number) {
    this.#connect = connect;
    this.#cores = cores;
    this.#tableThread = new Client(connect);
    const others = Math.max(1, Math.min(MAX_THREADS, cores) - 1);
    this.#otherThreads = Array.from({ length: others }, () => new Client(connect));
  }

  get #threads(): Client[] {
    return [this.#tableThread, ...this.#otherThreads];
  }

  async run({ kind, args, tables, helper = kind }: Request, options: RunOptions<unknown>): Promise<unknown> {
    const leastBusy = this.#otherThreads.reduce((best, other) => (other.load < best.load ? other : best));
    const thread = tables ? this.#tableThread : leastBusy;
    const helpers = new Helpers(this.#connect, (client, part) => client.run(helper, [part, ...args]));
    let team: Team | undefined;
    this.#allHelpers.add(helpers);
    try {
      return await thread.run(kind, args, {
        ...options,
        onProgress: (report) => {
          this.#freeMemory();
          options.onProgress?.(report, team);
        },
        onHelpersWanted: (bytesEach, exchange) => {
          helpers.updateBytesEach(bytesEach);
          helpers.resize(this.#roomFor(helpers, thread, memory.allowed));
          const withMoreMemory = 1 + helpers.sizeFor(this.#roomFor(helpers, thread, MAX_BYTES));
          team = { size: 1 + helpers.size, withMoreMemory };
          for (const _ of helpers.idle) exchange();
        },
        onPart: (part, exchange) => helpers.assign(part, exchange),
      });
    } finally {
      // The page that embeds us should not go on paying for the helpers' memory, so they end with their job.
      // The price is that the next job's helpers must build their tables again.
      helpers.resize(0);
      this.#allHelpers.delete(helpers);
    }
  }

  /** Ends every thread. A later job starts a new one. */
  close(): void {
    for (const thread of this.#threads) thread.close();
  }

  /** How many helpers the cores and the memory allow the job on `thread`. Idle threads do not count, as they can be ended. */
  #roomFor(helpers: Helpers, thread: Client, allowedBytes: number): number {
    const busy = this.#threads.filter(({ load }) => load > 0);
    const others = [...this.#allHelpers].filter((other) => other !== helpers);
    // If the job's own thread is still building its tables, it will grow as large as a helper.
    const growth = Math.max(0, helpers.bytesEach - thread.bytes);
    const freeBytes = allowedBytes - bytesHeldBy(busy, others) - growth;
    const freeCores = this.#cores - busy.length - sum(others.map(({ size }) => size));
    return Math.min(freeCores, Math.floor(freeBytes / helpers.bytesEach));
  }

  /** WebAssembly memory never shrinks, so the only way to free it is to end idle threads, the largest first. */
  #freeMemory(): void {
    const isOverLimit = () => bytesHeldBy(this.#threads, [...this.#allHelpers]) > memory.allowed;
    for (const thread of this.#threads.sort((a, b) => b.bytes - a.bytes))
      if (thread.load === 0 && isOverLimit()) thread.close();
  }
}

/** The memory of these threads and helpers, and of the page's own thread. */
function bytesHeldBy(threads: Client[], helpers: Helpers[]): number {
  return (
    memory.onThisThread() +
    sum(threads.map((it) => it.bytes)) +
    sum(helpers.map((it) => it.size * it.bytesEach))
  );
}
