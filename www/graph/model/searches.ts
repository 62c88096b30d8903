// The searches, the walks and the audit of a graph.
import { type GraphOptions, graphAudit, graphCheck, graphConventions, graphNames } from "#core";
import { refusal } from "../../engine/errors.ts";
import type { Asker } from "../../model/answers.ts";
import { comparisonOf, type PlannedRun } from "../../model/comparison.ts";
import { memo } from "../../model/memo.ts";
import type { Change } from "../../model/state.ts";
import type { Algorithm } from "../../paths/model/state.ts";
import { routeOptionsOf, steppedRoute } from "../../routes/model/state.ts";
import { type GraphState, graphOf, nameAt, written } from "./graph.ts";

export const SOLVE = "solve";
export const COMPARED: Algorithm[] = [
  "breadth-first",
  "depth-first",
  "iterative-deepening",
  "uniform-cost",
  "greedy",
  "a-star",
  "ida-star",
];
export const COMPARED_NODES = 100_000;

/** Whether the graph has what a search needs. */
export function hasEnds({ start: text }: GraphState): boolean {
  const { start, goals } = graphOf(text);
  return start !== null && goals.length > 0;
}

export function optionsOf(state: GraphState): GraphOptions {
  const { preset, ties, duplicates, goalTest, successors } = state;
  // The core takes null, like undefined, for an option that is not given.
  return {
    ...routeOptionsOf(state),
    ...({ preset, ties, duplicates, goalTest, successors } as GraphOptions),
  };
}

/** The conventions in force, whether they are given or come from the preset. */
export function conventionsOf(state: GraphState) {
  const [ties, duplicates, goalTest, successors] = graphConventions(optionsOf(state));
  return { ties, duplicates, goalTest, successors };
}

export const steppedSearchOf = (state: GraphState) =>
  steppedRoute("GraphSearch", state.start, optionsOf(state));
export const auditOf = memo((text: string) => graphAudit(text), 8);

export function causeOf(state: GraphState, asker: Asker) {
  const options = { ...optionsOf(state), maxNodes: COMPARED_NODES };
  return asker.ask({ purpose: "cause", kind: "GraphCause", args: [state.start, options] }).report;
}

/** Solve uses uniform-cost search, so that its path is a cheapest one whatever h is. */
export function solutionOf(state: GraphState, asker: Asker) {
  const press = state.asked[SOLVE];
  const args: [string, GraphOptions, "counts"] = [state.start, { algorithm: "uniform-cost" }, "counts"];
  return press === undefined
    ? undefined
    : asker.ask({ purpose: "search", kind: "GraphSearch", args, press }).report?.search;
}

/** What the figure's algorithm finds, within the budget of a comparison. */
export function routeQuery(state: GraphState) {
  const options = { ...optionsOf(state), maxNodes: COMPARED_NODES };
  return {
    kind: "GraphSearch" as const,
    args: [state.start, options, "counts"] as [string, GraphOptions, "counts"],
  };
}

export function compared(state: GraphState, asker: Asker) {
  return comparisonOf<"GraphSearch", { algorithm: Algorithm } & PlannedRun<"GraphSearch">>(
    state,
    asker,
    ({ length }) => {
      const algorithm = COMPARED[length];
      return algorithm && { algorithm, query: routeQuery({ ...state, algorithm }) };
    },
  );
}

/** The reader's walk, from the start. Throws if its text names a node that the graph does not have. */
export function walkOf({ start: text, path }: GraphState): string[] {
  const graph = graphOf(text);
  return path.trim() ? graphNames(text, path) : [nameAt(graph, graph.start) as string];
}

export const checkOf = (text: string, walk: readonly string[]) => graphCheck(text, written(walk));

/** Goes on to a node or, if the walk has been there, back to it. Throws if no edge leads there. */
export function walkTo(state: GraphState, walk: readonly string[], to: string): Change<GraphState> {
  const longer = walk.includes(to) ? walk.slice(0, walk.indexOf(to) + 1) : [...walk, to];
  const from = walk.at(-1);
  if (checkOf(state.start, longer).verdict === "illegal")
    throw refusal(`No edge leads from ${from} to ${to}.`, { reason: "no-edge", from, to });
  return { path: longer.length > 1 ? written(longer) : "", asked: {}, as: "step" };
}
