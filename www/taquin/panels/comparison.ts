import { html } from "lit";
import type { SolveReport } from "#core";
import { comparisonView, type Result } from "../../figure/comparison.ts";
import type { Run } from "../../model/comparison.ts";
import { toggled } from "../../model/fields.ts";
import { ownResult } from "../../paths/comparison.ts";
import { weightField } from "../../paths/settings.ts";
import { checkbox, field, numbers } from "../../ui/controls.ts";
import type { Panel } from "../../ui/host.ts";
import { conventionFields, conventionsText } from "../conventions.ts";
import { branchingFactor } from "../model/branching.ts";
import { boardOf } from "../model/game.ts";
import {
  COMPARED,
  comparableHeuristics,
  compared,
  type Method,
  methodsOf,
  ownRunOf,
} from "../model/searches.ts";
import { goalName, type Taquin } from "../parts.ts";

/** The algorithms that are always in sight. The others are a click away. */
const USUAL = ["breadth-first", "greedy", "a-star", "ida-star"] as const;
const OTHERS = ["depth-first", "iterative-deepening", "uniform-cost"] as const;
const BARS = { optimal: "proved", found: "hollow", stopped: "hollow dotted" };

/** Several algorithms and heuristics on one board. */
export function comparison(figure: Taquin): Panel {
  const { state, format } = figure;
  const t = figure.t.panels.compare;
  const current = compared(state, figure.answers);
  const tick = (name: string, label: string) =>
    checkbox(label, state.compare.includes(name), (on) =>
      figure.act(({ compare }) => ({ compare: toggled(compare, name, on) })),
    );
  const ticks = <Name extends string>(title: string, names: readonly Name[], texts: Record<Name, string>) =>
    html`<div class="ticks" role="group" aria-label=${title}><p class="title" aria-hidden="true">${title}</p>
      ${names.map((name) => tick(name, texts[name]))}
    </div>`;
  const algorithms = methodsOf(state).map(({ algorithm }) => algorithm);
  const heuristics = new Set(methodsOf(state).map(({ heuristic }) => heuristic));
  const meanings = [...heuristics].flatMap((heuristic) =>
    heuristic === "none" ? [] : t.meanings[heuristic],
  );
  const budgets = numbers(COMPARED.budgets, state.compareNodes, format.count);
  const render = () =>
    comparisonView(figure, current, {
      settings: {
        title: figure.t.common.settings,
        content: html`${ticks(t.titles.algorithms, USUAL, t.algorithms)}
          <details class="fold">
            <summary>${t.titles.others}</summary>
            ${OTHERS.map((name) => tick(name, t.algorithms[name]))}
          </details>
          ${ticks(t.titles.heuristics, comparableHeuristics(state), t.heuristics)}
          <details class="fold">
            <summary>${figure.t.search.conventions.title}${state.weight === 1 ? "" : ` (${figure.t.search.weight} ${format.count(state.weight)})`}</summary>
            <div class="fields">
              ${weightField(figure)} ${field(t.budget, budgets, state.compareNodes, (compareNodes) => figure.act({ compareNodes }))}
              ${conventionFields(figure, algorithms)}
            </div>
          </details>`,
      },
      enabled: methodsOf(state).length > 0,
      heads: [t.columns.slice(0, 1), t.columns.slice(1)],
      results: [...current.runs.map((run) => resultOf(figure, run)), ...readersResult(figure, current.runs)],
      key: `${t.key(boardOf(state), goalName(figure.t, state.goal), format.count(state.compareNodes))} ${meanings.join(" ")} ${conventionsText(figure, algorithms)}`,
    });
  return { title: t.title, render };
}

function readersResult(figure: Taquin, runs: Run<Method, SolveReport>[]): Result[] {
  const { t, format } = figure;
  const { report: own, elapsed = 0 } = (runs.length > 0 && ownRunOf(figure.state, figure.answers)) || {};
  if (!own) return [];
  const optimum = runs.find(({ report }) => report.status === "optimal")?.report.length;
  const cells = (isOptimal: boolean) => [
    own.cost === null ? t.own.failed : `${isOptimal ? "" : "≤ "}${own.cost}`,
    format.count(own.generated),
    // What the reader's code stores cannot be seen.
    "–",
    format.count(Math.round(elapsed)),
    branchingFactor(own.generated, own.cost)?.toLocaleString(t.locale, { minimumFractionDigits: 2 }) ?? "–",
  ];
  return [ownResult(figure, own, optimum, cells)];
}

function resultOf({ t: texts, format, state }: Taquin, run: Run<Method, SolveReport>): Result {
  const t = texts.panels.compare;
  const { algorithm, heuristic, weight } = run;
  const { status, length, generated, expanded, peakNodes, maxDepth, stoppedBy } = run.report;
  const [factor, milliseconds] = [branchingFactor(generated, length), Math.round(run.elapsed)];
  const h =
    heuristic === "none"
      ? ""
      : `, ${weight === 1 ? "" : `${format.count(weight)} × `}${t.heuristics[heuristic]}`;
  return {
    name: t.algorithms[algorithm] + h,
    nodes: generated,
    kind: BARS[status],
    cells: [
      length === null ? t.limits[stoppedBy ?? "user"] : `${status === "found" ? "≤ " : ""}${length}`,
      ...[generated, peakNodes, milliseconds].map(format.count),
      factor?.toLocaleString(texts.locale, { minimumFractionDigits: 2 }) ?? "–",
    ],
    record: {
      ...{
        board: boardOf(state),
        goal: state.goal,
        algorithm,
        heuristic,
        weight,
        max_nodes: state.compareNodes,
      },
      ...{
        status,
        length,
        generated,
        expanded,
        peak_nodes: peakNodes,
        milliseconds,
        branching_factor: factor,
        max_depth: maxDepth,
      },
      ...{
        move_order: state.moveOrder,
        ties: state.ties,
        reverse: state.reverse,
        duplicates: state.duplicates,
        goal_test: state.goalTest,
      },
    },
  };
}
