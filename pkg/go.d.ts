import type { Exercise, ExerciseOptions } from "./threats.js";
import { type SearchOptions, type SearchResult } from "./threats.js";
export type { Exercise, ExerciseOptions, ProofNode, SearchResult, Trial, Verdict } from "./threats.js";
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
export declare function capture(sgf: string, options: CaptureOptions): CaptureResult;
/** The exercise that the page shows for the same seed and limits, with its answer. */
export declare function exercise(options?: ExerciseOptions): Exercise;
