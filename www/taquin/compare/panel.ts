import { html, nothing } from "lit";
import type { SolveReport } from "#core";
import { runJob } from "../../engine/index.ts";
import { button, checkbox, field } from "../../ui/controls.ts";
import { Job } from "../../ui/job.ts";
import { type LabHost, weightField } from "../lab.ts";
import type { Session } from "../session.ts";
import { type Entrant, type Results, resultsChart, resultsTable, saveResults } from "./results.ts";

const ALGORITHMS = ["breadth-first", "greedy", "a-star", "ida-star"] as const;
const HEURISTICS = ["misplaced", "manhattan", "linear-conflict", "pattern-database"] as const;
const BUDGETS = [1e4, 1e5, 1e6, 1e7, 1e8];

/** Several algorithms and heuristics on one board, one after another. */
export class Compare {
  readonly #host: LabHost;
  readonly #session: Session;
  readonly #job: Job<SolveReport>;
  readonly #ticked = new Set<string>(["breadth-first", "a-star", "ida-star", ...HEURISTICS]);
  #maxNodes = 1e6;
  #results: Results | undefined;

  constructor(host: LabHost, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#job = new Job(host);
  }

  get title(): string {
    return this.#host.t.lab.compare.title;
  }

  close(): void {
    this.#job.stop();
  }

  render() {
    const host = this.#host;
    const t = host.t.lab.compare;
    const { running } = this.#job;
    const results = this.#results?.runs.length ? this.#results : undefined;
    const ticks = <Name extends string>(names: readonly Name[], texts: Record<Name, string>) =>
      html`<div class="ticks">
        ${names.map((name) =>
          checkbox(texts[name], this.#ticked.has(name), (ticked) => {
            this.#ticked[ticked ? "add" : "delete"](name);
            host.requestUpdate();
          }),
        )}
      </div>`;
    const budgets = BUDGETS.map((nodes) => [nodes, host.format.count(nodes)] as const);
    return html`<div class="stack">
      <div class="spread">
        <div class="row">${ticks(ALGORITHMS, t.algorithms)} ${ticks(HEURISTICS, t.heuristics)}</div>
        <div class="fields">
          ${weightField(host)}
          ${field(t.budget, budgets, this.#maxNodes, (nodes) => {
            this.#maxNodes = nodes;
          })}
        </div>
      </div>
      <div class="row">
        ${button(t.run, () => this.#start(), { kind: "primary", enabled: !running && this.#entrants().length > 0 })}
        ${button(t.stop, () => this.close(), { enabled: running })}
        ${button(t.save, () => results && saveResults(results), { enabled: !running && !!results })}
      </div>
      ${results ? [resultsTable(host, results), resultsChart(host, results)] : nothing}
    </div>`;
  }

  #entrants(): Entrant[] {
    const ticked = (name: string) => this.#ticked.has(name);
    return ALGORITHMS.filter(ticked).flatMap((algorithm): Entrant[] => {
      if (algorithm === "breadth-first") return [{ algorithm, heuristic: "none", weight: 1 }];
      const weight = algorithm === "greedy" ? 1 : this.#host.weight;
      return HEURISTICS.filter(ticked).map((heuristic) => ({ algorithm, heuristic, weight }));
    });
  }

  #start(): void {
    const { view, goal } = this.#session.game;
    this.#results = { board: view.board, goal, maxNodes: this.#maxNodes, runs: [] };
    this.#run(this.#results, this.#entrants());
  }

  #run(results: Results, [entrant, ...later]: Entrant[]): void {
    if (!entrant) {
      this.#host.announce(this.#host.t.lab.compare.finished);
      return;
    }
    const { board, goal, maxNodes, runs } = results;
    const row = runs.length;
    this.#job.run(
      async ({ signal, onProgress }) => {
        // A run of no nodes builds the tables and wakes the worker, which are not the search's time.
        const idle = await runJob("taquin-solve", [board, { ...entrant, goal, maxNodes: 0 }], { signal });
        if (signal.aborted) return idle;
        const began = performance.now();
        const record = (report: SolveReport) => {
          runs[row] = { ...entrant, report, milliseconds: performance.now() - began };
          onProgress(report);
        };
        const report = await runJob("taquin-solve", [board, { ...entrant, goal, maxNodes }], {
          signal,
          onProgress: record,
        });
        if (!signal.aborted) record(report);
        return report;
      },
      () => this.#run(results, later),
    );
  }
}
