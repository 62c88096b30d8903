// The lab in which the reader writes iterative widening.
import { html, nothing } from "lit";
import { labView, type Starter } from "../figure/lab.ts";
import { SECOND_LAB } from "../model/lab.ts";
import type { Texts } from "../texts/index.ts";
import type { Threats } from "../threats/skin.ts";
import { marked, table } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { type Effort, MAX_NODES, WIDENING, type WideningTrial, wideningTrials } from "./model/widening.ts";

/** No more of the reader's limit vectors are listed for a position. */
const LISTED = 12;

function starters(t: Texts["lab"]["widening"]["starters"]): Starter[] {
  const unfinished = `function widen(search) {
  // ${t.unfinished[1]}
  for (const limits of [[1], [1, 1], [1, 2]]) {
    const result = search(limits);
    if (result.verdict === "win") return result;
  }
  return null;
}`;
  const byOrders = `// ${t.orders[1]}
function widen(search) {
  for (let order = 0; order <= 3; order++) {
    const result = search(Array(order + 1).fill(Infinity));
    if (result.verdict === "win") return result;
  }
  return null;
}`;
  return [
    [t.unfinished[0], unfinished],
    [t.orders[0], byOrders],
  ];
}

export function wideningLab(figure: Threats): Screen {
  const t = figure.t.lab.widening;
  const { trials, pending } = wideningTrials(figure.state, figure.answers);
  const waiting = pending?.running
    ? marked("running", figure.t.lab.threats.running)
    : marked("stopped", figure.t.lab.stopped);
  const headline = pending
    ? html`<p class="status" data-state=${pending.running ? "running" : "stopped"}>${waiting}</p>`
    : summary(figure, trials);
  return labView(figure, {
    ...{
      keys: SECOND_LAB,
      name: "widen",
      option: "widen",
      purpose: WIDENING,
      starters: starters(t.starters),
    },
    task: html`<p class="note">${t.task}</p>`,
    running: pending?.running ?? false,
    problem: pending?.problem,
    verdict: pending?.problem ? nothing : [headline, results(figure, trials)],
  });
}

function summary(figure: Threats, trials: WideningTrial[]) {
  const { format } = figure;
  const t = figure.t.lab.widening;
  const found = trials.filter(({ efforts: [own] }) => own.verdict === "win");
  // Costs can be compared only where every method has found the win.
  const shared = trials.filter(({ efforts }) => efforts.every(({ verdict }) => verdict === "win"));
  const total = (method: 0 | 1 | 2) =>
    format.count(shared.reduce((sum, { efforts }) => sum + efforts[method].nodes, 0));
  const [outcome, headline] = [
    found.length === trials.length ? "win" : "no-win",
    t.found(found.length, trials.length),
  ] as const;
  const remark = shared.length > 0 ? t.cost(shared.length, total(0), total(1), total(2)) : "";
  figure.tell("lab widening", `${headline} ${remark}`.trim());
  return html`<p class="status" data-state=${outcome}><strong>${marked(outcome, headline)}</strong> <span class="note">${remark}</span></p>`;
}

function results({ t: texts, format }: Threats, trials: WideningTrial[]) {
  const t = texts.lab.widening;
  const cell = ({ verdict, nodes }: Effort) =>
    verdict === "win"
      ? format.count(nodes)
      : marked(verdict, verdict === "stopped" ? texts.threats.states.stopped : texts.lab.threats.missed);
  const rows = trials.map(({ name, position, limits, efforts }, i) => {
    const last = limits.length > LISTED ? ["…", ...limits.slice(-LISTED)] : limits;
    return [
      html`<span title=${position}>${i + 1}. ${name}</span> <span class="note" title=${last.join(" → ")}>${limits.length > 0 ? `(${limits.at(-1)})` : ""}</span>`,
      ...efforts.map(cell),
    ];
  });
  return html`<div class="runs" role="group" tabindex="0" aria-label=${texts.common.comparison.results}>
      ${table("grades", t.columns.slice(0, 1), t.columns.slice(1), rows)}
    </div>
    <p class="note">${t.key(format.count(MAX_NODES))}</p>`;
}
