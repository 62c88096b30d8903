// The runs of a comparison, as a table, a chart and a file.
import { html } from "lit";
import type { Algorithm, Heuristic, SolveReport } from "#core";
import { chart } from "../../ui/chart.ts";
import { download } from "../../ui/download.ts";
import type { Host } from "../../ui/element.ts";
import { branchingFactor, csv } from "./figures.ts";

export interface Entrant {
  algorithm: Exclude<Algorithm, "auto" | "quick">;
  heuristic: Heuristic;
  weight: number;
}

export interface Run extends Entrant {
  report: SolveReport;
  milliseconds: number;
}

export interface Results {
  board: string;
  goal: string;
  maxNodes: number;
  runs: Run[];
}

function nameOf({ t, format }: Host, { algorithm, heuristic, weight }: Entrant): string {
  const { algorithms, heuristics } = t.lab.compare;
  if (heuristic === "none") return algorithms[algorithm];
  return `${algorithms[algorithm]}, ${weight === 1 ? "" : `${format.count(weight)} × `}${heuristics[heuristic]}`;
}

export function resultsTable(host: Host, { board, maxNodes, runs }: Results) {
  const t = host.t.lab.compare;
  const { count } = host.format;
  const row = (run: Run) => {
    const { status, length, generated, peakBytes, stoppedBy } = run.report;
    const factor = branchingFactor(generated, length);
    const cells = [
      length === null ? t.limits[stoppedBy ?? "user"] : `${status === "found" ? "≤ " : ""}${length}`,
      count(generated),
      count(Number((peakBytes / 1000).toPrecision(peakBytes < 1000 ? 1 : 3))),
      count(Math.round(run.milliseconds)),
      factor === undefined ? "–" : factor.toLocaleString(host.t.locale, { minimumFractionDigits: 2 }),
    ];
    return html`<tr><th scope="row">${nameOf(host, run)}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  };
  return html`<div class="runs" role="group" tabindex="0" aria-label=${t.title}>
      <table>
        <thead><tr>${t.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${runs.map(row)}</tbody>
      </table>
    </div>
    <p class="note">${t.key(board, count(maxNodes))}</p>`;
}

export function resultsChart(host: Host, { runs }: Results) {
  const names = runs.map((run) => nameOf(host, run));
  const nodes = runs.map(({ report }) => report.generated);
  const title = host.t.common.nodes;
  const label = `${title}. ${nodes.map((count, i) => `${names[i]}: ${host.format.count(count)}.`).join(" ")}`;
  const x = { title, max: Math.max(...nodes), log: true };
  return chart(
    { label, x, y: { title: "", max: 0, names }, left: 150, height: 60 + 20 * runs.length },
    (plot) =>
      runs.map(({ report: { generated, status } }, i) =>
        plot.bar([generated, i], { optimal: "accent", found: "hollow", stopped: "hollow dotted" }[status]),
      ),
  );
}

/** Its words are the API's in every language, so that one script reads every student's file. */
export function saveResults({ board, goal, maxNodes, runs }: Results): void {
  const header =
    "board goal algorithm heuristic weight max_nodes status length generated expanded peak_bytes milliseconds branching_factor";
  const rows = runs.map(({ algorithm, heuristic, weight, milliseconds, report }) => {
    const { status, length, generated, expanded, peakBytes } = report;
    const figures = [
      generated,
      expanded,
      peakBytes,
      Math.round(milliseconds),
      branchingFactor(generated, length),
    ];
    return [board, goal, algorithm, heuristic, weight, maxNodes, status, length, ...figures];
  });
  download("taquin-comparison.csv", `data:text/csv,${encodeURIComponent(csv([header.split(" "), ...rows]))}`);
}
