// The exercise: a seeded map, on which the reader draws a cheapest path.
import { GridMap, GridSearch, gridNames, gridShuffle } from "#core";
import { finish, using } from "../../engine/job.ts";
import { memo } from "../../model/memo.ts";
import type { Change } from "../../model/state.ts";
import { type Cell, cellsIn, endsOf, isSame, lineOf, OPEN } from "./map.ts";
import { movesOf } from "./searches.ts";
import type { GridState } from "./state.ts";

export const USUAL_SEED = 1;
/** The name, in `asked`, of the request to see a cheapest path. */
export const REVEALED = "verdict";

const CANDIDATES = 16;

/** How much more a cheapest path costs than it would on open ground. */
function detourOf(map: string): number {
  const costOn = (text: string) => finish(new GridSearch(text, {}, "counts"))?.search.cost ?? 0;
  return costOn(map) - costOn(map.replace(/[#\d]/g, OPEN));
}

/** On many random maps nothing is in the way. So a seed stands for several, and gives the one with the longest detour. */
const mapOf = memo((seed: number) => {
  const first = (seed % 2 ** 48) * CANDIDATES;
  const maps = Array.from({ length: CANDIDATES }, (_, i) => gridShuffle("15x9", first + i));
  return maps.reduce((best, map) => (detourOf(map) > detourOf(best) ? map : best));
});

/** The state with the exercise's map in place of the reader's. */
export function exerciseOf(state: GridState): GridState {
  const start = mapOf(state.seed ?? USUAL_SEED);
  return { ...state, start, ends: endsOf(start) };
}

/** The path that has been drawn. Throws if `answer` is not a list of cells. */
export function pathOf({ answer, ends }: GridState): Cell[] {
  return answer ? cellsIn(gridNames(answer).join()) : [ends[0]];
}

export const mark = (exercise: GridState, path: readonly Cell[]) =>
  using(new GridMap(exercise.start), (map) => map.check(path.join(" "), movesOf(exercise)));

/** Cuts the path back to a cell that is on it. Otherwise draws it on towards that cell, as far as the moves are legal. */
export function drawTo(exercise: GridState, cell: Cell): Change {
  let path = pathOf(exercise);
  const placeOf = (cell: Cell) => path.findIndex((each) => isSame(each, cell));
  const line = placeOf(cell) >= 0 ? [cell] : lineOf(path.at(-1) ?? cell, cell, exercise.neighbours === 8);
  for (const next of line) {
    if (placeOf(next) >= 0) path = path.slice(0, placeOf(next) + 1);
    else if (isSame(path.at(-1), exercise.ends[1]) || mark(exercise, [...path, next]).verdict === "illegal")
      break;
    else path.push(next);
  }
  return { answer: path.length > 1 ? path.join(" ") : "", as: "step" };
}
