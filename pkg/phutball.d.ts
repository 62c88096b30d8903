import { type MoveCheck } from "./core.js";
import type { Exercise, ExerciseOptions } from "./threats.js";
import { type SearchResult, type SearchOptions as ThreatOptions } from "./threats.js";
export * from "./phutball-rules.js";
export type { Exercise, ExerciseOptions, ProofNode, SearchResult, Trial, Verdict } from "./threats.js";
export interface SearchOptions extends ThreatOptions {
    /** With "path" the attacker only jumps or places in the path set: it can miss a win, and never invents one. */
    moves?: "all" | "path" | MoveSelection;
}
/** The moves, among the legal ones, that the attacker tries at an order. Like "path", it can only miss a win. */
export type MoveSelection = (position: string, order: number, legal: string[]) => Iterable<string>;
export interface PhutballResult extends SearchResult {
    /** The attacker's moves that were searched. A "no-win" holds among those only. */
    among: "all" | "path" | "function";
}
/** Searches for a win by the side to move. It blocks until the search ends or `maxNodes` is spent. */
export declare function search(position: string, options?: SearchOptions): PhutballResult;
export interface Check extends MoveCheck {
}
/** Marks a student's first move. Without `limits`, only threats of order 1 are allowed, as in an exercise. */
export declare function check(position: string, move: string, options?: Pick<ThreatOptions, "limits" | "maxNodes" | "maxSeconds">): Check;
/** The exercise that the page shows for the same seed and limits, with its answer. */
export declare function exercise(options?: ExerciseOptions): Exercise;
