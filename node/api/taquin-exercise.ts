// The exercises of the page, for a lecturer who wants them on paper.
import { taquinExercise } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import type { GoalOptions } from "./taquin-search.ts";
import type { TraceNode } from "./taquin-trace.ts";

/** An exercise is done by hand, so these are its only heuristics. */
const BY_HAND = ["misplaced", "manhattan", "linear-conflict"];

export interface ExerciseOptions extends GoalOptions {
  kind?: "estimate" | "a-star" | "ida-star" | "solve";
  /** 1 by default. */
  seed?: number;
  heuristic?: "misplaced" | "manhattan" | "linear-conflict";
  weight?: number;
}

export interface Exercise {
  kind: "estimate" | "a-star" | "ida-star" | "solve";
  board: string;
  /** h; the place in `open` of the node that A* expands next, from 1; IDA*'s second bound; or a shortest length. */
  answer: number;
  /** For "a-star": how many nodes have been expanded, and the open list, oldest first. */
  expanded?: number;
  open?: Omit<TraceNode, "node">[];
  /** For "solve": one shortest solution, as the blank's directions. */
  directions?: string;
}

/** The exercise that the page shows for the same attributes, with its answer. */
export function exercise(options: ExerciseOptions = {}): Exercise {
  requireInit();
  checkOptions(options, ["kind", "seed", "goal", "heuristic", "weight"]);
  if (!BY_HAND.includes(options.heuristic ?? "manhattan"))
    throw refusal(`The heuristic of an exercise must be one of ${BY_HAND.join(", ")}.`, {
      reason: "not-by-hand",
    });
  const found = taquinExercise({ ...options, seed: Number(options.seed ?? 1) });
  // The page also shows how IDA*'s answer is worked out, in fields that are free to change.
  return found.kind === "ida-star" ? { kind: found.kind, board: found.board, answer: found.answer } : found;
}
