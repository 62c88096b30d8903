import type * as core from "./core.js";
import type * as route from "./route.js";
export type { Cause } from "./core.js";
export * from "./graph-judge.js";
export type { Check } from "./route.js";
/** A number names the same node as its text. */
export type Name = string | number;
export interface GraphObject {
    directed?: boolean;
    /** A cost that is left out is 1. */
    edges: readonly (readonly [from: Name, to: Name, cost?: number] | readonly Name[])[];
    /** An h that is left out is 0. */
    h?: Readonly<Record<string, number>>;
    start?: Name;
    goals?: readonly Name[];
}
/** An object, or text such as "S -> A 1; A -- G 2.5; h: S=3, A=2; start: S; goal: G". */
export type Graph = string | GraphObject;
export interface Overrides extends core.GraphOverrides {
}
export interface SolveOptions extends core.GraphOptions {
}
export type TraceOptions = Omit<SolveOptions, "maxSeconds">;
export type TraceRow = route.TraceRow<string>;
export type TraceCheck = route.TraceCheck<string>;
export interface Solution extends route.Solution<string> {
    /** The nodes as they were expanded, so without the goal that ends the search. */
    order: string[];
    /** Why A*, IDA* or uniform-cost search returned a path that is not a cheapest one. Otherwise null. */
    cause: core.Cause | null;
}
export interface Audit extends Omit<core.GraphAudit, "inconsistencies"> {
    /** The first move, in the order of the edges, over which h falls by more than the move costs. */
    inconsistency: core.SteepMove | null;
}
export interface ShuffleOptions {
    /** A seed gives the same graph on every platform. Random by default. */
    seed?: number;
    /** With "order", the default, h is consistent and A* meets no tie. With "too-high", one h misleads A*. */
    exercise?: core.GraphExerciseKind;
}
/** Searches a graph, by A* unless another algorithm is named. */
export declare function solve(graph: Graph, options?: SolveOptions): Solution;
/** Judges the graph's h, node by node and edge by edge. */
export declare function audit(graph: Graph, options?: Overrides): Audit;
/** Marks a path, such as "S A G", "S -> A -> G" or ["S", "A", "G"]. */
export declare function check(graph: Graph, path: string | readonly Name[], options?: Overrides): route.Check;
/** The search, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export declare function trace(graph: Graph, options?: TraceOptions): TraceRow[];
/** Sets the nodes that a student expanded, in order, against the search's. */
export declare function checkTrace(graph: Graph, expanded: string | readonly Name[], options?: core.WithAnyTies<TraceOptions>): TraceCheck;
/** The graph of an exercise, as text. */
export declare function shuffle(options?: ShuffleOptions): string;
