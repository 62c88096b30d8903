// What the search is doing or has found.
import { html, nothing } from "lit";
import type { TaquinView } from "#core";
import { allowMoreMemory } from "../engine/memory.ts";
import { button, facts } from "../ui/controls.ts";
import { chooseGoal } from "./model/game.ts";
import { isOptimal, nearerGoal, request, type Status } from "./model/solver.ts";
import { goalName, pathText, type Taquin } from "./parts.ts";

/** A search that has run this long, or on a board larger than 4x4, may never end. */
const PATIENCE_MS = 1500;
const CELLS_IN_REACH = 16;

/** The state of play in a headline and a remark, either of which may be empty. */
export function statusText(figure: Taquin, view: TaquinView, status: Status): [string, string] {
  const t = figure.t.taquin;
  const { ply } = figure.state;
  switch (status.kind) {
    case "idle":
      return ["", view.solved ? t.atGoal : t.invitation];
    case "hint":
      return [t.hinted(view.board.tiles[status.cell] ?? 0), t.away(status.distance)];
    case "solution": {
      const [headline, remark] = pathText(figure, status);
      return [headline, status.checking && !isOptimal(status) ? t.reviewing : remark];
    }
    case "review": {
      const { bound, proved, checking } = status;
      if (bound === ply) return [t.finished(ply), t.perfect];
      return [
        t.finished(ply),
        proved ? t.excess(ply - bound, bound) : checking ? t.reviewing : t.atLeast(bound),
      ];
    }
    case "search":
      if (!status.answer.running) return [t.stopped, t.atLeast(status.bound)];
      return [status.request === "quick" ? t.searchingQuickly : t.searching, ""];
  }
}

/** What the reader may want to do instead of waiting, or of solving for this goal. */
export function offers(figure: Taquin, view: TaquinView, status: Status) {
  return [quickOffer(figure, view, status), memoryOffer(figure, status), goalOffer(figure)];
}

export function progress({ t, format, state }: Taquin, status: Status) {
  const { report, elapsed = 0, running, team } = ("answer" in status && status.answer) || {};
  if (!report) return nothing;
  const { tables, generated, forecast } = report;
  const rows: [string, string][] = [];
  // A tree or a search view beside these counts may show another algorithm's.
  if (status.kind !== "search" || status.request !== "quick")
    rows.push([t.search.algorithm, t.search.algorithms["ida-star"]]);
  if (tables) {
    const { partition, progress } = tables;
    rows.push([
      t.taquin.tables,
      progress < 1 ? t.taquin.building(partition, format.percent(progress)) : partition,
    ]);
  }
  if (status.kind === "search") rows.push([t.taquin.bound, format.count(status.bound)]);
  rows.push([t.common.nodes, format.count(generated)], [t.common.time, format.seconds(elapsed)]);
  if (running && team && team.size > 1) rows.push([t.taquin.cores, format.count(team.size)]);
  const wait =
    running && forecast && elapsed >= PATIENCE_MS
      ? html`<p class="note forecast">
          ${t.taquin.forecast(report.lowerBound, format.roughly(forecast.current), format.roughly(forecast.next))}
        </p>`
      : nothing;
  const weight =
    state.weight === 1
      ? nothing
      : html`<p class="note">${t.taquin.unweighted(format.count(state.weight))}</p>`;
  return html`${facts(rows)}${weight}${wait}`;
}

const offer = (text: string, press: () => void, note: string) =>
  html`<div class="offer">${button(text, press)}<p class="note">${note}</p></div>`;

function quickOffer(figure: Taquin, { board }: TaquinView, status: Status) {
  if (status.kind !== "search" || status.request === "quick") return nothing;
  const { running, elapsed } = status.answer;
  if (running && elapsed < PATIENCE_MS && board.tiles.length <= CELLS_IN_REACH) return nothing;
  return offer(
    figure.t.taquin.quick,
    () => figure.act((state) => request(state, "quick")),
    figure.t.taquin.quickNote,
  );
}

function memoryOffer({ t }: Taquin, status: Status) {
  const team = status.kind === "search" && status.answer.running && status.answer.team;
  if (!team || team.withMoreMemory <= team.size) return nothing;
  return offer(t.taquin.moreMemory, allowMoreMemory, t.taquin.moreCores(team.withMoreMemory, team.size));
}

function goalOffer(figure: Taquin) {
  const { t, state } = figure;
  const nearer = nearerGoal(state.start, state.goal);
  if (!nearer) return nothing;
  const note = t.taquin.nearer(goalName(t, nearer.goal), nearer.length);
  return offer(t.taquin.useGoal, () => figure.act((now) => chooseGoal(now, nearer.goal)), note);
}
