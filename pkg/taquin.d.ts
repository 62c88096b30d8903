/** A standard goal, or any board. */
export type Goal = "blank-last" | "blank-first" | "snail" | (string & {});
export type Algorithm = "auto" | "ida-star" | "a-star" | "breadth-first" | "greedy" | "quick";
export type Heuristic = "none" | "misplaced" | "manhattan" | "linear-conflict" | "pattern-database";
export interface GoalOptions {
    /** "blank-last" by default. */
    goal?: Goal;
}
export interface ShuffleOptions extends GoalOptions {
    /** Columns x rows, from "2x2" to "8x8". By default "4x4", or the size of a goal that is a board. */
    size?: string;
    /** How many random moves to play from the goal. Without it, every solvable board is equally likely. */
    moves?: number;
    /** A seed gives the same board on every platform. Random by default. */
    seed?: number;
}
export interface EstimateOptions extends GoalOptions {
    heuristic?: Heuristic;
}
export interface SolveOptions extends EstimateOptions {
    /** "auto" by default: the fastest optimal way. */
    algorithm?: Algorithm;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. Above 1, the status is "found". */
    weight?: number;
    /** Gives up, with the status "stopped", after generating this many nodes. */
    maxNodes?: number;
    /** Gives up likewise after this long, the building of tables included. */
    maxSeconds?: number;
}
export interface Solution {
    /** "optimal" is proved shortest, "found" is a solution without that proof, and "stopped" is none. */
    status: "optimal" | "found" | "stopped";
    /** The cells to slide, in order. */
    moves: number[];
    length: number | null;
    /** No solution is shorter than this. */
    lowerBound: number;
    generated: number;
    expanded: number;
    iterations: {
        bound: number;
        generated: number;
        expanded: number;
    }[];
}
/** A solvable board, written as in "1 2 3/4 5 6/7 0 8". */
export declare function shuffle(options?: ShuffleOptions): string;
/** The board after sliding the tile on `cell`, counted from 0, row by row. */
export declare function play(board: string, cell: number): string;
/** The sum of the tiles' Manhattan distances to their places in the goal. */
export declare function manhattan(board: string, options?: GoalOptions): number;
/** A lower bound on the number of moves to the goal. */
export declare function estimate(board: string, options?: EstimateOptions): number;
/** Searches for a solution. It blocks until the search ends, so give `maxNodes` or `maxSeconds` for a board beyond 4x4. */
export declare function solve(board: string, options?: SolveOptions): Solution;
