// The options and results of threat search, which Phutball and Go share.
import type * as core from "#core";
import { type Budget, pick } from "./options.ts";

export type { ProofNode } from "#core";

const SEARCH_OPTIONS = [
  "limits",
  "widening",
  "maxNodes",
  "maxSeconds",
  "selection",
  "bound",
  "zones",
  "table",
  "alphaBeta",
  "check",
] as const;
const RESULT_FIELDS = ["verdict", "order", "move", "proof", "nodes"] as const;
const ORDER_FIELDS = ["order", "verdict", "nodes"] as const;

export const searchOptions = [...SEARCH_OPTIONS, "onProgress"] as const;

export interface SearchOptions
  extends Pick<core.ThreatOptions, (typeof SEARCH_OPTIONS)[number]>,
    Pick<Budget, "onProgress"> {}

/** "no-win" means none within the limits, never a loss. "stopped" means that nothing is known. */
export type Verdict = core.Verdict;

export interface SearchResult extends Pick<core.ThreatReport, (typeof RESULT_FIELDS)[number]> {
  verdict: Verdict;
  /** Each order that widening tried, with its outcome and cost; one entry for given limits. */
  orders: Pick<core.OrderReport, (typeof ORDER_FIELDS)[number]>[];
  /** Each limit vector that was tried, by each method. */
  trials: Trial[];
}

export interface Trial extends Pick<core.ThreatTrial, "limits" | "verdict" | "nodes"> {
  /** Which methods there are, and which are used, may change. */
  method: string;
}

/** @internal */
export function toResult(report: core.ThreatReport): SearchResult {
  if (report.checked === false)
    throw new Error("The checker rejected the proof. This is a fault in Minorant.");
  return {
    ...pick(report, RESULT_FIELDS),
    orders: report.orders.map((order) => pick(order, ORDER_FIELDS)),
    trials: report.trials.map((trial) => pick(trial, ["limits", "method", "verdict", "nodes"])),
  };
}

export interface ExerciseOptions {
  /** 1 by default. */
  seed?: number;
  /** Threats of order 1 only, by default. */
  limits?: readonly number[] | string;
}

/** A position, and one winning move with its order and length. They are null if the limits allow no win. */
export interface Exercise {
  position: string;
  move: string | null;
  order: number | null;
  length: number | null;
}
