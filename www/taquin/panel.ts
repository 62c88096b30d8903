import { html, nothing } from "lit";
import { button, facts } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import type { Session } from "./session.ts";
import { statusText } from "./status.ts";

/** A search that has run this long, or on a board larger than 4x4, may never end. */
const PATIENCE_MS = 1500;
const CELLS_IN_REACH = 16;

/** g, h and f, set as a sum. */
export function costs({ t }: Host, { game }: Session) {
  const term = (name: "g" | "h" | "f", value: number) =>
    html`<div class=${name}>
      <dt><i>${name}</i> <span class="note">${t.taquin[name]}</span></dt>
      <dd>${value}</dd>
    </div>`;
  const { g, view } = game;
  return html`<dl class="costs">${term("g", g)}${term("h", view.h)}${term("f", g + view.h)}</dl>`;
}

export function actions({ t }: Host, session: Session, shuffle: () => void) {
  const { game, solver, status } = session;
  const unsolved = !game.view.solved;
  const solving = solver.job.running && status.kind === "search" && status.purpose === "solve";
  const quiet = (text: string, press: () => void, enabled: boolean) =>
    button(text, press, { kind: "quiet", enabled });
  return html`<div class="actions">
    <div class="row main">
      ${button(t.taquin.shuffle, shuffle)}
      ${button(t.taquin.solve, () => session.solve("solve"), { kind: "primary", enabled: !solving })}
      ${button(t.common.stop, () => session.stop(), { enabled: session.busy })}
    </div>
    <div class="row minor">
      ${quiet(t.common.undo, () => session.undo(), game.previous !== undefined)}
      ${quiet(t.common.redo, () => session.redo(), game.next !== undefined)}
      ${quiet(t.common.reset, () => session.reset(), game.g > 0)}
      ${quiet(t.taquin.hint, () => session.hint(), unsolved)}
    </div>
  </div>`;
}

/** What the search is doing or has found. */
export function outcome(host: Host, session: Session) {
  const [headline, remark] = statusText(host.t, session);
  const { status } = session;
  const proved = status.kind === "solution" && status.optimal;
  return html`<div class="stack outcome">
    <p class="status">
      <strong class=${proved ? "proved" : nothing}>${headline}</strong> <span class="note">${remark}</span>
    </p>
    ${status.kind === "solution" && status.length > 0 ? session.playback.render() : nothing}
    ${progress(host, session)} ${quickOffer(host, session)}
  </div>`;
}

function progress({ t, format }: Host, { solver, status }: Session) {
  const { report, elapsed, running } = solver.job;
  const wanted = running || (status.kind === "solution" && status.optimal) || isUnanswered(status);
  if (!report || !wanted) return nothing;
  const { tables, lowerBound, generated } = report;
  const rows: [string, string][] = [];
  if (tables) {
    const { partition, progress } = tables;
    const state = progress < 1 ? t.taquin.building(partition, format.percent(progress)) : partition;
    rows.push([t.taquin.tables, state]);
  }
  if (status.kind === "search") rows.push([t.taquin.bound, format.count(lowerBound)]);
  return facts([
    ...rows,
    [t.common.nodes, format.count(generated)],
    [t.common.time, format.seconds(elapsed)],
  ]);
}

function quickOffer({ t }: Host, session: Session) {
  const { running, elapsed } = session.solver.job;
  const hard = !running || elapsed > PATIENCE_MS || session.game.view.tiles.length > CELLS_IN_REACH;
  if (!isUnanswered(session.status) || !hard) return nothing;
  return html`<div class="offer">
    ${button(t.taquin.quick, () => session.solve("quick"))}
    <p class="note">${t.taquin.quickNote}</p>
  </div>`;
}

/** Whether a shortest solution was asked for and has not come. */
function isUnanswered(status: Session["status"]): boolean {
  return status.kind === "search" && (status.purpose === "solve" || status.purpose === "hint");
}
