// What graphs and grids add to the state of a search for a shortest path, and the jobs that search them.
import type { Route, RouteOptions, WatchedRoute } from "#core";
import { refusal } from "../../engine/errors.ts";
import type { Query } from "../../model/answers.ts";
import { choice, type Field, type Fields } from "../../model/fields.ts";
import type { SteppedSearch } from "../../model/stepper.ts";
import { ALGORITHMS, type PathState, pathFields } from "../../paths/model/state.ts";

/** How many nodes the search view records. The core records no more. */
export const RECORDED_NODES = 10_000;

export interface RouteState extends PathState {
  show: "map" | "tree";
}

const weight: Field<number> = {
  type: "number",
  initial: 1,
  read(text) {
    const hundredths = Number(text) * 100;
    if (hundredths >= 0 && hundredths <= 1000 && Math.abs(hundredths - Math.round(hundredths)) < 1e-6)
      return Number(text);
    throw refusal("The weight must be from 0 to 10, in steps of 0.01.", { reason: "bad-weight", limit: 10 });
  },
};

export const routeFields: Fields = {
  /** `a-star`, `uniform-cost`, `greedy`, `breadth-first`, `depth-first`, `iterative-deepening` or `ida-star`. */
  algorithm: choice(ALGORITHMS, "a-star"),
  /** The w of f = g + w × h in A* and IDA*, from 0 to 10 in steps of 0.01. */
  weight,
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

/** Uses an object of the core, and then frees its memory. */
export function using<Owned extends { free(): void }, Result>(
  owned: Owned,
  use: (owned: Owned) => Result,
): Result {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}
