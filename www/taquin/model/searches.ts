// Builds the queries (see model/answers.ts) of the search view, the Admissibility panel and the Compare
// panel.

import type { Asker, Query } from "../../model/answers.ts";
import { comparisonOf, type PlannedRun } from "../../model/comparison.ts";
import type { SteppedSearch } from "../../model/stepper.ts";
import { followed } from "../../paths/model/own.ts";
import { RECORDED_NODES, TRACED, usesH, withTies } from "../../paths/model/state.ts";
import { boardOf, conventionsOf, goalOn3x3, type TaquinState } from "./game.ts";
import { type Choice, heuristicOf, heuristicOptionsOf, OWN } from "./heuristic.ts";
import { DEFAULT_MAX_NODES } from "./solver.ts";

export const COMPARED = {
  algorithms: [
    "breadth-first",
    "depth-first",
    "iterative-deepening",
    "uniform-cost",
    "greedy",
    "a-star",
    "ida-star",
  ],
  heuristics: ["misplaced", "manhattan", "linear-conflict", "pattern-database"],
  budgets: [1e4, 1e5, 1e6, 1e7, 1e8],
} as const;

/** Only these searches run on the worker that holds the tables, so it can be ended if A* needs the memory. */
const readsTables = (heuristic: unknown) => heuristic === "pattern-database";

/** The board, options and query fields that all the jobs of the search view share. */
function searchViewJob(state: TaquinState, purpose: string) {
  const { goal, algorithm, weight } = state;
  const { heuristic, program } = heuristicOptionsOf(state);
  const options = { goal, heuristic, algorithm, weight, maxNodes: RECORDED_NODES, ...conventionsOf(state) };
  return { board: boardOf(state), options, query: { purpose, tables: readsTables(heuristic), program } };
}

export function steppedSearchOf(state: TaquinState): SteppedSearch<"TaquinTrace"> {
  const { board, options, query } = searchViewJob(state, "steps");
  const counted = (press: number) => ({
    ...options,
    counted: true,
    maxNodes: press ? undefined : DEFAULT_MAX_NODES,
  });
  return {
    opening: { ...query, kind: "TaquinTrace", args: [board, options] },
    whole: (press) => ({ ...query, purpose: "end", kind: "TaquinTrace", args: [board, counted(press)] }),
    lastStep: ({ recording }) => (recording?.steps.length ?? 1) - 1,
    isPartial: ({ search }) => search.status === "stopped" && search.stoppedBy !== "depth",
  };
}

export function tableQuery(state: TaquinState): Query<"TaquinTable"> {
  const { board, options, query } = searchViewJob(state, "table");
  return { ...query, kind: "TaquinTable", args: [board, options] };
}

export function traceCheckQuery(state: TaquinState): Query<"TaquinTraceCheck"> {
  const { board, options, query } = searchViewJob(state, TRACED);
  return {
    ...query,
    showsOwnError: true,
    kind: "TaquinTraceCheck",
    args: [state.trace, board, withTies(state, options)],
  };
}

/** The sandbox runs one program, so the reader's search is given a built-in h, even if their own is selected. */
export function ownRunOf(state: TaquinState, asker: Asker) {
  const { goal, moveOrder, ownAlgorithm: algorithm } = state;
  const options = { goal, moveOrder, algorithm, heuristic: heuristicOptionsOf(state).heuristic };
  return followed(state, asker, { kind: "TaquinOwnSearch", args: [boardOf(state), options] });
}

/** The census compares h with the true distance on every solvable 3x3 board. */
export function censusOf(state: TaquinState, asker: Asker) {
  const { heuristic, program } = heuristicOptionsOf(state);
  const options = { goal: goalOn3x3(state), heuristic, weight: state.weight };
  return asker.ask({ purpose: "census", kind: "TaquinCensus", args: [options], tables: true, program });
}

export interface Method {
  algorithm: (typeof COMPARED.algorithms)[number];
  heuristic: Choice;
  weight: number;
}

/** The heuristics that can be compared. */
export const comparableHeuristics = (state: TaquinState) =>
  ([...COMPARED.heuristics, OWN] as const).filter(
    (heuristic) => heuristicOf({ ...state, heuristic }) === heuristic,
  );

/** The rows of the comparison: each ticked algorithm, with each ticked heuristic if it uses one. */
export function methodsOf(state: TaquinState): Method[] {
  const { compare, weight } = state;
  const ticked = (name: string) => compare.includes(name);
  return COMPARED.algorithms.filter(ticked).flatMap((algorithm): Method[] => {
    if (!usesH(algorithm)) return [{ algorithm, heuristic: "none", weight: 1 }];
    return comparableHeuristics(state)
      .filter(ticked)
      .map((heuristic) => ({ algorithm, heuristic, weight: algorithm === "greedy" ? 1 : weight }));
  });
}

export function compared(state: TaquinState, asker: Asker) {
  const methods = methodsOf(state);
  return comparisonOf<"TaquinSolve", Method & PlannedRun<"TaquinSolve">>(state, asker, ({ length }) => {
    const method = methods[length];
    const run = (maxNodes: number): PlannedRun<"TaquinSolve">["query"] => {
      const { heuristic, program } = heuristicOptionsOf(state, method?.heuristic);
      return {
        kind: "TaquinSolve",
        args: [boardOf(state), { ...method, heuristic, goal: state.goal, maxNodes, ...conventionsOf(state) }],
        program,
        tables: readsTables(heuristic),
      };
    };
    // The warm-up has a budget of 0 nodes, so it only starts the worker and builds the tables.
    return method && { ...method, warmUp: run(0), query: run(state.compareNodes) };
  });
}
