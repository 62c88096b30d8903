import { html } from "lit";
import { weightedName, weightField } from "../../paths/settings.ts";
import { chart } from "../../ui/chart.ts";
import { facts } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { viewOf } from "../model/game.ts";
import { estimatesOf } from "../model/heuristic.ts";
import { profileOf } from "../model/solver.ts";
import { heuristicField, pathText, type Taquin, weighted } from "../parts.ts";

/** g, h and f along a solution. */
export function profile(figure: Taquin): Screen {
  const fields = html`<div class="fields">${heuristicField(figure)} ${weightField(figure)}</div>`;
  const screen = (chart: unknown, text: unknown) => ({
    picture: { title: figure.t.common.chart, content: html`<div class="fit">${chart}</div>` },
    result: [fields, text],
  });
  const { state } = figure;
  const { taquin, panels } = figure.t;
  const { count } = figure.format;
  const path = profileOf(state, figure.answers);
  const estimates = path && !viewOf(state).provisional && estimatesOf(state, figure.answers, path.boards);
  if (!path || !estimates) return screen("", html`<p class="note">${taquin.searching}</p>`);
  const { from, boards } = path;
  const h = estimates.map((value) => weighted(value, state.weight));
  const f = h.map((value, i) => from + i + value);
  const [length, here] = [boards.length - 1, state.ply - from];
  const [headline, remark] = pathText(figure, path);
  figure.sheet?.say(`${headline} ${remark}`);
  // Each is named where it is apart from the others: g near the start, h near the end, and f above both.
  const series = [
    { name: "g", values: h.map((_, i) => from + i), kind: "dashed", along: 0.2, lift: -0.5 },
    { name: weightedName(figure), values: h, kind: "", along: 0.8, lift: 1 },
    { name: "f", values: f, kind: "accent", along: 0.5, lift: 1 },
  ];
  const axes = {
    label: `${headline} ${series.map(({ name, values }) => `${name}: ${values.map(count).join("; ")}.`).join(" ")}`,
    x: { title: taquin.g, max: from + length },
    y: { title: panels.profile.moves, max: Math.max(...f) },
  };
  const picture = chart(figure, axes, (plot) =>
    series.map(({ name, values, kind, along, lift }) => {
      const named = Math.round(length * along);
      return [
        plot.line(
          values.map((value, i) => [from + i, value]),
          kind,
        ),
        plot.point([state.ply, values[here] ?? 0], 3, kind),
        plot.text([from + named, (values[named] ?? 0) + (lift * axes.y.max) / 16], name, kind),
      ];
    }),
  );
  const text = html`<p><strong>${headline}</strong></p>
    <p class="note">${remark} ${panels.profile.key}</p>
    ${facts(series.map(({ name, values }) => [name, count(values[here] ?? 0)]))}`;
  return screen(picture, text);
}
