// The search as a table to take away, and a student's own trace set against it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Row, tableMarkdown } from "#core";
import { press } from "../model/state.ts";
import { button, checkbox, marked } from "../ui/controls.ts";
import { download } from "../ui/download.ts";
import { downloadCsv } from "../ui/files.ts";
import { problemView } from "../ui/problem.ts";
import type { PathFigure, PathSearch } from "./game.ts";
import { deepens, TRACED } from "./model/state.ts";

export function handTrace(figure: PathFigure, search: PathSearch) {
  const { state } = figure;
  const t = figure.t.homework.trace;
  const saveButton = (label: string, save: (rows: Row[]) => void) =>
    button(label, async () => save((await search.table()) ?? []), { kind: "quiet" });
  return html`<div class="stack">
    <label class="field"><span class="note">${t.label(search.look.noun)}</span>
      <textarea rows="4" spellcheck="false" .value=${live(state.trace)}
        @input=${({ target }: Event) => figure.act({ trace: (target as HTMLTextAreaElement).value })}></textarea>
    </label>
    <div class="row">${button(t.check, () => figure.act((now) => press(now, TRACED)), { kind: "primary" })}
      ${deepens(state.algorithm) ? nothing : checkbox(t.anyTies, state.anyTies, (anyTies) => figure.act({ anyTies }))}</div>
    ${TRACED in state.asked ? verdict(figure, search) : nothing}
    <div class="row">
      ${saveButton(t.csv, (rows) => downloadCsv(figure, "trace.csv", rows))}
      ${saveButton(t.markdown, (rows) => download("trace.md", new Blob([tableMarkdown(rows)])))}
      ${search.stepper.partial ? html`<span class="note">${t.partial}</span>` : nothing}
    </div>
  </div>`;
}

function verdict(figure: PathFigure, { check, look }: PathSearch) {
  const t = figure.t.homework.trace;
  const { report, problem } = check();
  if (problem || !report) return problemView(figure, problem);
  const { difference } = report;
  const outcome = difference ? "no-win" : "win";
  const [headline, why] = t.verdict(report, look.noun);
  figure.tell("trace", `${headline} ${why}`);
  const side = (name: string, state: string | null) =>
    state && html`<div>${look.picture(state)}<p class="note">${name}</p></div>`;
  return html`<div class="status feedback" data-state=${outcome}>
    <strong>${marked(outcome, headline)}</strong>
    ${
      difference &&
      html`<div><div class="offer pair">
        ${side(t.yours, difference.given)} ${difference.expected === difference.given ? nothing : side(t.expected, difference.expected)}<p class="note">${why}</p>
      </div></div>`
    }
  </div>`;
}
