// What a search is doing or has found.
import { html, nothing } from "lit";
import type { ThreatReport, ThreatResult } from "#core";
import type { Answer } from "../model/answers.ts";
import { marked, type Outcome, table } from "../ui/controls.ts";
import { programOf, questionOf } from "./model/searches.ts";
import type { Threats } from "./skin.ts";

/** A verdict in a word or two, with its sign. A win that has a caveat always names it. */
export function briefVerdict(
  { t }: Threats,
  outcome: ThreatResult["verdict"] | "running",
  caveat: ThreatResult["caveat"],
) {
  return outcome === "win" && caveat
    ? marked("qualified", t.threats.caveats[caveat])
    : marked(outcome, t.threats.states[outcome]);
}

/** The nodes that were spent, after a win with a caveat had been found, in looking for one without. */
export const nodesForCleanerWin = ({ trials }: ThreatResult) =>
  trials.reduce((sum, { avoids, nodes }) => sum + (avoids ? nodes : 0), 0);

/** A headline, then what it does and does not mean. */
export function verdictText(
  { t: texts, state }: Threats,
  { report, running }: Answer<ThreatReport>,
  [attacker, defender]: [string, string],
) {
  const t = texts.threats.verdict;
  const say = (outcome: Outcome, headline: string, ...remarks: string[]) => ({
    outcome,
    headline,
    remark: remarks.join(" ").trim(),
  });
  const limits = questionOf(state)?.limits;
  if (running) return say("running", t.running);
  if (report?.checked === false) return say("stopped", t.stopped, t.rejected);
  if (report?.verdict === "win") {
    const detail = t.winDetail(attacker, defender, report.length ?? 1, limits);
    const [headline, caveat] = report.caveat
      ? t.caveats[report.caveat](attacker, report.move ?? "")
      : [t.win(attacker, report.move ?? ""), ""];
    return say(
      report.caveat ? "qualified" : "win",
      headline,
      detail,
      caveat,
      report.checked ? t.checked : "",
    );
  }
  if (report?.hopeless) return say("no-win", t.alive, t.whyAlive);
  if (report?.verdict === "no-win") {
    return say(
      "no-win",
      t.noWin,
      t.scope(
        report.orders.at(-1)?.limits ?? "",
        programOf(state) ? "own" : state.moves === "path" ? "path" : "all",
      ),
      t.notLoss(attacker),
    );
  }
  return say("stopped", t.stopped, t.causes[report?.stop ?? "reader"], t.unknown);
}

export function verdict(figure: Threats, answer: Answer<ThreatReport>, sides: [string, string], why = "") {
  const { outcome, headline, remark } = verdictText(figure, answer, sides);
  return html`<p class="status" data-state=${outcome}>
    <strong>${marked(outcome, headline)}</strong> <span class="note">${remark} ${why}</span>
  </p>`;
}

/** The outcome and cost of each order tried. */
export function progress(figure: Threats, { report, running, elapsed }: Answer<ThreatReport>) {
  if (!report || report.hopeless) return nothing;
  const { t, format } = figure;
  const { columns, ruledOut, total, cleaner } = t.threats;
  const extra = nodesForCleanerWin(report);
  const rows: unknown[][] = report.orders.map(({ order, verdict, depth, nodes }) => {
    const outcome = verdict === "stopped" && running ? "running" : verdict;
    return [
      order,
      outcome === "no-win" && nodes === 0
        ? marked(outcome, ruledOut)
        : briefVerdict(figure, outcome, report.caveat),
      nodes > 0 && depth > 0 ? depth : nothing,
      format.count(verdict === "win" ? nodes - extra : nodes),
    ];
  });
  if (extra > 0) rows.push([nothing, cleaner, nothing, format.count(extra)]);
  const foot = html`<tfoot>
    <tr>
      <th scope="row" colspan="3">${total(format.seconds(elapsed))}</th>
      <td class="number">${format.count(report.nodes)}</td>
    </tr>
  </tfoot>`;
  return [
    table("orders", [columns.order, columns.outcome], [columns.depth, columns.nodes], rows, foot),
    report.trials.some(({ method }) => method !== "full") || report.caveat ? trials(figure, report) : nothing,
  ];
}

function trials({ t: { threats: t }, format }: Threats, report: ThreatReport) {
  const rows = report.trials
    .filter(({ nodes }) => nodes > 0)
    .map(({ limits, method, avoids, verdict, nodes }) => {
      const how = [t.trials.methods[method], avoids && t.trials.avoids[avoids]].filter(Boolean).join(", ");
      return [
        `(${limits})`,
        how,
        marked(verdict, verdict === "stopped" ? t.trials.unsettled : t.states[verdict]),
        format.count(nodes),
      ];
    });
  return html`<details class="fold">
    <summary>${t.trials.title}</summary>
    <p class="note">${t.trials.key}</p>
    ${table("trials", [t.settings.limits, t.columns.method, t.columns.outcome], [t.columns.nodes], rows)}
  </details>`;
}
