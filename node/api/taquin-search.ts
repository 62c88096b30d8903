// Shuffles, plays and solves Taquin boards.
import type * as core from "#core";
import { TaquinSolve, taquinEstimate, taquinPlay, taquinShuffle } from "#core";
import { finish } from "../../www/engine/job.ts";
import { type Budget, checkOptions, pick, progressCallback } from "./options.ts";
import { requireInit } from "./ready.ts";

/** A standard goal, or any board. */
export type Goal = "blank-last" | "blank-first" | "snail" | (string & {});
export type { Algorithm, Heuristic, HeuristicFunction } from "#core";

export interface GoalOptions {
  /** "blank-last" by default. */
  goal?: Goal;
}

export interface ShuffleOptions extends GoalOptions, Omit<core.ShuffleOptions, "goal"> {}

export interface EstimateOptions extends GoalOptions, Omit<core.EstimateOptions, "goal"> {}

export interface SolveOptions extends GoalOptions, Budget, Omit<core.SolveOptions, "goal" | keyof Budget> {}

const SOLUTION_FIELDS = [
  "status",
  "moves",
  "directions",
  "length",
  "lowerBound",
  "generated",
  "expanded",
  "maxDepth",
  "iterations",
] as const;

export interface Solution extends Pick<core.SolveReport, (typeof SOLUTION_FIELDS)[number]> {
  /** "optimal" is proved shortest, "found" is a solution without that proof, and "stopped" is none. */
  status: core.Status;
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
  "depthLimit",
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
  const report = finish(
    new TaquinSolve(board, options),
    progressCallback(options, ({ generated }) => generated),
  );
  return pick(report, SOLUTION_FIELDS);
}
