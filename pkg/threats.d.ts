import type * as core from "./core.js";
import { type Budget } from "./options.js";
export type { ProofNode } from "./core.js";
declare const SEARCH_OPTIONS: readonly ["limits", "widening", "maxNodes", "maxSeconds", "selection", "bound", "zones", "table", "alphaBeta", "check"];
declare const RESULT_FIELDS: readonly ["verdict", "order", "move", "proof", "nodes"];
declare const ORDER_FIELDS: readonly ["order", "verdict", "nodes"];
export declare const searchOptions: readonly ["limits", "widening", "maxNodes", "maxSeconds", "selection", "bound", "zones", "table", "alphaBeta", "check", "onProgress"];
export interface SearchOptions extends Pick<core.ThreatOptions, (typeof SEARCH_OPTIONS)[number]>, Pick<Budget, "onProgress"> {
}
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
