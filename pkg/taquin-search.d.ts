import { type Budget } from "./options.js";
/** A standard goal, or any board. */
export type Goal = "blank-last" | "blank-first" | "snail" | (string & {});
export type Algorithm = "auto" | "ida-star" | "a-star" | "breadth-first" | "depth-first" | "greedy" | "quick";
export type Heuristic = "none" | "misplaced" | "manhattan" | "linear-conflict" | "pattern-database";
/** `tiles` and `goal` list the cells row by row, with 0 for the blank. It returns any finite number from 0. */
export type HeuristicFunction = (tiles: number[], goal: number[], columns: number) => number;
export interface GoalOptions {
    /** "blank-last" by default. */
    goal?: Goal;
}
export interface ShuffleOptions extends GoalOptions {
    /** Columns x rows, from "2x2" to "10x10". By default "4x4", or the size of a goal that is a board. */
    size?: string;
    /** How many random moves to play from the goal. Without it, every solvable board is equally likely. */
    moves?: number;
    /** In place of `moves`: the exact length of a shortest solution. At most 64 beyond nine cells. */
    distance?: number;
    /** A seed gives the same board on every platform. Random by default. */
    seed?: number;
}
export interface EstimateOptions extends GoalOptions {
    /** A function makes a solution "optimal" only if it proves admissible on every board, so up to the 3x3. */
    heuristic?: Heuristic | HeuristicFunction;
}
export interface SolveOptions extends EstimateOptions, Budget {
    /** "auto" by default: the fastest optimal way. */
    algorithm?: Algorithm;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. Above 1, the status is "found". */
    weight?: number;
    /** The blank's directions, as any order of "ULRD", the default. "auto" and "quick" heed none of these five. */
    moveOrder?: string;
    /** Among equal f: "least-h" (the default; then the oldest), "oldest" or "newest". */
    ties?: "least-h" | "oldest" | "newest";
    /** Also generates, and counts, the move straight back. */
    reverse?: boolean;
    /** "drop", the default, is graph search, and "keep" is tree search. */
    duplicates?: "drop" | "keep";
    /** "expansion" by default. With "generation", A*'s solution is only "found". */
    goalTest?: "expansion" | "generation";
}
export interface Solution {
    /** "optimal" is proved shortest, "found" is a solution without that proof, and "stopped" is none. */
    status: "optimal" | "found" | "stopped";
    /** The cells to slide, in order. */
    moves: number[];
    /** The same as the blank's directions, such as "UULDR". */
    directions: string;
    length: number | null;
    /** No solution is shorter than this. */
    lowerBound: number;
    generated: number;
    expanded: number;
    /** The greatest g of a node that was kept. */
    maxDepth: number;
    iterations: {
        bound: number;
        generated: number;
        expanded: number;
    }[];
}
export declare const shuffleOptions: (keyof ShuffleOptions)[];
export declare const searchOptions: readonly ["goal", "algorithm", "heuristic", "weight", "moveOrder", "ties", "reverse", "duplicates", "goalTest"];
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
