import { html, nothing } from "lit";
import { randomSeed, type SolveReport, type TaquinView } from "#core";
import { exampleList } from "../figure/examples.ts";
import { historyButtons } from "../figure/history.ts";
import type { View } from "../figure/view.ts";
import { isWorkbench } from "../model/modes.ts";
import { shows } from "../model/state.ts";
import { costs } from "../paths/costs.ts";
import { pathStyles } from "../paths/styles.ts";
import { button, scroll } from "../ui/controls.ts";
import type { Card, Screen } from "../ui/screen.ts";
import { transport } from "../ui/transport.ts";
import { board } from "./board.ts";
import { rowsOf } from "./grid.ts";
import { showExample } from "./model/examples.ts";
import { boardOf, RESET, shuffle, slide, type TaquinState, viewOf } from "./model/game.ts";
import { estimatesOf, heuristicOf, heuristicOptionsOf, OWN } from "./model/heuristic.ts";
import { model } from "./model/index.ts";
import { isOptimal, request, type Status, statusOf } from "./model/solver.ts";
import { offers, progress, statusText } from "./outcome.ts";
import { admissibility } from "./panels/admissibility.ts";
import { check } from "./panels/check.ts";
import { comparison } from "./panels/comparison.ts";
import { editor, goalOffers } from "./panels/editor.ts";
import { exercise } from "./panels/exercise.ts";
import { lab } from "./panels/lab.ts";
import { options } from "./panels/options.ts";
import { profile } from "./panels/profile.ts";
import { heuristicField, type Taquin, withGoal } from "./parts.ts";
import { reasonMarks, reasonSum } from "./reason.ts";
import { ownLab, search, traceForm, wholeTree } from "./search.ts";
import { solutionCard } from "./solution.ts";
import { styles } from "./styles.ts";
import { tablesNote } from "./tables.ts";

/**
 * A sliding puzzle to play, shuffle and solve.
 *
 * @main board - The board, and its goal.
 * @main controls - Shuffle, Solve, Stop, the history, Hint and the outcome.
 * @main costs - g, h and f.
 * @extra tree - The whole tree of the search view's search, beside the board.
 * @panel options - The size, the goal, the heuristic and the manner of shuffling.
 * @panel editor - The board editor.
 * @panel reason - The terms of h.
 * @panel search - A textbook search, step by step.
 * @panel admissibility - h against the true distance, over every 3x3 board.
 * @panel profile - g, h and f along a solution.
 * @panel compare - Several searches on one board.
 * @panel exercise - Questions to answer by hand.
 * @panel check - A written solution, judged and played.
 * @panel trace - A search traced by hand, and marked. The `search` panel has the same form.
 * @panel lab - The reader's own h, and the verdict on it.
 * @extra search-lab - The reader's own search, to watch and compare on this board. The workbench has it under Lab.
 * @event move - `move: number`, `board: string`, `by: Player` - A tile slides, by hand or as a solution is played forwards. A run fires one for each tile. `move` is the cell that the tile left.
 * @event solved - `moves: number`, `by: Player` - That move reaches the goal. `moves` counts from the starting board.
 * @event search-finished - `status`, `length`, `lowerBound`, `generated` - The search of Solve, Quick solution or Hint ends, or Stop ends it. The fields are those of `taquin.solve`.
 */
export const taquin: View<TaquinState> = {
  model,
  styles: [pathStyles, styles],
  main,
  note: (figure) =>
    figure.state.heuristic !== OWN || figure.state.own
      ? tablesNote(figure, viewOf(figure.state))
      : html`<p class="note">${figure.t.taquin.unrun}</p>`,
  examples: (figure) => exampleList(figure, figure.t.taquin.examples, showExample),
  // There is nothing to study at the goal, so the other modes go back to where the game began.
  entering: (state, mode) =>
    mode !== "play" && viewOf(state).solved ? { ply: state.solution?.from ?? 0 } : {},
  rewound: ({ solution, ply }) => ({ ply: Math.min(ply, solution?.from ?? ply), attemptStep: 0 }),
  panels: (figure) => ({
    options: { title: figure.t.taquin.settings.title, render: () => options(figure) },
    editor: { title: figure.t.taquin.editor.title, render: () => editor(figure) },
    reason: { title: figure.t.panels.reason.title, render: () => reason(figure) },
    search: { title: figure.t.search.title, render: () => search(figure) },
    admissibility: { title: figure.t.panels.admissibility.title, render: () => admissibility(figure) },
    profile: { title: figure.t.panels.profile.title, render: () => profile(figure) },
    compare: comparison(figure),
    exercise: { title: figure.t.panels.exercise.title, render: () => exercise(figure) },
    check: { title: figure.t.homework.check.title, render: () => check(figure) },
    trace: { title: figure.t.homework.trace.title, render: () => traceForm(figure), unlisted: true },
    lab: { title: figure.t.lab.taquin.title, render: () => lab(figure) },
    "search-lab": { title: figure.t.own.title, render: () => ownLab(figure), unlisted: true },
  }),
  remedies: (figure, notice) => goalOffers(figure, notice, notice.given?.board ?? undefined),
  moved(state, ply) {
    const { board, blank, solved } = viewOf({ ...state, ply });
    return { move: { move: blank, board: board.text }, solved: solved ? { moves: ply } : undefined };
  },
  found({ report }) {
    const {
      status = "stopped",
      length = null,
      lowerBound = 0,
      generated = 0,
    } = (report ?? {}) as Partial<SolveReport>;
    return { status, length, lowerBound, generated };
  },
};

