import { TaquinAudit, TaquinFileAudit } from "#core";
import { finish } from "../../www/engine/job.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import type { GoalOptions, Heuristic, HeuristicFunction } from "./taquin-search.ts";

export interface AuditOptions extends GoalOptions {
  /** "3x3" by default. A size with more cells is only sampled. */
  size?: string;
}

export interface Witness {
  board: string;
  h: number;
  distance: number;
}

/** A sample can refute a property but not prove it, and leaves it null. */
export interface Audit {
  /** How many boards were judged. */
  boards: number;
  admissible: boolean | null;
  /** Whether no move changes h by more than 1. */
  consistent: boolean | null;
  zeroAtGoal: boolean | null;
  /** On how many boards h is over the distance, and the one of them that is nearest to the goal. */
  overestimates: number;
  counterexample: Witness | null;
  /** Two boards one move apart, where the first one's h is over the second's by more than 1. */
  inconsistency: [Witness, Witness] | null;
  /** The built-in heuristics that are nowhere above h, and those that are nowhere below it. Empty for a sample. */
  dominates: Heuristic[];
  dominatedBy: Heuristic[];
  /** The mean of h, and the nodes that A* generates on a fixed set of boards. Null for a sample. */
  score: {
    mean: number;
    manhattanMean: number;
    boards: number;
    nodes: number | null;
    manhattanNodes: number | null;
  } | null;
}

/** Judges a heuristic against the true distance of every solvable board. `csv` holds its values, as `board,h` rows. */
export function audit(
  heuristic: Heuristic | HeuristicFunction | { csv: string },
  options: AuditOptions = {},
): Audit {
  requireInit();
  checkOptions(options, ["goal", "size"]);
  const report =
    typeof heuristic === "object" && typeof heuristic?.csv === "string"
      ? finish(
          new TaquinFileAudit(
            new TextEncoder().encode(heuristic.csv).buffer,
            String(options.goal ?? "blank-last"),
          ),
        )
      : // Left out, it would be taken for Manhattan distance.
        finish(new TaquinAudit({ ...options, heuristic: (heuristic ?? String(heuristic)) as Heuristic }));
  const { complete: _, solution: __, ...result } = report as NonNullable<typeof report>;
  return result;
}
