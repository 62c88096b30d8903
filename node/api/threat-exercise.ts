// Seeded exercises, for any game of threat search.
import { type ThreatExercise, threatLimits } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { finish, type Job } from "../../www/engine/job.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import type { Exercise, ExerciseOptions } from "./threats.ts";

type ExerciseJob = new (seed: number, options: { limits: string | undefined }) => Job<ThreatExercise>;

/** A seed may also be given as text, such as "7". */
function readSeed(text: string): number {
  if (Number.isSafeInteger(Number(text)) && Number(text) >= 0) return Number(text);
  const got = text.slice(0, 40);
  const message = `seed must be a whole number, 0 or more, not ${got}.`;
  throw refusal(message, { reason: "not-a-count", name: "seed", got });
}

export function exerciseIn(GameJob: ExerciseJob, options: ExerciseOptions): Exercise {
  requireInit();
  checkOptions(options, ["seed", "limits"]);
  const limits = options.limits === undefined ? undefined : threatLimits(options.limits);
  const { position, search } = finish(new GameJob(readSeed(String(options.seed ?? 1)), { limits }));
  return { position, move: search.move, order: search.order, length: search.length };
}
