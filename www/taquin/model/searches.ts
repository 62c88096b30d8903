// The searches that the panels ask for.
import type { Asker, Query } from "../../model/answers.ts";
import { comparisonOf, type Entrant } from "../../model/comparison.ts";
import type { Traced } from "../../model/stepper.ts";
import { TRACED, usesH } from "../../paths/model/state.ts";
import { boardOf, conventionsOf, goalOn3x3, type TaquinState } from "./game.ts";
import { type Choice, guideOf, heuristicOf, OWN } from "./heuristic.ts";
import { UNASKED_NODES } from "./solver.ts";

/** The search view steps through so many nodes. */
const RECORDED_NODES = 3000;

export const COMPARED = {
  algorithms: ["breadth-first", "depth-first", "greedy", "a-star", "ida-star"],
  heuristics: ["misplaced", "manhattan", "linear-conflict", "pattern-database"],
  budgets: [1e4, 1e5, 1e6, 1e7, 1e8],
} as const;

/** Other searches keep off the thread with the tables, which can then be ended if A* needs its memory. */
const readsTables = (heuristic: unknown) => heuristic === "pattern-database";

/** What every job of the search view is given. */
function watched(state: TaquinState, purpose: string) {
  const { goal, algorithm, weight } = state;
  const { heuristic, program } = guideOf(state);
  const options = { goal, heuristic, algorithm, weight, maxNodes: RECORDED_NODES, ...conventionsOf(state) };
  return { board: boardOf(state), options, query: { purpose, tables: readsTables(heuristic), program } };
}

export function tracedOf(state: TaquinState): Traced<"TaquinTrace"> {
  const { board, options, query } = watched(state, "steps");
  const counted = (press: number) => ({
    ...options,
    counted: true,
    maxNodes: press ? undefined : UNASKED_NODES,
  });
  return {
    opening: { ...query, kind: "TaquinTrace", args: [board, options] },
    whole: (press) => ({ ...query, purpose: "end", kind: "TaquinTrace", args: [board, counted(press)] }),
    lastStep: ({ recording }) => (recording?.steps.length ?? 1) - 1,
    isPartial: ({ search }) => search.status === "stopped",
  };
}

export function tableQuery(state: TaquinState): Query<"TaquinTable"> {
  const { board, options, query } = watched(state, "table");
  return { ...query, kind: "TaquinTable", args: [board, options] };
}

export function traceCheckQuery(state: TaquinState): Query<"TaquinTraceCheck"> {
  const { board, options, query } = watched(state, TRACED);
  return { ...query, handled: true, kind: "TaquinTraceCheck", args: [state.trace, board, options] };
}

export function censusOf(state: TaquinState, asker: Asker) {
  const { heuristic, program } = guideOf(state);
  const options = { goal: goalOn3x3(state), heuristic, weight: state.weight };
  return asker.ask({ purpose: "census", kind: "TaquinCensus", args: [options], tables: true, program });
}

export interface Method {
  algorithm: (typeof COMPARED.algorithms)[number];
  heuristic: Choice;
  weight: number;
}

/** The heuristics that can be compared. */
export const entrantsOf = (state: TaquinState) =>
  ([...COMPARED.heuristics, OWN] as const).filter(
    (heuristic) => heuristicOf({ ...state, heuristic }) === heuristic,
  );

export function methodsOf(state: TaquinState): Method[] {
  const { compare, weight } = state;
  const ticked = (name: string) => compare.includes(name);
  return COMPARED.algorithms.filter(ticked).flatMap((algorithm): Method[] => {
    if (!usesH(algorithm)) return [{ algorithm, heuristic: "none", weight: 1 }];
    return entrantsOf(state)
      .filter(ticked)
      .map((heuristic) => ({ algorithm, heuristic, weight: algorithm === "greedy" ? 1 : weight }));
  });
}

export function compared(state: TaquinState, asker: Asker) {
  const methods = methodsOf(state);
  return comparisonOf<"TaquinSolve", Method & Entrant<"TaquinSolve">>(state, asker, ({ length }) => {
    const method = methods[length];
    const run = (maxNodes: number): Entrant<"TaquinSolve">["query"] => {
      const { heuristic, program } = guideOf(state, method?.heuristic);
      return {
        kind: "TaquinSolve",
        args: [boardOf(state), { ...method, heuristic, goal: state.goal, maxNodes, ...conventionsOf(state) }],
        program,
        tables: readsTables(heuristic),
      };
    };
    // A run of no nodes builds the tables and wakes the worker.
    return method && { ...method, warmUp: run(0), query: run(state.compareNodes) };
  });
}
