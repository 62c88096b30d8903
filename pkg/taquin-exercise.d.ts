import type { GoalOptions } from "./taquin-search.js";
import type { TraceNode } from "./taquin-trace.js";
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
