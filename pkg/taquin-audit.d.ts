import type { GoalOptions, Heuristic, HeuristicFunction } from "./taquin-search.js";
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
export declare function audit(heuristic: Heuristic | HeuristicFunction | {
    csv: string;
}, options?: AuditOptions): Audit;
