import { TaquinSolve, taquinEstimate, taquinPlay, taquinShuffle } from "#core";
import { finish } from "../../www/engine/job.ts";
import { type Budget, checkOptions, watcher } from "./options.ts";
import { requireInit } from "./ready.ts";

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
  iterations: { bound: number; generated: number; expanded: number }[];
}

export const shuffleOptions: (keyof ShuffleOptions)[] = ["size", "moves", "distance", "seed", "goal"];
export const searchOptions = [
  "goal",
  "algorithm",
  "heuristic",
  "weight",
  "moveOrder",
  "ties",
  "reverse",
  "duplicates",
  "goalTest",
] as const;

/** A solvable board, written as in "1 2 3/4 5 6/7 0 8". */
export function shuffle(options: ShuffleOptions = {}): string {
  requireInit();
  checkOptions(options, shuffleOptions);
  return taquinShuffle(options);
}

/** The board after sliding the tile on `cell`, counted from 0, row by row. */
export function play(board: string, cell: number): string {
  requireInit();
  return taquinPlay(board, cell);
}

/** The sum of the tiles' Manhattan distances to their places in the goal. */
export function manhattan(board: string, options: GoalOptions = {}): number {
  requireInit();
  checkOptions(options, ["goal"]);
  return taquinEstimate(board, { ...options, heuristic: "manhattan" });
}

/** The heuristic's value. A built-in one is a lower bound on the number of moves to the goal. */
export function estimate(board: string, options: EstimateOptions = {}): number {
  requireInit();
  checkOptions(options, ["goal", "heuristic"]);
  return taquinEstimate(board, options);
}

/** Searches for a solution. It blocks until the search ends, so give `maxNodes` or `maxSeconds` for a board beyond 4x4. */
export function solve(board: string, options: SolveOptions = {}): Solution {
  requireInit();
  checkOptions(options, [...searchOptions, "maxNodes", "maxSeconds", "onProgress"]);
  // The report also holds fields that only the page needs, and that are free to change.
  const report = finish(
    new TaquinSolve(board, options),
    watcher(options, ({ generated }) => generated),
  );
  const { status, moves, directions, length, lowerBound, generated, expanded, maxDepth, iterations } = report;
  return { status, moves, directions, length, lowerBound, generated, expanded, maxDepth, iterations };
}
