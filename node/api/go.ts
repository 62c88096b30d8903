// The `go` namespace of the API: capturing a chain of stones.
import { GoExercise, GoSearch, goOutline, goRead } from "#core";
import { finish } from "../../www/engine/job.ts";
import { checkOptions, progressCallback } from "./options.ts";
import { requireInit } from "./ready.ts";
import { exerciseIn } from "./threat-exercise.ts";
import type { Exercise, ExerciseOptions } from "./threats.ts";
import { type SearchOptions, type SearchResult, searchOptions, toResult } from "./threats.ts";

export type { Exercise, ExerciseOptions, ProofNode, SearchResult, Trial, Verdict } from "./threats.ts";

export interface CaptureOptions extends SearchOptions {
  /** A stone of the chain to capture, such as "E5". The other colour attacks, and moves first. */
  target: string;
  /** Searches after so many moves of the main line: 0 for a problem's setup. By default, at its end. */
  move?: number;
}

export interface CaptureResult extends SearchResult {
  /**
   * "ko" if the proof would fail were the defender always free to retake a ko, or ends by taking one; else "snapback"
   * if it may end with the capturing stones in atari. A capture with neither is preferred.
   */
  caveat: "ko" | "snapback" | null;
  /** Whether the target is unconditionally alive, so that no limits would help. */
  alive: boolean;
  /** Why the position may not be the one that was meant, in English. Otherwise null. */
  warning: string | null;
}

/** Searches for a capture in an SGF game. It blocks until the search ends or `maxNodes` is spent. */
export function capture(sgf: string, options: CaptureOptions): CaptureResult;
export function capture(sgf: string, options: Partial<CaptureOptions> = {}): CaptureResult {
  requireInit();
  checkOptions(options, ["target", "move", ...searchOptions]);
  const position = goRead(sgf, { target: options.target ?? "", move: options.move });
  const report = finish(
    new GoSearch(position, options),
    progressCallback(options, ({ nodes }) => nodes),
  );
  return {
    ...toResult(report),
    caveat: report.caveat,
    alive: report.hopeless,
    warning: goOutline(sgf).warning,
  };
}

/** The exercise that the page shows for the same seed and limits, with its answer. */
export function exercise(options: ExerciseOptions = {}): Exercise {
  return exerciseIn(GoExercise, options);
}
