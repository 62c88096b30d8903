import type * as core from "./core.js";
export type { JudgeOptions, Mistake, SearchFault, SearchFunction, SearchProblem } from "./core.js";
export interface Counterexample extends Omit<core.Counterexample, "steps"> {
}
export interface Judgement extends Omit<core.Judgement, "counterexample" | "limit"> {
    /** The smallest graph found on which it is wrong. */
    counterexample: Counterexample | null;
    /** For a search that is right if h is consistent: a graph on which h is only admissible, and the search fails. */
    limit: Counterexample | null;
}
/** Tries a search on small graphs. If it fails on one, that graph is made as small as it can be. */
export declare function judge(search: core.SearchFunction, options?: core.JudgeOptions): Judgement;
