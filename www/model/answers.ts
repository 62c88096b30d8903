// Runs the jobs that a figure's views need, and holds their results.
//
// Results are never kept in the state. At every render, a view describes the job that it needs (a query) and
// gets the progress or result of exactly that job (an answer), so it cannot show a result that is out of
// date. After the render, the jobs of new queries are started, and the jobs that no view asked for are
// cancelled.
import type { RunOptions, Team } from "../engine/client.ts";
import { type Problem, packError, refusal } from "../engine/errors.ts";
import type { JobKind, JobReport, Request } from "../engine/jobs.ts";

const MAX_CACHED = 64;

export interface Query<Kind extends JobKind = JobKind> extends Request<Kind> {
  /** What the job is for. A Stop button halts the jobs of one purpose. A `search` fires an event when it ends. */
  purpose: string;
  /** The number of the button press that asked for the job, so that pressing again runs it again. */
  press?: number | undefined;
  /** Whether to keep the answer when no view asks for it any more. Use it only for small answers. */
  cached?: boolean;
  /** Whether the view that asks displays the job's error. If not, the figure displays it. */
  showsOwnError?: boolean;
}

export interface Answer<Report = unknown> {
  running: boolean;
  /** The latest report. */
  report?: Report;
  /** Milliseconds from the start to that report. */
  elapsed: number;
  /** The workers that share the job, if several do. */
  team?: Team | undefined;
  /** What ended the job early, if anything did. */
  stoppedBy?: "reader" | "error";
  problem?: Problem;
}

/** What views and models use to get results. */
export interface Asker {
  /** The answer so far. If the query is new, its job starts after this render. */
  ask<Kind extends JobKind>(query: Query<Kind>): Answer<JobReport<Kind>>;
  /** Like `ask`, except that it neither starts a job nor keeps one running. */
  peek<Kind extends JobKind>(query: Query<Kind>): Answer<JobReport<Kind>>;
  /** Every cached query of one kind, with its answer. */
  known<Kind extends JobKind>(kind: Kind): [Query<Kind>, Answer<JobReport<Kind>>][];
}

/** The report of a job that ran to its end. */
export function resultOf<Report>({ running, stoppedBy, report }: Answer<Report>): Report | undefined {
  return running || stoppedBy ? undefined : report;
}

interface Entry {
  query: Query;
  answer: Answer;
  /** How the current render has used this entry, if it has. */
  use?: "asked" | "peeked" | undefined;
  job?: AbortController;
}

type Run = (request: Request, options: RunOptions<unknown>) => Promise<unknown>;

const NOT_STARTED: Answer<never> = { running: true, elapsed: 0 };

const BAD_REPORT = packError(
  refusal("Your code sent the page a result that makes no sense.", { reason: "code-bad-report" }),
);

const keyOf = ({ purpose, press, kind, args, program }: Query) =>
  JSON.stringify([purpose, press, kind, args, program]);

export class Answers implements Asker {
  readonly #entries = new Map<string, Entry>();
  /** The entries that the current view has read. */
  readonly #read = new Set<Entry>();
  readonly #run: Run;
  readonly #changed: (query: Query, answer: Answer) => void;

  constructor(run: Run, changed: (query: Query, answer: Answer) => void) {
    this.#run = run;
    this.#changed = changed;
  }

  /** Why a job that is still wanted failed, if one did. */
  get problem(): Problem | undefined {
    return [...this.#entries.values()].find(
      ({ use, query, answer }) => use && !query.showsOwnError && answer.problem,
    )?.answer.problem;
  }

  ask<Kind extends JobKind>(query: Query<Kind>) {
    const key = keyOf(query);
    const entry = this.#entries.get(key) ?? { query, answer: NOT_STARTED };
    this.#entries.set(key, Object.assign(entry, { use: "asked" }));
    this.#read.add(entry);
    return entry.answer as Answer<JobReport<Kind>>;
  }

