// Results are never kept in the state. A view asks its question at every render, and is given the answer to
// that very question, so it cannot show a stale one. What is asked gets run, and what is not gets dropped.
import type { RunOptions, Team } from "../engine/client.ts";
import { type Problem, packError, refusal } from "../engine/errors.ts";
import type { JobKind, JobReport, Request } from "../engine/jobs.ts";

const MOST_LASTING = 64;

export interface Query<Kind extends JobKind = JobKind> extends Request<Kind> {
  /** Who asks. Stop halts the queries of one purpose, and the end of a `search` is an event. */
  purpose: string;
  /** The press that asks. The same question from a later press is run again. */
  press?: number | undefined;
  /** Whether its answer is small, and worth keeping once nobody asks. */
  lasting?: boolean;
  /** Whether whoever asks also shows its problem. */
  handled?: boolean;
}

export interface Answer<Report = unknown> {
  running: boolean;
  /** The latest report. */
  report?: Report;
  /** Milliseconds from the start to that report. */
  elapsed: number;
  team?: Team | undefined;
  /** What ended the job early, if anything did. */
  cut?: "reader" | "error";
  problem?: Problem;
}

export interface Asker {
  ask<Kind extends JobKind>(query: Query<Kind>): Answer<JobReport<Kind>>;
  /** Keeps an answer that has come, but runs nothing. */
  peek<Kind extends JobKind>(query: Query<Kind>): Answer<JobReport<Kind>>;
  /** The lasting answers of one kind, to whatever questions. */
  known<Kind extends JobKind>(kind: Kind): [Query<Kind>, Answer<JobReport<Kind>>][];
}

/** The report of a job that ran to its end. */
export function resultOf<Report>({ running, cut, report }: Answer<Report>): Report | undefined {
  return running || cut ? undefined : report;
}

interface Entry {
  query: Query;
  answer: Answer;
  use?: "asked" | "peeked" | undefined;
  job?: AbortController;
}

type Run = (request: Request, options: RunOptions<unknown>) => Promise<unknown>;

const WAITING: Answer<never> = { running: true, elapsed: 0 };

const BAD_REPORT = packError(
  refusal("Your code sent the page a result that makes no sense.", { reason: "code-bad-report" }),
);

const keyOf = ({ purpose, press, kind, args, program }: Query) =>
  JSON.stringify([purpose, press, kind, args, program]);

export class Answers implements Asker {
  readonly #entries = new Map<string, Entry>();
  readonly #run: Run;
  readonly #changed: (query: Query, answer: Answer) => void;

  constructor(run: Run, changed: (query: Query, answer: Answer) => void) {
    this.#run = run;
    this.#changed = changed;
  }

  /** Why a job that is still wanted failed, if one did. */
  get problem(): Problem | undefined {
    return [...this.#entries.values()].find(
      ({ use, query, answer }) => use && !query.handled && answer.problem,
    )?.answer.problem;
  }

  ask<Kind extends JobKind>(query: Query<Kind>) {
    const key = keyOf(query);
    const entry = this.#entries.get(key) ?? { query, answer: WAITING };
    this.#entries.set(key, Object.assign(entry, { use: "asked" }));
    return entry.answer as Answer<JobReport<Kind>>;
  }

  peek<Kind extends JobKind>(query: Query<Kind>) {
    const entry = this.#entries.get(keyOf(query));
    if (entry) entry.use ??= "peeked";
    return (entry?.answer ?? WAITING) as Answer<JobReport<Kind>>;
  }

  known<Kind extends JobKind>(kind: Kind) {
    return [...this.#entries.values()]
      .filter(({ query }) => query.lasting && query.kind === kind)
      .map(({ query, answer }) => [query, answer] as [Query<Kind>, Answer<JobReport<Kind>>]);
  }

  /** Runs a job once, outside any render, as a button that saves a file does. */
  runOnce<Kind extends JobKind>(request: Request<Kind>) {
    return this.#run(request, {}) as Promise<JobReport<Kind>>;
  }

  /** Starts a round of questions. */
  begin(): void {
    for (const entry of this.#entries.values()) entry.use = undefined;
  }

  /** Ends the round: drops what was not asked for, and starts what was, if the figure is `awake`. */
  end(awake: boolean): void {
    let lasting = 0;
    for (const [key, entry] of [...this.#entries].reverse()) {
      const { query, answer, use, job } = entry;
      const kept = answer.running
        ? use === "asked" && awake
        : use || (query.lasting && !answer.problem && lasting++ < MOST_LASTING);
      if (!kept) {
        job?.abort();
        this.#entries.delete(key);
      } else if (answer.running && !job) this.#start(entry);
    }
  }

  /** Answers what is under way here and now, as far as `runAtOnce` can. It says whether it answered anything. */
  answerNow(runAtOnce: (request: Request) => unknown): boolean {
    const answered = [...this.#entries.values()].filter((entry) => {
      const began = performance.now();
      const report = entry.answer.running ? runAtOnce(entry.query) : undefined;
      if (report === undefined) return false;
      entry.job?.abort();
      this.#note(entry, { running: false, report, elapsed: performance.now() - began });
      return true;
    });
    return answered.length > 0;
  }

  /** Ends jobs at once. Each keeps its last report. */
  halt(...purposes: string[]): void {
    for (const entry of this.#entries.values()) {
      if (!entry.answer.running || !purposes.includes(entry.query.purpose)) continue;
      entry.job?.abort();
      this.#note(entry, { running: false, cut: "reader" });
    }
  }

  /** Replaces every answer from a reader's program, which may have forged it, by an error. Says whether there were any. */
  rejectProgramAnswers(): boolean {
    const suspects = [...this.#entries.values()].filter(
      ({ query, answer }) => query.program && answer.problem !== BAD_REPORT,
    );
    for (const entry of suspects) {
      entry.job?.abort();
      this.#note(entry, { running: false, report: undefined, cut: "error", problem: BAD_REPORT });
    }
    return suspects.length > 0;
  }

  async #start(entry: Entry): Promise<void> {
    entry.job = new AbortController();
    const [{ signal }, began] = [entry.job, performance.now()];
    const note = (news: Partial<Answer>) => {
      if (!signal.aborted) this.#note(entry, { ...news, elapsed: performance.now() - began });
    };
    try {
      const report = await this.#run(entry.query, {
        signal,
        onProgress: (report, team) => note({ report, team }),
      });
      note({ running: false, report });
    } catch (error) {
      note({ running: false, cut: "error", problem: packError(error) });
    }
  }

  #note(entry: Entry, news: Partial<Answer>): void {
    entry.answer = { ...entry.answer, ...news };
    this.#changed(entry.query, entry.answer);
  }
}
