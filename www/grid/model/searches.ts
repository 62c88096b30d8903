// The searches of a map.

import { type GridCell, type GridOptions, GridSearch, gridAudit, type WatchedRoute } from "#core";
import { finish } from "../../engine/job.ts";
import type { Asker } from "../../model/answers.ts";
import { memo } from "../../model/memo.ts";
import { followed } from "../../paths/model/own.ts";
import { deepens } from "../../paths/model/state.ts";
import { routeOptionsOf, steppedRoute } from "../../routes/model/state.ts";
import type { GridState } from "./state.ts";

export const HEURISTICS = ["manhattan", "octile", "euclidean", "chebyshev", "none"] as const;

/** A map whose text is no longer than this is searched on the page's own thread, so that it can follow a drag. */
const SMALL_MAP = 10_000;

export type Searched = WatchedRoute<GridCell>;

/** The heuristic in force, and whether it is admissible for the moves. */
export const auditOf = ({ heuristic, neighbours }: Pick<GridState, "heuristic" | "neighbours">) =>
  gridAudit({ heuristic: heuristic ?? undefined, neighbours });

/** The ends and the moves. With no other option, they give A* and its best admissible h. */
export function movesOf({ ends: [start, goal], neighbours, cutCorners }: GridState): GridOptions {
  return { start, goal, neighbours, cutCorners };
}

export function optionsOf(state: GridState): GridOptions {
  const { heuristic, ties, duplicates, goalTest } = state;
  return {
    ...movesOf(state),
    ...routeOptionsOf(state),
    heuristic: heuristic ?? undefined,
    ties,
    duplicates,
    goalTest,
  };
}

export const steppedSearchOf = (state: GridState) =>
  steppedRoute("GridSearch", state.start, optionsOf(state));

export function ownRunOf(state: GridState, asker: Asker) {
  const options = {
    ...movesOf(state),
    heuristic: state.heuristic ?? undefined,
    algorithm: state.ownAlgorithm,
  };
  return followed(state, asker, { kind: "GridOwnSearch", args: [state.start, options] });
}

const searchNow = memo(
  (...args: ConstructorParameters<typeof GridSearch>) => finish(new GridSearch(...args)),
  16,
);

/** A whole search, or undefined while a worker is at it. */
export function searched(
  asker: Asker,
  map: string,
  options: GridOptions,
  detail: "counts" | "order",
): Searched | undefined {
  // A search that forgets where it has been can take long even on a small map.
  const forgets =
    deepens(options.algorithm ?? "a-star") || ["path", "keep"].includes(options.duplicates ?? "");
  const report =
    map.length <= SMALL_MAP && !forgets
      ? searchNow(map, options, detail)
      : asker.ask({ purpose: "map", kind: "GridSearch", args: [map, options, detail] }).report;
  return report ?? undefined;
}

export const cheapestPath = (asker: Asker, state: GridState) =>
  searched(asker, state.start, movesOf(state), "counts")?.search.path;
