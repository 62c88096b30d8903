// What several of the Taquin's panels show.
import { html, svg } from "lit";
import { type MoveNotation, taquinTiles } from "#core";
import type { Texts } from "../texts/index.ts";
import { field, including, select } from "../ui/controls.ts";
import type { Figure, Host } from "../ui/host.ts";
import { placeOf } from "./drawing.ts";
import { type Grid, rowsOf } from "./grid.ts";
import { isCustom, type STANDARD_GOALS, type TaquinState } from "./model/game.ts";
import { heuristicOf, OWN } from "./model/heuristic.ts";
import { NOTATIONS } from "./model/index.ts";
import { comparableHeuristics } from "./model/searches.ts";
import { isOptimal, type Path } from "./model/solver.ts";

export type Taquin = Figure<TaquinState>;

function heuristicChoices({ t, state }: Taquin) {
  const names: Record<string, string> = { ...t.taquin.heuristics, [OWN]: t.taquin.own };
  return including(
    Object.fromEntries(comparableHeuristics(state).map((name) => [name, names[name] ?? name])),
    heuristicOf(state),
  );
}

export const heuristicName = (figure: Taquin) =>
  new Map(heuristicChoices(figure)).get(heuristicOf(figure.state)) ?? "";

/** A row of a `.fields` grid. */
export function heuristicField(figure: Taquin) {
  return field(
    figure.t.taquin.settings.heuristic,
    heuristicChoices(figure),
    heuristicOf(figure.state),
    (heuristic) => figure.act({ heuristic }),
  );
}

/** `usual` is the notation in force here until one is chosen. */
export function notationSelect(figure: Taquin, usual: MoveNotation) {
  const t = figure.t.homework;
  const choices = NOTATIONS.map((name) => [name, t.notations[name]] as const);
  return select(t.notation, choices, figure.state.notation ?? usual, (notation) => figure.act({ notation }));
}

/** w × h, exactly as the core has it: a weight is a whole number of hundredths. */
export function weighted(h: number, weight: number): number {
  return (Math.round(weight * 100) * h) / 100;
}

/** A goal in the middle of a sentence. */
export function goalName({ taquin: t }: Texts, goal: string): string {
  return isCustom(goal)
    ? taquinTiles(goal).text
    : t.goals[goal as (typeof STANDARD_GOALS)[number]].toLowerCase();
}

/** What a solution is, and from where and to which goal it counts. */
export function pathText({ t: texts, state }: Taquin, path: Path): [string, string] {
  const t = texts.taquin;
  const { from, boards, bound } = path;
  const length = boards.length - 1;
  const scope =
    `${from > 0 ? t.countsFrom(from, from + length) : ""} ${t.goalIs(goalName(texts, state.goal))}`.trim();
  if (isOptimal(path))
    return [t.optimal(length, from > 0), `${scope} ${from > 0 ? "" : t.optimalNote}`.trim()];
  return [t.found(length, from > 0), `${scope} ${t.atLeast(bound)}`];
}

/** A small picture of a board. */
export function miniature({ t }: Host, grid: Grid, label = t.taquin.rows(rowsOf(grid))) {
  const tiles = grid.tiles.map((tile, cell) => {
    const { x, y } = placeOf(grid, cell);
    return svg`<rect class=${tile ? "tile" : "blank"} x=${x * 20} y=${y * 20} width="20" height="20" />
      <text x=${x * 20 + 10} y=${y * 20 + 14.5}>${tile || ""}</text>`;
  });
  const box = `-1 -1 ${grid.columns * 20 + 2} ${grid.rows * 20 + 2}`;
  return html`<svg class="miniature" role="img" aria-label=${label} viewBox=${box}>${tiles}</svg>`;
}

/** A board, with its goal beside it. */
export function withGoal(figure: Host, board: unknown, goal: string, tiles: Grid) {
  const t = figure.t.taquin;
  const name = isCustom(goal) ? t.settings.customGoal : t.goals[goal as (typeof STANDARD_GOALS)[number]];
  return html`<div class="fit">
    ${board}
    <div class="goal note">
      <span>${t.settings.goal}</span> ${miniature(figure, tiles, t.settings.goalPicture(rowsOf(tiles)))} <span class="unseen">${name}</span>
    </div>
  </div>`;
}
