import { html, nothing } from "lit";
import type { Verdict } from "#core";
import type { Host } from "../ui/element.ts";
import type { View } from "./game.ts";
import type { Session } from "./session.ts";

export type State = Verdict | "running";

type Run<V extends View> = Pick<Session<V>, "search" | "sides">;

const SIGNS = {
  win: "M2 8.5l4 4 8-9",
  "no-win": "M13.5 8a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M14 2L2 14",
  stopped: "M5.5 3v10M10.5 3v10",
  running: "M2 8h2M7 8h2M12 8h2",
};

/** Each state has its own sign and words, as well as its own colour. */
export function marked(state: State, text: string) {
  return html`<span class="marked" data-state=${state}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${SIGNS[state]} /></svg>${text}
  </span>`;
}

/** How the search stands: a headline, then what it does and does not mean. */
export function verdictText<V extends View>(host: Host, session: Run<V>) {
  const t = host.t.threats.verdict;
  const { report, running, question, cause } = session.search;
  const [attacker] = session.sides;
  const say = (state: State, ...sentences: string[]) => ({ state, sentences });
  if (running) return say("running", t.running);
  if (report?.checked === false) return say("stopped", t.stopped, t.rejected);
  if (report?.verdict === "win") {
    const detail = t.winDetail(report.order ?? 0, report.length ?? 1);
    return say("win", t.win(attacker, report.move ?? ""), detail, report.checked ? t.checked : "");
  }
  if (report?.verdict === "no-win") {
    const scope = t.scope(report.orders.at(-1)?.limits ?? "", question?.moves === "path");
    return say("no-win", t.noWin, scope, t.notLoss(attacker));
  }
  return say("stopped", t.stopped, t.causes[cause], t.unknown);
}

export function verdict<V extends View>(host: Host, session: Run<V>) {
  if (!session.search.question) return nothing;
  const { state, sentences } = verdictText(host, session);
  const [headline = "", ...remarks] = sentences;
  return html`<p class="status" data-state=${state}>
    <strong>${marked(state, headline)}</strong> <span class="note">${remarks.join(" ")}</span>
  </p>`;
}

/** The outcome and cost of each order tried. */
export function progress<V extends View>({ t, format }: Host, { search }: Run<V>) {
  const { report, running, elapsed } = search;
  if (!report) return nothing;
  const { columns, states, ruledOut, total } = t.threats;
  const rows = report.orders.map(({ order, verdict, depth, nodes }) => {
    const state: State = verdict === "stopped" && running ? "running" : verdict;
    return html`<tr>
      <th scope="row">${order}</th>
      <td>${marked(state, state === "no-win" && nodes === 0 ? ruledOut : states[state])}</td>
      <td class="number">${nodes > 0 ? depth : nothing}</td>
      <td class="number">${format.count(nodes)}</td>
    </tr>`;
  });
  return html`<table class="orders">
    <thead>${heads([columns.order, columns.outcome], [columns.depth, columns.nodes])}</thead>
    <tbody>${rows}</tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="3">${total(format.seconds(elapsed))}</th>
        <td class="number">${format.count(report.nodes)}</td>
      </tr>
    </tfoot>
  </table>`;
}

/** A table's head: columns of words, then columns of numbers. */
export function heads(words: string[], numbers: string[]) {
  return html`<tr>
    ${words.map((name) => html`<th scope="col">${name}</th>`)}
    ${numbers.map((name) => html`<th scope="col" class="number">${name}</th>`)}
  </tr>`;
}
