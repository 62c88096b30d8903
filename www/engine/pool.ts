import { Client, type RunOptions, type Team } from "./client.ts";
import { Crew } from "./crew.ts";
import type { Request } from "./jobs.ts";
import { MOST_BYTES, memory } from "./memory.ts";
import type { Connect } from "./protocol.ts";

/** Not counting helpers. */
const MOST_THREADS = 3;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A few threads, each started when first needed. Jobs on the same thread take turns, and a long one gets helpers. */
export class Pool {
  readonly #connect: Connect;
  readonly #cores: number;
  /** Tables take seconds to build, so every job that needs them goes to the thread that holds them. */
  readonly #keeper: Client;
  readonly #others: Client[];
  readonly #crews = new Set<Crew>();

  constructor(connect: Connect, cores: number) {
    [this.#connect, this.#cores, this.#keeper] = [connect, cores, new Client(connect)];
    const others = Math.max(1, Math.min(MOST_THREADS, cores) - 1);
    this.#others = Array.from({ length: others }, () => new Client(connect));
  }

  get #threads(): Client[] {
    return [this.#keeper, ...this.#others];
  }

  async run({ kind, args, tables, helper = kind }: Request, options: RunOptions<unknown>): Promise<unknown> {
    const idlest = this.#others.reduce((best, client) => (client.load < best.load ? client : best));
    const leader = tables ? this.#keeper : idlest;
    const crew = new Crew(this.#connect, (client, part) => client.run(helper, [part, ...args]));
    let team: Team | undefined;
    this.#crews.add(crew);
    try {
      return await leader.run(kind, args, {
        ...options,
        onProgress: (report) => {
          this.#makeRoom();
          options.onProgress?.(report, team);
        },
        onCall: (bytesEach, exchange) => {
          crew.expect(bytesEach);
          crew.resize(this.#room(leader, crew, memory.allowed));
          team = {
            size: 1 + crew.size,
            withMoreMemory: 1 + crew.takes(this.#room(leader, crew, MOST_BYTES)),
          };
          for (const _ of crew.idle) exchange();
        },
        onPart: (part, exchange) => crew.give(part, exchange),
      });
    } finally {
      // A guest gives the memory back, though the next helpers must then build their tables again.
      crew.resize(0);
      this.#crews.delete(crew);
    }
  }

  /** Ends every thread. A later job starts a new one. */
  close(): void {
    for (const client of this.#threads) client.close();
  }

  /** How many helpers the cores and the memory would allow this crew. Idle threads can be ended for them. */
  #room(leader: Client, crew: Crew, allowed: number): number {
    const busy = this.#threads.filter(({ load }) => load > 0);
    const rivals = [...this.#crews].filter((other) => other !== crew);
    // A leader that is still building its tables will grow as large as a helper.
    const growth = Math.max(0, crew.bytesEach - leader.bytes);
    const free = allowed - this.#bytes(busy, rivals) - growth;
    const cores = this.#cores - busy.length - sum(rivals.map(({ size }) => size));
    return Math.min(cores, Math.floor(free / crew.bytesEach));
  }

  /** WebAssembly never gives memory back, so an idle thread that holds too much is ended. */
  #makeRoom(): void {
    for (const client of this.#threads.sort((a, b) => b.bytes - a.bytes))
      if (client.load === 0 && this.#bytes(this.#threads, [...this.#crews]) > memory.allowed) client.close();
  }

  #bytes(threads: Client[], crews: Crew[]): number {
    return sum([
      memory.own(),
      ...threads.map(({ bytes }) => bytes),
      ...crews.map((it) => it.size * it.bytesEach),
    ]);
  }
}
