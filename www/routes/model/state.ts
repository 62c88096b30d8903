// What graphs and grids add to the state of a search for a shortest path, and the jobs that search them.
import type { Route, RouteOptions, WatchedRoute } from "#core";
import type { Query } from "../../model/answers.ts";
import { choice, type Fields } from "../../model/fields.ts";
import type { SteppedSearch } from "../../model/stepper.ts";
import { ALGORITHMS, type PathState, pathFields } from "../../paths/model/state.ts";

export interface RouteState extends PathState {
  show: "map" | "tree";
}

export const routeFields: Fields = {
  /** `a-star`, `uniform-cost`, `greedy`, `breadth-first`, `depth-first`, `iterative-deepening` or `ida-star`. */
  algorithm: choice(ALGORITHMS, "a-star"),
  /** Whether the search view shows the search on the `map`, or as its `tree`. */
  show: choice(["map", "tree"], "map"),
  ...pathFields,
};

/** The options that a graph and a grid take in the same way. */
export function routeOptionsOf({ algorithm, weight, depthLimit }: RouteState): RouteOptions {
  return { algorithm, weight, depthLimit: depthLimit ?? undefined };
}

export type RouteJob = "GraphSearch" | "GridSearch";
export type AnyRoute = Route<unknown>;

/** `text` is the graph or the map, and `options` are those of its job. */
export function steppedRoute<Kind extends RouteJob>(
  kind: Kind,
  text: string,
  options: object,
): SteppedSearch<Kind> {
  const query = (purpose: string, detail: string) =>
    ({ purpose, kind, args: [text, options, detail] }) as Query<Kind>;
  const routeOf = (report: unknown) => report as WatchedRoute<unknown>;
  return {
    opening: query("steps", "steps"),
    // The core's own budget is finite, so it serves for a link too.
    whole: () => query("end", "counts"),
    lastStep: (report) => (routeOf(report).recording?.steps.length ?? 1) - 1,
    isPartial: (report) => routeOf(report).search.stoppedBy === "nodes",
  };
}
