// The two exercises on a seeded graph, and how the reader's answer stands.
import { type GraphExerciseKind, graphCheckTrace, graphExercise, graphNames } from "#core";
import { memo } from "../../model/memo.ts";
import type { GraphState } from "./graph.ts";

export const EXERCISES = ["order", "too-high"] as const;
export const USUAL_SEED = 1;

const graphFor = memo((kind: GraphExerciseKind, seed: number) => graphExercise(kind, seed), 4);

/** Throws if the answer names a node that the graph does not have. */
export function exerciseOf({ exercise, seed, answer }: GraphState) {
  const kind = exercise ?? "order";
  const text = graphFor(kind, seed ?? USUAL_SEED);
  return { kind, text, clicked: graphNames(text, answer) };
}

/** The mark of the nodes clicked so far, as A*'s order of expansion. */
export const markOrder = (text: string, clicked: string[]) => graphCheckTrace(text, clicked.join("\n"), {});
