import { TaquinAudit, TaquinSolve, taquinEstimate, taquinPlay, taquinShuffle } from "#core";
import { finish } from "../engine/job.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";

/** A standard goal, or any board. */
export type Goal = "blank-last" | "blank-first" | "snail" | (string & {});
export type Algorithm = "auto" | "ida-star" | "a-star" | "breadth-first" | "greedy" | "quick";
export type Heuristic = "none" | "misplaced" | "manhattan" | "linear-conflict" | "pattern-database";

/** `tiles` and `goal` list the cells row by row, with 0 for the blank. It returns any finite number from 0. */
export type HeuristicFunction = (tiles: number[], goal: number[], columns: number) => number;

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
  /** A function makes a solution "optimal" only if it proves admissible on every board, so up to the 3x3. */
  heuristic?: Heuristic | HeuristicFunction;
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
  iterations: { bound: number; generated: number; expanded: number }[];
}

/** A solvable board, written as in "1 2 3/4 5 6/7 0 8". */
export function shuffle(options: ShuffleOptions = {}): string {
  requireInit();
  checkOptions(options, ["size", "moves", "seed", "goal"]);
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
  checkOptions(options, ["goal", "algorithm", "heuristic", "weight", "maxNodes", "maxSeconds"]);
  // The report also holds fields that only the page needs, and that are free to change.
  const report = finish(new TaquinSolve(board, options));
  const { status, moves, length, lowerBound, generated, expanded, iterations } = report;
  return { status, moves, length, lowerBound, generated, expanded, iterations };
}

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

/** Judges a heuristic against the true distance of every solvable board. */
export function audit(heuristic: Heuristic | HeuristicFunction, options: AuditOptions = {}): Audit {
  requireInit();
  checkOptions(options, ["goal", "size"]);
  // Left out, it would be taken for Manhattan distance.
  const report = finish(new TaquinAudit({ ...options, heuristic: heuristic ?? String(heuristic) }));
  const { complete: _, solution: __, ...result } = report as NonNullable<typeof report>;
  return result;
}
