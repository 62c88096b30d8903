// The `grid` namespace of the API: game maps, with walls and costly ground.
import type * as core from "#core";
import { GridMap, gridAudit, gridScenarios, gridShuffle, randomSeed } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { using } from "../../www/engine/job.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import type * as route from "./route.ts";
import { routeOptions, toTrace } from "./route-results.ts";
import { toTraceCheck } from "./trace.ts";

export type { Scenario } from "#core";
export type { Check } from "./route.ts";

export type Cell = core.GridCell;

/** A map that has been read. It stands for cells that the core holds, so a copy of it is not a map. */
export interface ReadMap {
  readonly width: number;
  readonly height: number;
  readonly start: Readonly<Cell> | null;
  readonly goal: Readonly<Cell> | null;
}

/** Text such as "S..#/.#../...G", an array of rows, or what `read` returned. */
export type Grid = string | readonly (string | readonly (string | number)[])[] | ReadMap;
export interface MoveOptions extends core.MoveOptions {}
export type TraceOptions = Omit<core.GridOptions, "maxSeconds">;
export type AuditOptions = Pick<core.GridOptions, "heuristic" | "neighbours" | "cutCorners">;
export type TraceRow = route.TraceRow<Cell>;
export type TraceCheck = route.TraceCheck<Cell>;

export interface SolveOptions extends core.GridOptions {
  /** Adds `order` to the result. */
  order?: boolean | undefined;
}

export interface Solution extends route.Solution<Cell> {
  /** The cells as they were expanded, so without the goal that ends the search. */
  order?: Cell[];
}

export interface Audit extends core.GridAudit {
  consistent: boolean;
}

export interface ShuffleOptions {
  /** Columns x rows: "32x20" by default. */
  size?: string;
  /** A seed gives the same map on every platform. Random by default. */
  seed?: number;
}

const MOVES = ["neighbours", "cutCorners"] as const;
const TRACE_OPTIONS = [...routeOptions, ...MOVES, "heuristic"] as const;

/** When a key is collected so is its value, and the core's bindings then free the cells. */
const held = new WeakMap<object, GridMap>();

function textOf(map: Grid): string {
  if (typeof map === "string") return map;
  if (!Array.isArray(map))
    throw refusal("The map must be text, an array of rows, or the very value that grid.read returned.", {
      reason: "not-a-map",
    });
  const rows = Array.from(map, (row: unknown, y) => {
    if (typeof row === "string") return row;
    const cells = Array.isArray(row) ? Array.from(row, String) : undefined;
    // Joined to its neighbours, a cell such as 10 would be read as two.
    if (cells?.every((cell) => cell.length === 1)) return cells.join("").replaceAll(" ", ".");
    throw refusal(
      `Row ${y + 1} of the map must be text, or an array of cells that are one character or digit each.`,
      { reason: "not-a-map" },
    );
  });
  return rows.join("\n");
}

/** Checks a call, and works on its map, which is read unless it already has been. */
function withMap<Options extends object, Result>(
  map: Grid,
  options: Options,
  known: readonly (keyof Options & string)[],
  work: (map: GridMap) => Result,
): Result {
  requireInit();
  checkOptions(options, known);
  const ready = held.get(map as object);
  return ready ? work(ready) : using(new GridMap(textOf(map)), work);
}

const cellsText = (cells: string | readonly Readonly<Cell>[]) =>
  Array.isArray(cells) ? cells.join(" ") : (cells as string);

/** A recording names a cell as in "(3,0)". */
const cellOf = (name: string) => name.slice(1, -1).split(",").map(Number) as Cell;

/** Reads a map once, for any number of searches. */
export function read(map: Grid): ReadMap {
  requireInit();
  if (held.has(map as object)) return map as ReadMap;
  const cells = new GridMap(textOf(map));
  const { width, height, start, goal } = cells.view();
  const value = Object.freeze({ width, height, start: Object.freeze(start), goal: Object.freeze(goal) });
  held.set(value, cells);
  return value;
}

/** Searches a map, by A* unless another algorithm is named. */
export function solve(map: Grid, options: SolveOptions = {}): Solution {
  const known = [...TRACE_OPTIONS, "maxSeconds", "order"] as const;
  const { order, ...solution } = withMap(map, options, known, (cells) => cells.solve(options));
  return options.order ? { ...solution, order } : solution;
}

/** Judges a heuristic against the moves. The verdict is about every map, so it takes none. */
export function audit(options: AuditOptions = {}): Audit {
  requireInit();
  checkOptions(options, ["heuristic", ...MOVES]);
  const verdict = gridAudit(options);
  return { ...verdict, consistent: verdict.admissible };
}

/** Marks a path, such as "(0, 0) (1, 0)" or [[0, 0], [1, 0]]. */
export function check(
  map: Grid,
  path: string | readonly Readonly<Cell>[],
  options: MoveOptions = {},
): route.Check {
  return withMap(map, options, ["start", "goal", ...MOVES], (cells) => cells.check(cellsText(path), options));
}

/** The search, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export function trace(map: Grid, options: TraceOptions = {}): TraceRow[] {
  return toTrace(
    withMap(map, options, TRACE_OPTIONS, (cells) => cells.record(options)),
    cellOf,
  );
}

/** Sets the cells that a student expanded, in order, against the search's. */
export function checkTrace(
  map: Grid,
  expanded: string | readonly Readonly<Cell>[],
  options: core.WithAnyTies<TraceOptions> = {},
): TraceCheck {
  const report = withMap(map, options, TRACE_OPTIONS, (cells) =>
    cells.checkTrace(cellsText(expanded), options),
  );
  return toTraceCheck(report, cellOf);
}

/** A map with walls, costly ground and a path from its start to its goal, as text. */
export function shuffle(options: ShuffleOptions = {}): string {
  requireInit();
  checkOptions(options, ["size", "seed"]);
  return gridShuffle(String(options.size ?? "32x20"), options.seed ?? randomSeed());
}

/** The questions in the text of one of Moving AI's .scen files, with their published answers. */
export function scenarios(text: string): core.Scenario[] {
  requireInit();
  return gridScenarios(text);
}
