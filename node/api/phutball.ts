// The `phutball` namespace of the API: the rules, and the search for a win.
import { type MoveCheck, PhutballCheck, PhutballExercise, PhutballSearch } from "#core";
import { finish } from "../../www/engine/job.ts";
import { checkOptions, progressCallback } from "./options.ts";
import { requireInit } from "./ready.ts";
import { exerciseIn } from "./threat-exercise.ts";
import type { Exercise, ExerciseOptions } from "./threats.ts";
import {
  type SearchResult,
  searchOptions,
  type SearchOptions as ThreatOptions,
  toResult,
} from "./threats.ts";

export * from "./phutball-rules.ts";
export type { Exercise, ExerciseOptions, ProofNode, SearchResult, Trial, Verdict } from "./threats.ts";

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
export function search(position: string, options: SearchOptions = {}): PhutballResult {
  requireInit();
  checkOptions(options, ["moves", ...searchOptions]);
  const among = typeof options.moves === "function" ? "function" : (options.moves ?? "all");
  const report = finish(
    new PhutballSearch(position, options),
    progressCallback(options, ({ nodes }) => nodes),
  );
  return { ...toResult(report), among };
}

export interface Check extends MoveCheck {}

/** Marks a student's first move. Without `limits`, only threats of order 1 are allowed, as in an exercise. */
export function check(
  position: string,
  move: string,
  options: Pick<ThreatOptions, "limits" | "maxNodes" | "maxSeconds"> = {},
): Check {
  requireInit();
  checkOptions(options, ["limits", "maxNodes", "maxSeconds"]);
  return finish(new PhutballCheck(position, move, options)) as Check;
}

/** The exercise that the page shows for the same seed and limits, with its answer. */
export function exercise(options: ExerciseOptions = {}): Exercise {
  return exerciseIn(PhutballExercise, options);
}
