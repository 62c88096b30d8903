import type * as core from "./core.js";
import type * as route from "./route.js";
export type { Scenario } from "./core.js";
export type { Check } from "./route.js";
export type Cell = core.GridCell;
/** A map that has been read. It stands for cells that the core holds, so a copy of it is not a map. */
export interface ReadMap {
    readonly width: number;
    readonly height: number;
    readonly start: Readonly<Cell> | null;
    readonly goal: Readonly<Cell> | null;
}
/** Text such as "S..#/.#../...G", an array of rows, or what `read` returned. */
export type Grid = string | readonly (string | readonly (string | number)[])[] | ReadMap;
export interface MoveOptions extends core.MoveOptions {
}
export type TraceOptions = Omit<core.GridOptions, "maxSeconds">;
export type AuditOptions = Pick<core.GridOptions, "heuristic" | "neighbours" | "cutCorners">;
export type TraceRow = route.TraceRow<Cell>;
export type TraceCheck = route.TraceCheck<Cell>;
export interface SolveOptions extends core.GridOptions {
    /** Adds `order` to the result. */
    order?: boolean | undefined;
}
export interface Solution extends route.Solution<Cell> {
    /** The cells as they were expanded, so without the goal that ends the search. */
    order?: Cell[];
}
export interface Audit extends core.GridAudit {
    consistent: boolean;
}
export interface ShuffleOptions {
    /** Columns x rows: "32x20" by default. */
    size?: string;
    /** A seed gives the same map on every platform. Random by default. */
    seed?: number;
}
/** Reads a map once, for any number of searches. */
export declare function read(map: Grid): ReadMap;
/** Searches a map, by A* unless another algorithm is named. */
export declare function solve(map: Grid, options?: SolveOptions): Solution;
/** Judges a heuristic against the moves. The verdict is about every map, so it takes none. */
export declare function audit(options?: AuditOptions): Audit;
/** Marks a path, such as "(0, 0) (1, 0)" or [[0, 0], [1, 0]]. */
export declare function check(map: Grid, path: string | readonly Readonly<Cell>[], options?: MoveOptions): route.Check;
/** The search, with a row for each expansion. Over 10,000 nodes is "too-large", unless `maxNodes` ends it. */
export declare function trace(map: Grid, options?: TraceOptions): TraceRow[];
/** Sets the cells that a student expanded, in order, against the search's. */
export declare function checkTrace(map: Grid, expanded: string | readonly Readonly<Cell>[], options?: core.WithAnyTies<TraceOptions>): TraceCheck;
/** A map with walls, costly ground and a path from its start to its goal, as text. */
export declare function shuffle(options?: ShuffleOptions): string;
/** The questions in the text of one of Moving AI's .scen files, with their published answers. */
export declare function scenarios(text: string): core.Scenario[];