  peek<Kind extends JobKind>(query: Query<Kind>) {
    const entry = this.#entries.get(keyOf(query));
    if (entry) this.#read.add(Object.assign(entry, { use: entry.use ?? "peeked" }));
    return (entry?.answer ?? NOT_STARTED) as Answer<JobReport<Kind>>;
  }

  known<Kind extends JobKind>(kind: Kind) {
    return [...this.#entries.values()]
      .filter(({ query }) => query.cached && query.kind === kind)
      .map(({ query, answer }) => [query, answer] as [Query<Kind>, Answer<JobReport<Kind>>]);
  }

  /** Runs a job once, outside any render, as a button that saves a file does. */
  runOnce<Kind extends JobKind>(request: Request<Kind>) {
    return this.#run(request, {}) as Promise<JobReport<Kind>>;
  }

  /** Call it before a render, to forget which queries the previous render made. */
  begin(): void {
    this.#read.clear();
    for (const entry of this.#entries.values()) entry.use = undefined;
  }

  /** Call it after a render. It drops unused entries and, if the figure is `awake`, starts the new jobs. */
  end(awake: boolean): void {
    let cached = 0;
    for (const [key, entry] of [...this.#entries].reverse()) {
      const { query, answer, use, job } = entry;
      const kept = answer.running
        ? use === "asked" && awake
        : use || (query.cached && !answer.problem && cached++ < MAX_CACHED);
      if (!kept) {
        job?.abort();
        this.#entries.delete(key);
      } else if (answer.running && !job) this.#start(entry);
    }
  }

  /** Finishes on this thread the running jobs that `runAtOnce` can do. Returns whether there were any. */
  answerNow(runAtOnce: (request: Request) => unknown): boolean {
    const answered = [...this.#entries.values()].filter((entry) => {
      const began = performance.now();
      const report = entry.answer.running ? runAtOnce(entry.query) : undefined;
      if (report === undefined) return false;
      entry.job?.abort();
      this.#updateAnswer(entry, { running: false, report, elapsed: performance.now() - began });
      return true;
    });
    return answered.length > 0;
  }

  /** Ends jobs at once. Each keeps its last report. */
  halt(...purposes: string[]): void {
    for (const entry of this.#entries.values()) {
      if (!entry.answer.running || !purposes.includes(entry.query.purpose)) continue;
      entry.job?.abort();
      this.#updateAnswer(entry, { running: false, stoppedBy: "reader" });
    }
  }

  /** Runs a view. If it throws after reading answers from a reader's program, it is run again without them. */
  guard<T>(view: () => T): T {
    this.#read.clear();
    try {
      return view();
    } catch (error) {
      if (!this.rejectProgramAnswers(this.#read)) throw error;
      return view();
    }
  }

  /**
   * The reader's program can send a malformed report, which a view then fails to render. This replaces every
   * answer that came from such a program by an error, and returns whether there were any.
   */
  rejectProgramAnswers(entries: Iterable<Entry> = this.#entries.values()): boolean {
    const untrusted = [...entries].filter(
      ({ query, answer }) => query.program && answer.problem !== BAD_REPORT,
    );
    for (const entry of untrusted) {
      entry.job?.abort();
      this.#updateAnswer(entry, {
        running: false,
        report: undefined,
        stoppedBy: "error",
        problem: BAD_REPORT,
      });
    }
    return untrusted.length > 0;
  }

  async #start(entry: Entry): Promise<void> {
    entry.job = new AbortController();
    const { signal } = entry.job;
    const began = performance.now();
    const note = (changes: Partial<Answer>) => {
      if (!signal.aborted) this.#updateAnswer(entry, { ...changes, elapsed: performance.now() - began });
    };
    try {
      const report = await this.#run(entry.query, {
        signal,
        onProgress: (report, team) => note({ report, team }),
      });
      note({ running: false, report });
    } catch (error) {
      note({ running: false, stoppedBy: "error", problem: packError(error) });
    }
  }

  #updateAnswer(entry: Entry, changes: Partial<Answer>): void {
    entry.answer = { ...entry.answer, ...changes };
    this.#changed(entry.query, entry.answer);
  }
}
