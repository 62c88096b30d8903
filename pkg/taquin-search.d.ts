import type * as core from "./core.js";
import { type Budget } from "./options.js";
/** A standard goal, or any board. */
export type Goal = "blank-last" | "blank-first" | "snail" | (string & {});
export type { Algorithm, Heuristic, HeuristicFunction } from "./core.js";
export interface GoalOptions {
    /** "blank-last" by default. */
    goal?: Goal;
}
export interface ShuffleOptions extends GoalOptions, Omit<core.ShuffleOptions, "goal"> {
}
export interface EstimateOptions extends GoalOptions, Omit<core.EstimateOptions, "goal"> {
}
export interface SolveOptions extends GoalOptions, Budget, Omit<core.SolveOptions, "goal" | keyof Budget> {
}
declare const SOLUTION_FIELDS: readonly ["status", "moves", "directions", "length", "lowerBound", "generated", "expanded", "maxDepth", "iterations"];
export interface Solution extends Pick<core.SolveReport, (typeof SOLUTION_FIELDS)[number]> {
    /** "optimal" is proved shortest, "found" is a solution without that proof, and "stopped" is none. */
    status: core.Status;
}
export declare const shuffleOptions: (keyof ShuffleOptions)[];
export declare const searchOptions: readonly ["goal", "algorithm", "heuristic", "weight", "moveOrder", "ties", "reverse", "duplicates", "goalTest", "depthLimit"];
/** A solvable board, written as in "1 2 3/4 5 6/7 0 8". */
export declare function shuffle(options?: ShuffleOptions): string;
/** The board after sliding the tile on `cell`, counted from 0, row by row. */
export declare function play(board: string, cell: number): string;
/** The sum of the tiles' Manhattan distances to their places in the goal. */
export declare function manhattan(board: string, options?: GoalOptions): number;
/** The heuristic's value. A built-in one is a lower bound on the number of moves to the goal. */
export declare function estimate(board: string, options?: EstimateOptions): number;
/** Searches for a solution. It blocks until the search ends, so give `maxNodes` or `maxSeconds` for a board beyond 4x4. */
export declare function solve(board: string, options?: SolveOptions): Solution;
