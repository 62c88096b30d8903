// The functions for setting Taquin boards as homework, and for marking the answers.
import type * as core from "#core";
import { TaquinCheck, taquinProblem, taquinShuffles, taquinWrite } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { finish } from "../../www/engine/job.ts";
import { type Budget, checkOptions, pick, progressCallback } from "./options.ts";
import { requireInit } from "./ready.ts";
import { type GoalOptions, type ShuffleOptions, shuffleOptions } from "./taquin-search.ts";

/** Whose direction is meant, or else the tiles' numbers, or the cells that they leave. */
export type Notation = core.MoveNotation;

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

export interface CheckOptions extends GoalOptions, Budget, Pick<core.CheckOptions, "notation"> {}

const CHECK_FIELDS = ["verdict", "length", "optimum", "step", "notation", "solvesAs"] as const;

export interface Check extends Pick<core.Check, (typeof CHECK_FIELDS)[number]> {
  /** The verdict and the notation, in English. */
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
  const report = finish(
    job,
    progressCallback(options, ({ nodes }) => nodes),
  );
  return { ...pick(report, CHECK_FIELDS), message: `${report.headline} ${report.reading}`.trim() };
}
