import { type SearchOptions, type SearchResult } from "./threats.js";
export type { ProofNode, SearchResult, Verdict } from "./threats.js";
export interface CaptureOptions extends SearchOptions {
    /** A stone of the chain to capture, such as "E5". The other colour attacks, and moves first. */
    target: string;
    /** Searches after so many moves of the main line: 0 for a problem's setup. By default, at its end. */
    move?: number;
}
/** Searches for a capture in an SGF game. It blocks until the search ends or `maxNodes` is spent. */
export declare function capture(sgf: string, options: CaptureOptions): SearchResult;
