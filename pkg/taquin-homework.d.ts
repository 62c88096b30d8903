import { type Budget } from "./options.js";
import { type GoalOptions, type ShuffleOptions, type SolveOptions } from "./taquin-search.js";
/** Whose direction is meant, or else the tiles' numbers, or the cells that they leave. */
export type Notation = "blank" | "tile" | "number" | "cell";
/** So many different boards, at most 10,000. The first is the one that `shuffle` gives. */
export declare function shuffles(count: number, options?: ShuffleOptions): string[];
/** The board in a text, and its goal if the text gives one too, as in "start = …" and "goal = …". */
export declare function read(text: string): {
    board: string;
    goal: string | null;
};
/** A solution's `moves` in a notation: "blank" by default. */
export declare function write(board: string, moves: readonly number[], options?: {
    notation?: Notation;
}): string;
export interface CheckOptions extends GoalOptions, Budget {
    /** Directions are the blank's unless this is "tile", and numbers are the tiles' unless it is "cell". */
    notation?: Notation;
}
export interface Check {
    /** "unproved" reaches the goal, but the budget ended before the optimum was known. */
    verdict: "optimal" | "longer" | "unproved" | "unfinished" | "illegal";
    length: number;
    optimum: number | null;
    /** The first illegal move, counted from 1. */
    step: number | null;
    /** The notation that it was read in, and another in which it would reach the goal where this one does not. */
    notation: Notation;
    solvesAs: Notation | null;
    /** All that, in English. */
    message: string;
}
/** Judges a solution such as "UULDR", "U2LDR", ["Up", "Left"], "haut gauche" or "5 6". */
export declare function check(board: string, answer: string | readonly (string | number)[], options?: CheckOptions): Check;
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
export declare function checkTrace(board: string, expanded: string | readonly string[], options?: TraceOptions): TraceCheck;
export interface ExerciseOptions extends GoalOptions {
    kind?: "estimate" | "a-star" | "ida-star" | "solve";
    /** 1 by default. */
    seed?: number;
    heuristic?: "misplaced" | "manhattan" | "linear-conflict";
    weight?: number;
}
export interface Exercise {
    kind: "estimate" | "a-star" | "ida-star" | "solve";
    board: string;
    /** h; the place in `open` of the node that A* expands next, from 1; IDA*'s second bound; or a shortest length. */
    answer: number;
    /** For "a-star": how many nodes have been expanded, and the open list, oldest first. */
    expanded?: number;
    open?: Omit<TraceNode, "node">[];
    /** For "solve": one shortest solution, as the blank's directions. */
    directions?: string;
}
/** The exercise that the page shows for the same attributes, with its answer. */
export declare function exercise(options?: ExerciseOptions): Exercise;
