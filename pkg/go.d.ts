import { type SearchOptions, type SearchResult } from "./threats.js";
export type { ProofNode, SearchResult, Verdict } from "./threats.js";
export interface CaptureOptions extends SearchOptions {
    /** A stone of the chain to capture, such as "E5". The other colour attacks, and moves first. */
    target: string;
}
/**
 * Searches for a capture at the end of an SGF game's main line. It blocks until the search ends or `maxNodes`
 * is spent.
 */
export declare function capture(sgf: string, options: CaptureOptions): SearchResult;
