import { type ThreatReport, threatLimits } from "#core";
import { finish, type Job } from "../../www/engine/job.ts";
import { jobs } from "../../www/engine/jobs.ts";
import type { Asker, Query } from "../../www/model/answers.ts";
import { readCount } from "../../www/model/fields.ts";
import { drawn } from "../../www/threats/model/exercise.ts";
import type { ThreatGame } from "../../www/threats/model/game.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import type { Exercise, ExerciseOptions } from "./threats.ts";

/** Runs each search at once. */
const ask = (({ kind, args }: Query) => ({
  running: false,
  elapsed: 0,
  report: finish(Reflect.construct(jobs[kind], args) as Job),
})) as Asker["ask"];

export function exerciseIn(game: ThreatGame, options: ExerciseOptions): Exercise {
  requireInit();
  checkOptions(options, ["seed", "limits"]);
  const limits = options.limits === undefined ? undefined : threatLimits(options.limits);
  const { position = "", answer } = drawn(game, readCount(String(options.seed ?? 1), "seed"), limits, {
    ask,
  });
  const { move, order, length } = answer.report as ThreatReport;
  return { position, move, order, length };
}