function main(figure: Taquin): Screen | undefined {
  const { t, state, answers } = figure;
  const [view, status] = [viewOf(state), statusOf(state, answers)];
  const [headline, remark] = statusText(figure, view, status);
  tellMove(figure, view);
  figure.tell("status", headline && `${headline} ${remark}`.trim());
  if (!shows(state, "board", "controls", "costs", "tree")) return undefined;

  const marks = state.panels.includes("reason")
    ? marksOf(state, view)
    : { notes: state.distances ? view.distances : undefined };
  const marked = status.kind === "hint" ? status.cell : undefined;
  const board = shows(state, "board")
    ? { title: t.common.board, content: gameBoard(figure, "game", view, { ...marks, marked }) }
    : undefined;
  const hasControls = shows(state, "controls");
  const solution = hasControls && status.kind === "solution" && status.boards.length > 1 ? status : undefined;
  const result = html`${hasControls ? actions(figure, view, status) : nothing} ${shows(state, "costs") ? costs(figure, heuristicOf(state) === OWN ? t.taquin.unproved : t.taquin, state.ply, hOf(figure, view)) : nothing}
    ${hasControls ? [offers(figure, view, status), progress(figure, status)] : nothing}`;
  const isProved =
    (status.kind === "solution" && isOptimal(status)) ||
    (status.kind === "review" && status.bound === state.ply);
  const sentence = html`<p class="status"><span><strong class=${isProved ? "proved" : nothing}>${headline}</strong> ${remark}
    ${status.kind === "idle" && !view.solved ? html`<span class="keys">${t.taquin.keys}</span>` : nothing}</span></p>`;
  const track = solution && {
    name: "solving",
    length: solution.boards.length - 1,
    position: state.ply - solution.from,
    ofMoves: true,
    seek: (to: number) => ({ ply: solution.from + to, by: "computer" as const }),
  };
  const bar = hasControls ? transport(figure, sentence, track) : undefined;
  const hasResult = shows(state, "controls", "costs");
  const written = solution ? [solutionCard(figure, solution)] : isWorkbench(state) ? [guide(figure)] : [];
  if (!state.panels.includes("tree"))
    return { picture: board, result: hasResult ? result : undefined, details: written, transport: bar };
  // The tree is then the large picture, and the board goes with its controls.
  const beside = board || hasResult ? html`${board?.content} ${result}` : undefined;
  return { picture: wholeTree(figure), result: beside, transport: bar };
}

/** The rules, and what g, h and f are for. */
function guide({ t }: Taquin): Card {
  const { title, paragraphs } = t.taquin.guide;
  const text = html`<div class="stack">${paragraphs.map((each) => html`<p>${each}</p>`)}</div>`;
  return { title, content: scroll(title, text) };
}

function gameBoard(figure: Taquin, id: string, view: TaquinView, marks: Parameters<typeof board>[3]) {
  const tiles = board(figure, id, view, marks, (cell) => figure.act((state) => slide(state, cell)));
  return withGoal(figure, tiles, figure.state.goal, view.goal);
}

/** Reads out the tiles that have slid, or a new board. */
function tellMove(figure: Taquin, { board, h }: TaquinView): void {
  const { state, previous, t } = figure;
  if (!previous.start || previous.playing || boardOf(previous) === board.text) {
    figure.tell("board", "");
    return;
  }
  const before = viewOf(previous).board.tiles;
  const moved = board.tiles.filter((tile, cell) => tile !== 0 && tile !== before[cell]);
  figure.tell(
    "board",
    state.start === previous.start
      ? t.taquin.moved(moved, state.ply, heuristicOf(state) === OWN ? undefined : h)
      : t.taquin.rows(rowsOf(board)),
  );
}

function actions(figure: Taquin, view: TaquinView, status: Status) {
  const { t, state, answers } = figure;
  const searching = status.kind === "search" && status.answer.running;
  const busy = searching || ("checking" in status && status.checking) || state.playing !== null;
  const stop = () => {
    answers.halt("search", "check");
    figure.act({ playing: null });
  };
  const solve = () => figure.act((now) => request(now, "solve"));
  return html`<div class="row main">
      ${button(t.taquin.shuffle, () => figure.act((now) => shuffle(now, randomSeed())))}
      ${button(t.taquin.solve, solve, { kind: "primary", enabled: !(searching && status.request === "solve") })}
      ${button(t.common.stop, stop, { enabled: busy })}
    </div>
    <div class="row minor">
      ${historyButtons(figure, RESET)}
      ${button(t.taquin.hint, () => figure.act((now) => request(now, "hint")), { kind: "quiet", enabled: !view.solved })}
      ${isWorkbench(state) ? button(t.panels.reason.title, () => figure.act({ open: ["reason"] }), { kind: "quiet" }) : nothing}
    </div>`;
}

/** The reader's own h comes from a sandbox, so for a moment it is unknown. */
function hOf({ state, answers }: Taquin, view: TaquinView): number | undefined {
  return heuristicOf(state) === OWN ? estimatesOf(state, answers, [view.board.text])?.[0] : view.h;
}

function marksOf(state: TaquinState, view: TaquinView) {
  return heuristicOf(state) === OWN ? {} : reasonMarks(view, heuristicOptionsOf(state));
}

/** Why h is what it is. A figure that names the main board has the reason drawn there. */
function reason(figure: Taquin): Screen {
  const { state, t, format } = figure;
  const view = viewOf(state);
  const h = hOf(figure, view);
  const sum =
    heuristicOf(state) === OWN
      ? html`<p class="note">${t.taquin.ownReason}</p><p><i>h</i> = ${h === undefined ? "…" : format.count(h)}</p>`
      : reasonSum(figure, view, heuristicOptionsOf(state));
  return {
    picture: state.panels.includes("board")
      ? undefined
      : { title: t.common.board, content: gameBoard(figure, "reason", view, marksOf(state, view)) },
    result: html`<div class="fields">${heuristicField(figure)}</div>${sum}`,
  };
}
