// For those who set and mark work.
import { TaquinCheck, taquinProblem, taquinShuffles, taquinWrite } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { finish } from "../../www/engine/job.ts";
import { type Budget, checkOptions, watcher } from "./options.ts";
import { requireInit } from "./ready.ts";
import { type GoalOptions, type ShuffleOptions, shuffleOptions } from "./taquin-search.ts";

/** Whose direction is meant, or else the tiles' numbers, or the cells that they leave. */
export type Notation = "blank" | "tile" | "number" | "cell";

/** So many different boards, at most 10,000. The first is the one that `shuffle` gives. */
export function shuffles(count: number, options: ShuffleOptions = {}): string[] {
  requireInit();
  checkOptions(options, shuffleOptions);
  return taquinShuffles(count, options);
}

/** The board in a text, and its goal if the text gives one too, as in "start = …" and "goal = …". */
export function read(text: string): { board: string; goal: string | null } {
  requireInit();
  const [board = "", goal = null] = taquinProblem(text);
  return { board, goal };
}

/** A solution's `moves` in a notation: "blank" by default. */
export function write(
  board: string,
  moves: readonly number[],
  options: { notation?: Notation } = {},
): string {
  requireInit();
  checkOptions(options, ["notation"]);
  if (!Array.isArray(moves)) throw refusal("The moves must be an array of cells.", { reason: "not-moves" });
  return taquinWrite(board, moves, options.notation ?? "blank");
}

export interface CheckOptions extends GoalOptions, Budget {
  /** Directions are the blank's unless this is "tile", and numbers are the tiles' unless it is "cell". */
  notation?: Notation;
}

export interface Check {
  /** "unproved" reaches the goal, but the budget ended before the optimum was known. */
  verdict: "optimal" | "longer" | "unproved" | "unfinished" | "illegal";
  length: number;
  optimum: number | null;
  /** The first illegal move, counted from 1. */
  step: number | null;
  /** The notation that it was read in, and another in which it would reach the goal where this one does not. */
  notation: Notation;
  solvesAs: Notation | null;
  /** All that, in English. */
  message: string;
}

/** Judges a solution such as "UULDR", "U2LDR", ["Up", "Left"], "haut gauche" or "5 6". */
export function check(
  board: string,
  answer: string | readonly (string | number)[],
  options: CheckOptions = {},
): Check {
  requireInit();
  checkOptions(options, ["goal", "notation", "maxNodes", "maxSeconds", "onProgress"]);
  const job = new TaquinCheck(board, Array.isArray(answer) ? answer.join(" ") : (answer as string), options);
  const {
    moves: _,
    nodes: __,
    headline,
    reading,
    ...result
  } = finish(
    job,
    watcher(options, ({ nodes }) => nodes),
  );
  return { ...result, message: `${headline} ${reading}` };
}
