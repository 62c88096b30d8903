// The state of <minorant-grid>, and the changes that the reader makes to its map.
import { type GridHeuristic, gridScenarios, type Scenario } from "#core";
import type { Notation } from "../../model/editor.ts";
import type { Change } from "../../model/state.ts";
import type { Algorithm, Conventions } from "../../paths/model/state.ts";
import type { RouteState } from "../../routes/model/state.ts";
import {
  type Cell,
  checkEnds,
  type Ends,
  endsOf,
  isSame,
  OPEN,
  readMap,
  symbolAt,
  WALL,
  withEnds,
  withSymbol,
} from "./map.ts";

/** What each brush paints, and the brushes that move an end instead. */
export const PAINTS = { wall: WALL, costly: "5", erase: OPEN };
export const ENDS = ["start", "goal"] as const;
export type Brush = keyof typeof PAINTS | (typeof ENDS)[number];

/** `start` holds the map. */
export interface GridState extends RouteState, Conventions {
  ends: Ends;
  neighbours: 4 | 8;
  cutCorners: boolean;
  heuristic: GridHeuristic | null;
  versus: Algorithm;
  versusHeuristic: GridHeuristic | null;
  versusWeight: number;
  brush: Brush;
  /** Those of the .scen file that was opened for this map. */
  scenarios: readonly Scenario[];
}

/** The step to another map, or to other ends. Throws if an end is off the map or on a wall. */
export function setMap(map: string, ends = endsOf(map)): Change<GridState> {
  checkEnds(map, ends);
  return { start: withEnds(map, ends), ends, as: "step" };
}

/** Paints these cells, apart from the ends. */
export function paint({ start, ends }: GridState, cells: readonly Cell[], symbol: string): Change<GridState> {
  const free = cells.filter((cell) => !ends.some((end) => isSame(end, cell)));
  return setMap(
    free.reduce((map, cell) => withSymbol(map, cell, symbol), start),
    ends,
  );
}

/** Moves the start (0) or the goal (1) to the last of these cells that is neither a wall nor the other end. */
export function moveEnd({ start, ends }: GridState, end: number, cells: readonly Cell[]): Change<GridState> {
  const cell = cells.findLast((cell) => symbolAt(start, cell) !== WALL && !isSame(cell, ends[1 - end]));
  return cell ? setMap(start, end === 0 ? [cell, ends[1]] : [ends[0], cell]) : {};
}

export const isScenarios = (text: string) => /^\s*(version\b|\d+\s+\S+\.map\s)/.test(text);

/** The editor also takes a .scen file. That holds no map, so it is passed on to `load` as it is. */
export const notation: Notation = {
  read: (text) => (isScenarios(text) && gridScenarios(text).length > 0 ? text : readMap(text)),
  write: (map) => map.replaceAll("/", "\n"),
};

export function load(state: GridState, position: string): Change<GridState> {
  if (!isScenarios(position)) return setMap(position);
  const scenarios = gridScenarios(position);
  for (const { start, goal } of scenarios) checkEnds(state.start, [start, goal]);
  return { ...showScenario(state, scenarios[0] as Scenario), scenarios };
}

/** The published costs are for eight neighbours and no corner cut. */
export function showScenario(state: GridState, { start, goal }: Scenario): Change<GridState> {
  return { ...setMap(state.start, [start, goal]), neighbours: 8, cutCorners: false };
}

/** The index of the scenario that is on show, or -1. */
export function scenarioOf({ scenarios, ends, neighbours, cutCorners }: GridState): number {
  if (neighbours === 4 || cutCorners) return -1;
  return scenarios.findIndex(({ start, goal }) => isSame(start, ends[0]) && isSame(goal, ends[1]));
}
