import { html } from "lit";
import { checkbox, field, including, numbers, select } from "../../ui/controls.ts";
import { noticeAt } from "../../ui/problem.ts";
import type { Screen } from "../../ui/screen.ts";
import { sizeOf } from "../grid.ts";
import { chooseGoal, resize, viewOf } from "../model/game.ts";
import { DISTANCES, SHUFFLES } from "../model/index.ts";
import { heuristicField, type Taquin } from "../parts.ts";
import { goalOffers } from "./editor.ts";

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Size, goal, heuristic and the manner of shuffling. */
export function options(figure: Taquin): Screen {
  const { state } = figure;
  const { settings: t, goals } = figure.t.taquin;
  const { board } = viewOf(state);
  const side = (name: "columns" | "rows") =>
    select(t[name], numbers(SIDES, board[name]), board[name], (length) =>
      figure.act((now) => resize(now, sizeOf({ ...board, [name]: length }))),
    );
  const walks = SHUFFLES.map((moves) => [moves, t.walk(moves)] as const);
  // In the one list, a distance is told from a walk by its sign.
  const distances = numbers(DISTANCES, state.distance ?? 5, t.exactly).map(
    ([moves, name]) => [-moves, name] as const,
  );
  const depth = state.distance ? -state.distance : (state.shuffle ?? 0);
  const choose = (moves: number) =>
    figure.act({ shuffle: moves > 0 ? moves : null, distance: moves < 0 ? -moves : null });
  const result = html`<div class="stack">
    <div class="fields">
      <span aria-hidden="true">${t.size}</span>
      <span class="row">${side("columns")} × ${side("rows")}</span>
      ${field(t.goal, including(goals, state.goal, t.customGoal), state.goal, (goal) => figure.act((now) => chooseGoal(now, goal), "options"))}
      ${field(t.depth, [[0, t.uniform], ...walks, ...distances], depth, choose)}
      ${heuristicField(figure)} ${checkbox(t.distances, state.distances, (distances) => figure.act({ distances }))}
    </div>
    ${noticeAt(figure, "options", (notice) => goalOffers(figure, notice))}
  </div>`;
  return { result };
}
