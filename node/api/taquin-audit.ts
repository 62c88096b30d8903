// Judges a heuristic: whether it is admissible and consistent, and how strong it is.
import type * as core from "#core";
import { TaquinAudit, TaquinFileAudit } from "#core";
import { finish } from "../../www/engine/job.ts";
import { checkOptions, pick } from "./options.ts";
import { requireInit } from "./ready.ts";
import type { GoalOptions, Heuristic, HeuristicFunction } from "./taquin-search.ts";

export interface AuditOptions extends GoalOptions {
  /** "3x3" by default. A size with more cells is only sampled. */
  size?: string;
}

export type { Witness } from "#core";

const AUDIT_FIELDS = [
  "boards",
  "admissible",
  "consistent",
  "zeroAtGoal",
  "overestimates",
  "counterexample",
  "inconsistency",
  "dominates",
  "dominatedBy",
  "score",
] as const;

/** A sample can refute a property but not prove it, and leaves it null. */
export interface Audit extends Pick<core.Audit, (typeof AUDIT_FIELDS)[number]> {}

/** Judges a heuristic against the true distance of every solvable board. `csv` holds its values, as `board,h` rows. */
export function audit(
  heuristic: Heuristic | HeuristicFunction | { csv: string },
  options: AuditOptions = {},
): Audit {
  requireInit();
  checkOptions(options, ["goal", "size"]);
  const job =
    typeof heuristic === "object" && typeof heuristic?.csv === "string"
      ? new TaquinFileAudit(
          new TextEncoder().encode(heuristic.csv).buffer,
          String(options.goal ?? "blank-last"),
        )
      : // A missing heuristic is passed as text, so that the core refuses it rather than audit its default.
        new TaquinAudit({ ...options, heuristic: (heuristic ?? String(heuristic)) as Heuristic });
  return pick(finish(job) as core.Audit, AUDIT_FIELDS);
}
