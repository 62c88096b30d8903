import type * as core from "./core.js";
import type { GoalOptions, Heuristic, HeuristicFunction } from "./taquin-search.js";
export interface AuditOptions extends GoalOptions {
    /** "3x3" by default. A size with more cells is only sampled. */
    size?: string;
}
export type { Witness } from "./core.js";
declare const AUDIT_FIELDS: readonly ["boards", "admissible", "consistent", "zeroAtGoal", "overestimates", "counterexample", "inconsistency", "dominates", "dominatedBy", "score"];
/** A sample can refute a property but not prove it, and leaves it null. */
export interface Audit extends Pick<core.Audit, (typeof AUDIT_FIELDS)[number]> {
}
/** Judges a heuristic against the true distance of every solvable board. `csv` holds its values, as `board,h` rows. */
export declare function audit(heuristic: Heuristic | HeuristicFunction | {
    csv: string;
}, options?: AuditOptions): Audit;
