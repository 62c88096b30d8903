// Every algorithm on one graph.

import { html } from "lit";
import { comparisonView, type Result } from "../../figure/comparison.ts";
import { ownResult } from "../../paths/comparison.ts";
import { weightField } from "../../paths/settings.ts";
import type { Screen } from "../../ui/screen.ts";
import { ownRunOf } from "../model/judge.ts";
import { COMPARED, COMPARED_NODES, compared, conventionsOf } from "../model/searches.ts";
import { conventionFields, listed, presetField } from "../parts.ts";
import { picture } from "../picture.ts";
import type { GraphFigure } from "../typing.ts";

const BARS = { optimal: "proved", found: "hollow", "no-path": "hollow", stopped: "hollow dotted" };

export function comparison(figure: GraphFigure): Screen {
  const { t, state, format } = figure;
  const texts = t.graph.compare;
  const current = compared(state, figure.answers);
  const results = current.runs.map(({ algorithm, report }): Result => {
    const { status, path, cost, optimum, expanded, generated } = (report as NonNullable<typeof report>)
      .search;
    const { goalTest, ...conventions } = conventionsOf({ ...state, algorithm });
    return {
      name: t.search.algorithms[algorithm],
      nodes: generated,
      kind: BARS[status],
      cells: [
        cost === null
          ? texts.without[status as "stopped"]
          : html`<span class="route">${listed(path, " ")}</span>`,
        cost === null ? "–" : `${status === "optimal" ? "✓ " : ""}${format.count(cost)}`,
        ...[expanded, generated].map(format.count),
      ],
      record: {
        algorithm,
        weight: state.weight,
        status,
        path: path.join(" "),
        cost,
        optimum,
        expanded,
        generated,
        ...conventions,
        goal_test: goalTest,
      },
    };
  });
  const own = ownRunOf(state, figure.answers)?.report;
  if (own && results.length > 0) {
    const { path, cost, fault, expanded, generated } = own;
    const cells = (isOptimal: boolean) => [
      cost === null
        ? fault
          ? t.own.failed
          : texts.without["no-path"]
        : html`<span class="route">${listed(path, " ")}</span>`,
      cost === null ? "–" : `${isOptimal ? "✓ " : ""}${format.count(cost)}`,
      ...[expanded, generated].map(format.count),
    ];
    results.push(ownResult(figure, own, current.runs[0]?.report?.search.optimum, cells));
  }
  const content = html`${figure.sheet ? "" : html`<div class="fit whole">${picture(figure, "compare", state.start)}</div>`}
    <div class="fields">${presetField(figure)}</div>
    <details class="fold">
      <summary>${t.search.conventions.title}</summary>
      <div class="fields">${weightField(figure)} ${conventionFields(figure, COMPARED)}</div>
    </details>`;
  return comparisonView(figure, current, {
    settings: { title: t.common.settings, content },
    enabled: true,
    heads: [texts.columns.slice(0, 2), texts.columns.slice(2)],
    results,
    key: texts.key(format.count(COMPARED_NODES)),
  });
}
