import { html, nothing } from "lit";
import type { ThreatReport } from "#core";
import { comparisonView, type Result } from "../../figure/comparison.ts";
import type { Run } from "../../model/comparison.ts";
import { positionOf } from "../../model/line.ts";
import { isWorkbench } from "../../model/modes.ts";
import { marked } from "../../ui/controls.ts";
import type { Panel } from "../../ui/host.ts";
import { canSearch, compared, type Method, readLimits } from "../model/searches.ts";
import { boardOf, hindrance, type Skin, type Threats } from "../skin.ts";
import { briefVerdict, nodesForCleanerWin } from "../verdict.ts";

const BARS = { win: "proved", "no-win": "hollow", stopped: "hollow dotted" };

/** The game's position, searched by each method in turn. */
export function comparison(figure: Threats, skin: Skin): Panel {
  const { state, format } = figure;
  const { comparison: t, columns, andCleaner } = figure.t.threats;
  const current = compared(skin.model, state, figure.answers);
  const { limits } = readLimits(state.limits);
  const resultOf = ({ name, depth, report, elapsed, running }: Run<Method, ThreatReport>): Result => {
    const [{ verdict, caveat }, nodes] = [report, report.nodes - nodesForCleanerWin(report)];
    const outcome = running ? "running" : verdict;
    const isAlphaBeta = name === "alphaBeta";
    // Alpha-beta gives no proof in which to look for a drawback, so its win must not seem cleaner than the others.
    const known = current.runs.find((run) => run.report.caveat)?.report.caveat;
    const said =
      isAlphaBeta && outcome === "win" && known
        ? marked("qualified", t.unchecked[known])
        : briefVerdict(figure, outcome, caveat);
    return {
      name: isAlphaBeta ? t.alphaBeta(depth) : t.methods[name],
      nodes,
      kind: BARS[verdict],
      cells: [said, format.count(nodes), format.seconds(elapsed)],
      record: {
        ...{
          position: positionOf(skin.model, state),
          method: name,
          limits: isAlphaBeta ? null : (limits ?? null),
          depth: isAlphaBeta ? depth : null,
        },
        ...{ max_nodes: state.maxNodes, verdict, nodes, milliseconds: Math.round(elapsed), caveat },
      },
    };
  };
  const extra = current.runs[0] ? nodesForCleanerWin(current.runs[0].report) : 0;
  const render = () =>
    comparisonView(figure, current, {
      settings: {
        title: figure.t.common.board,
        content: html`${isWorkbench(state) ? html`<div class="fit">${boardOf(figure, skin, { id: "compared", snapshots: [{ position: positionOf(skin.model, state) }] })}</div>` : nothing}
          <p class="note">${hindrance(figure, skin) ?? t.help}</p>`,
      },
      enabled: canSearch(skin.model, state),
      heads: [
        [columns.method, columns.outcome],
        [columns.nodes, figure.t.common.time],
      ],
      results: current.runs.map(resultOf),
      key: `${extra > 0 ? andCleaner(format.count(extra)) : ""} ${t.key(limits)}`.trim(),
    });
  return { title: t.title, render };
}
