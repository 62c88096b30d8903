import type * as core from "./core.js";
export interface Solution<Place> extends Omit<core.RouteSolution<Place>, "order"> {
}
export interface Check extends core.RouteMark {
}
export interface TraceNode<Place> {
    /** Nodes are numbered as they are generated, from 1. */
    node: number;
    state: Place;
    g: number;
    h: number;
    f: number;
}
export interface TraceRow<Place> extends TraceNode<Place> {
    /** Counted from 1. */
    step: number;
    /** The number of the node that it was generated from, or null for the start. */
    parent: number | null;
    /** The bound of IDA*, or the depth limit of iterative deepening. */
    bound: number | null;
    /** The open list once this node has been expanded, next first. Those two algorithms have none. */
    open: TraceNode<Place>[];
}
export interface TraceCheck<Place> {
    verdict: "same" | "differs";
    /** The first step that differs, counted from 1, with what the search expands and what was given. */
    step: number | null;
    expected: Place | null;
    given: Place | null;
    /** Why, in English. */
    message: string;
}
