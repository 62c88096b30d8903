import { type WithAnyTies } from "./core.js";
import { type SolveOptions } from "./taquin-search.js";
export interface TraceNode {
    /** Nodes are numbered as they are generated, from 1. */
    node: number;
    board: string;
    g: number;
    h: number;
    f: number;
}
export interface TraceRow extends TraceNode {
    /** Counted from 1. */
    step: number;
    /** The way that the blank went from the parent node. Both are null for the start. */
    move: string | null;
    parent: number | null;
    /** IDA*'s bound. */
    bound: number | null;
    /** The open list once this node has been expanded, next first. IDA* has none. */
    open: TraceNode[];
}
export type TraceOptions = Omit<SolveOptions, "onProgress" | "maxSeconds">;
/** `ties` may also be "any", which accepts every order among ties. */
export type CheckTraceOptions = WithAnyTies<TraceOptions>;
/** The search, A* by default, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export declare function trace(board: string, options?: TraceOptions): TraceRow[];
/** A trace as text. The `locale` of a CSV file chooses its separators: "en" by default. */
export declare function writeTrace(rows: readonly TraceRow[], options?: {
    format?: "csv" | "markdown";
    locale?: string;
}): string;
export interface TraceCheck {
    verdict: "same" | "differs";
    /** The first step that differs, counted from 1, with the board that the search expands and the one given. */
    step: number | null;
    expected: string | null;
    given: string | null;
    /** Why, in English. */
    message: string;
}
/** Sets the boards that a student expanded, in order, against the search's. */
export declare function checkTrace(board: string, expanded: string | readonly string[], options?: CheckTraceOptions): TraceCheck;
