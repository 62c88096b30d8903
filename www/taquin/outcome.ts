// What the search is doing or has found.
import { html, nothing } from "lit";
import type { TaquinView } from "#core";
import { allowMoreMemory } from "../engine/memory.ts";
import { button, facts } from "../ui/controls.ts";
import { playback } from "../ui/playback.ts";
import { chooseGoal } from "./model/game.ts";
import { isOptimal, nearerGoal, type Path, request, type Status, writtenOut } from "./model/solver.ts";
import { goalName, notationSelect, pathText, type Taquin } from "./parts.ts";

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

export function outcome(figure: Taquin, view: TaquinView, status: Status) {
  const [headline, remark] = statusText(figure, view, status);
  const solution = status.kind === "solution" ? status : undefined;
  const track = solution && {
    name: "solving",
    length: solution.boards.length - 1,
    position: figure.state.ply - solution.from,
    seek: (to: number) => ({ ply: solution.from + to, by: "computer" as const }),
  };
  return html`<p class="status">
      <strong class=${solution && isOptimal(solution) ? "proved" : nothing}>${headline}</strong>
      <span class="note">${remark}</span>
    </p>
    ${track?.length ? playback(figure, track) : nothing} ${solution && track?.length ? written(figure, solution) : nothing} ${quickOffer(figure, view, status)} ${memoryOffer(figure, status)} ${goalOffer(figure)}`;
}

/** The solution, in the notation chosen. */
function written(figure: Taquin, path: Path) {
  const t = figure.t.taquin;
  const text = writtenOut(path, figure.state.notation ?? "number");
  const copied = figure.keep("copied", () => ({ text: "" }));
  const copy = async () => {
    // Where the clipboard is refused, the text is left selected for the reader to copy.
    getSelection()?.selectAllChildren(figure.renderRoot.querySelector(".solution p") as Element);
    copied.text = await navigator.clipboard?.writeText(text).then(
      () => text,
      () => "",
    );
    figure.announce(copied.text ? figure.t.share.copied : t.selected);
  };
  return html`<div class="row solution note">
    <p tabindex="0" role="group" aria-label=${t.solution}>${text}</p>
    ${notationSelect(figure, "number")} ${button(copied.text === text ? figure.t.share.copied : t.copy, copy, { kind: "quiet" })}
  </div>`;
}

export function progress({ t, format }: Taquin, status: Status) {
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
  return html`${facts(rows)}${wait}`;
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
