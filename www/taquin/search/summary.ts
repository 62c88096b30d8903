import { html, nothing } from "lit";
import type { JobReport } from "../../engine/index.ts";
import { chart, type Point } from "../../ui/chart.ts";
import type { Host } from "../../ui/element.ts";

export type TraceReport = JobReport<"taquin-trace">;

/** What a search that is no longer running found, or why it stopped. */
export function verdict(
  { t, format }: Host,
  [{ status, length, stoppedBy, generated, lowerBound }]: TraceReport,
) {
  if (status !== "stopped") return t.search[status](length ?? 0);
  const why = t.search.stopped[stoppedBy ?? "user"](format.count(generated));
  return lowerBound > 0 ? `${why} ${t.search.atLeast(lowerBound)}` : why;
}

/** Nodes by iteration and by depth, on a log scale. */
export function summary({ t, format }: Host, [{ iterations }, , ...depths]: TraceReport) {
  const curves = depths.map((row) => [...row].flatMap((nodes, g): Point[] => (nodes ? [[g, nodes]] : [])));
  const points = curves.flat();
  const last = curves.at(-1) ?? [];
  const y = (values: number[]) => ({ title: t.common.nodes, max: Math.max(1, ...values), log: true });
  const label = (title: string, pairs: readonly Point[]) =>
    `${t.common.nodes}. ${pairs.map((pair) => `${title} ${pair.map(format.count).join(": ")}`).join("; ")}`;

  const passes = iterations.slice(-depths.length).map(({ bound, generated }): Point => [bound, generated]);
  const every = Math.ceil(passes.length / 8);
  const names = passes.map(([bound], i) => (i % every ? "" : format.count(bound)));
  const byIteration = chart(
    {
      label: label(t.search.bound, passes),
      x: { title: t.search.byIteration, max: 0, names },
      y: y(passes.map(([, nodes]) => nodes)),
    },
    (plot) =>
      passes.map(([, nodes], i) => plot.bar([i, nodes], i === passes.length - 1 ? "accent" : "faint")),
  );
  const byDepth = chart(
    {
      label: label("g", last),
      x: { title: t.search.byDepth(passes.length > 1), max: Math.max(1, ...points.map(([g]) => g)) },
      y: y(points.map(([, nodes]) => nodes)),
    },
    (plot) => curves.map((curve) => plot.line(curve, curve === last ? "accent" : "faint")),
  );
  return html`<div class="spread">${passes.length > 0 ? byIteration : nothing}${byDepth}</div>`;
}
