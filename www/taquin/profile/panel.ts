import { html } from "lit";
import { type SolveReport, taquinEstimate, taquinPlay } from "#core";
import { runJob } from "../../engine/index.ts";
import { chart } from "../../ui/chart.ts";
import { facts } from "../../ui/controls.ts";
import { Job } from "../../ui/job.ts";
import { type LabHost, weighted, weightedName, weightField, weightRemedy } from "../lab.ts";
import type { Session } from "../session.ts";
import { heuristicField } from "../settings.ts";

/** Opening the panel starts the search, so it must end by itself. */
const MAX_NODES = 20_000_000;

interface Path {
  boards: string[];
  optimal: boolean;
  /** h along it, by heuristic. */
  estimates: Record<string, number[]>;
}

/** g, h and f along a solution. */
export class Profile {
  readonly #host: LabHost;
  readonly #session: Session;
  readonly #job: Job<SolveReport>;
  #path: Path | undefined;
  /** The board and goal last sought. */
  #sought = "";

  constructor(host: LabHost, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#job = new Job(host);
    host.addController({ hostDisconnected: () => this.close() });
  }

  get title(): string {
    return this.#host.t.lab.profile.title;
  }

  close(): void {
    this.#job.stop();
    this.#sought = "";
  }

  render() {
    return weightRemedy(this.#host) ?? this.#figure();
  }

  #figure() {
    const host = this.#host;
    const { taquin, lab } = host.t;
    const { view, goal, heuristic } = this.#session.game;
    const path = this.#follow();
    if (!path || view.provisional) return html`<p class="note">${taquin.searching}</p>`;
    const { boards, optimal, estimates } = path;
    estimates[heuristic] ??= boards.map((board) => taquinEstimate(board, { goal, heuristic }));
    const h = estimates[heuristic].map((value) => weighted(value, host.weight));
    const f = h.map((value, g) => g + value);
    const [length, here] = [boards.length - 1, boards.indexOf(view.board)];
    const headline = optimal ? taquin.optimal(length) : taquin.found(length);
    const series = [
      ["g", h.map((_, g) => g), "dashed"],
      [weightedName(host), h, ""],
      ["f", f, "accent"],
    ] as const;
    const { count } = host.format;
    const axes = {
      label: `${headline} ${series.map(([name, values]) => `${name}: ${values.map(count).join("; ")}.`).join(" ")}`,
      x: { title: taquin.g, max: length },
      y: { title: lab.profile.moves, max: Math.max(...f) },
    };
    const picture = chart(axes, (plot) =>
      series.map(([name, values, kind], i) => {
        // Named where they are apart: g near the start, h near the end, and f above both.
        const g = Math.round(length * ([0.2, 0.8, 0.5][i] ?? 0));
        const lift = (axes.y.max / 16) * (i === 0 ? -0.5 : 1);
        return [
          plot.line(
            values.map((value, g) => [g, value]),
            kind,
          ),
          plot.point([here, values[here] ?? 0], 3, kind),
          plot.text([g, (values[g] ?? 0) + lift], name, kind),
        ];
      }),
    );
    return html`<div class="spread">
      <div class="plot">${picture}</div>
      <div class="stack">
        <div class="fields">${heuristicField(host)} ${weightField(host)}</div>
        <p><strong>${headline}</strong></p>
        <p class="note">${lab.profile.key}</p>
        ${facts(series.map(([name, values]) => [name, count(values[here] ?? 0)]))}
      </div>
    </div>`;
  }

  /** A solution through the current board: the one plotted, else the one being played, else a new one. */
  #follow(): Path | undefined {
    const { game, status, solver } = this.#session;
    const { board, goal } = game.view;
    const passes = () => this.#path?.boards.at(-1) === goal && this.#path.boards.includes(board);
    if (!passes() && status.kind === "solution" && solver.job.report)
      this.#lay(status.board, solver.job.report);
    if (passes()) {
      if (this.#job.running) this.close();
      return this.#path;
    }
    const seek = (algorithm: "auto" | "quick") =>
      this.#job.run(
        (run) => runJob("taquin-solve", [board, { goal, algorithm, maxNodes: MAX_NODES }], run),
        (report) => (report.status === "stopped" ? seek("quick") : this.#lay(board, report)),
      );
    if (this.#sought !== `${board}>${goal}` && this.#host.isConnected) {
      this.#sought = `${board}>${goal}`;
      seek("auto");
    }
    return undefined;
  }

  #lay(start: string, { moves, status }: SolveReport): void {
    const boards = [start];
    for (const cell of moves) boards.push(taquinPlay(boards.at(-1) ?? start, cell));
    this.#path = { boards, optimal: status === "optimal", estimates: {} };
    this.#sought = "";
  }
}
