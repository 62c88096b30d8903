// The search as a table to take away, and a student's own trace set against it.
import { html, noChange, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Recording, tableMarkdown, taquinTiles } from "#core";
import { packError } from "../../engine/errors.ts";
import { press } from "../../model/state.ts";
import { button, marked } from "../../ui/controls.ts";
import { download, downloadCsv } from "../../ui/files.ts";
import { problemView } from "../../ui/problem.ts";
import { boardOf } from "../model/game.ts";
import { boardsIn, type Difference, firstDifference, traceRows, traceTable } from "../model/hand-trace.ts";
import { TRACED } from "../model/searches.ts";
import { miniature, type Taquin } from "../parts.ts";

export function handTrace(figure: Taquin, recording: Recording, partial: boolean) {
  const { state } = figure;
  const t = figure.t.homework.trace;
  const table = () => traceTable(traceRows(recording, taquinTiles(state.start).columns));
  return html`<details class="fold" .open=${state.trace !== "" || noChange}>
    <summary>${t.title}</summary>
    <div class="stack">
      <div class="row">
        ${button(t.csv, () => downloadCsv(figure, "trace.csv", table()))}
        ${button(t.markdown, () => download("trace.md", new Blob([tableMarkdown(table())])))}
        ${partial ? html`<span class="note">${t.partial}</span>` : nothing}
      </div>
      <label class="field"><span class="note">${t.label}</span>
        <textarea rows="4" spellcheck="false" .value=${live(state.trace)}
          @input=${({ target }: Event) => figure.act({ trace: (target as HTMLTextAreaElement).value })}></textarea>
      </label>
      <div class="row">${button(t.check, () => figure.act((now) => press(now, TRACED)))}</div>
      ${TRACED in state.asked ? verdict(figure, recording) : nothing}
    </div>
  </details>`;
}

function verdict(figure: Taquin, recording: Recording) {
  const { state } = figure;
  const t = figure.t.homework.trace;
  const start = boardOf(state);
  let difference: Difference | undefined;
  try {
    // It is asked at every render, and the recording may be long.
    const kept = figure.keep(
      "trace",
      () => ({}) as { of?: [Recording, string]; found?: Difference | undefined },
    );
    if (kept.of?.[0] !== recording || kept.of[1] !== state.trace) {
      kept.found = firstDifference(recording, taquinTiles(start).columns, boardsIn(state.trace, start));
      kept.of = [recording, state.trace];
    }
    difference = kept.found;
  } catch (error) {
    return problemView(figure, packError(error));
  }
  const outcome = difference ? "no-win" : "win";
  const [headline, why] = difference ? [t.differs(difference.step), t.why(difference, state)] : [t.same, ""];
  figure.tell("trace", `${headline} ${why}`);
  const side = (name: string, board: string | undefined) =>
    board && html`<div>${miniature(figure, taquinTiles(board))}<p class="note">${name}</p></div>`;
  return html`<div class="status feedback" data-state=${outcome}>
    <strong>${marked(outcome, headline)}</strong>
    ${
      difference &&
      html`<div><div class="offer steep">
        ${side(t.yours, difference.given?.board)} ${side(t.expected, difference.expected?.board)}<p class="note">${why}</p>
      </div></div>`
    }
  </div>`;
}
