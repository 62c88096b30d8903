// The API's types are built from these. They are not themselves part of the API.

/**
 * An attacking move, and why it wins.
 */
export interface ProofNode {
    /**
     * The attacker's move.
     */
    move: string;
    /**
     * 0 for a move that ends the game, which has no threat, zone or defence.
     */
    order: number;
    /**
     * The most moves that the attacker needs from here, this one included.
     */
    length: number;
    /**
     * The index of the node that wins if the defender passes. It also answers every legal defence that is
     * not listed: those are the placements outside the zone.
     */
    threat: number | null;
    /**
     * The vacant points where a placement might disturb the threat.
     */
    zone: string[];
    /**
     * The defences that were searched, in canonical notation.
     */
    defences: Defence[];
}

/**
 * The outcome of a search.
 */
export type Verdict = "win" | "no-win" | "stopped";

/**
 * Why a path is dearer than the optimum.
 */
export type Cause = { kind: "goal-test" } | { kind: "weight" } | ({ kind: "inconsistent" } & SteepMove) | ({ kind: "overestimate" } & NodeEstimate);

/**
 * The mark of an answer.
 */
export interface Check {
    /**
     * What the answer is worth. "unproved" reaches the goal, but the budget ended before the optimum was known.
     */
    verdict: AnswerVerdict;
    /**
     * The number of its moves.
     */
    length: number;
    /**
     * The length of a shortest solution, if it is known.
     */
    optimum: number | null;
    /**
     * The first illegal move, counted from 1.
     */
    step: number | null;
    /**
     * The moves before that one, as cells.
     */
    moves: number[];
    /**
     * The notation that it was read in.
     */
    notation: MoveNotation;
    /**
     * Another notation, in which it would reach the goal although it does not in that one.
     */
    solvesAs: MoveNotation | null;
    remark: AnswerRemark | null;
    /**
     * The verdict, as a sentence in English.
     */
    headline: string;
    /**
     * How the answer was read, in English.
     */
    reading: string;
    /**
     * The nodes that the search for the optimum has generated.
     */
    nodes: number;
}

/**
 * A weighted graph. Read one with [`str::parse`]; docs/graphs.md lists the forms. It is written back as text.
 *
 * It may still lack a start or a goal, as an edge list does.
 */
export interface Graph {
    nodes: GraphNode[];
    edges: GraphEdge[];
    start: number | null;
    goals: number[];
}

export interface GraphOverrides {
    /** In place of the graph's own. */
    start?: string | undefined;
    /** One goal or several, in place of the graph's own. */
    goal?: string | readonly string[] | undefined;
    /** Makes every edge go one way, as it is written, or both ways. */
    directed?: boolean | undefined;
}
export interface SolveOptions extends EstimateOptions {
    /** "auto" by default: the fastest optimal way. */
    algorithm?: Algorithm | undefined;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. Above 1, the status is "found". */
    weight?: number | undefined;
    /** The blank's directions, as any order of "ULRD", the default. "auto" and "quick" ignore this and the next five. */
    moveOrder?: string | undefined;
    /** Among equal f: "least-h" (the default; then the oldest), "oldest", "newest" or "name". */
    ties?: Ties | undefined;
    /** Also generates, and counts, the move straight back. */
    reverse?: boolean | undefined;
    /** "drop" (the default) and "closed" are graph search, and "path" and "keep" are tree search. */
    duplicates?: Duplicates | undefined;
    /** "expansion" by default. With "generation", A*'s solution is only "found". */
    goalTest?: GoalTest | undefined;
    /** The most moves in a path of depth-first search or iterative deepening. */
    depthLimit?: number | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}


export interface GraphOptions extends GraphOverrides, RouteOptions {
    /** "written" (the default: in the order of the edges), "name" or "reversed". */
    successors?: Successors | undefined;
    /** A course's conventions under one name. The other options override it. */
    preset?: Preset | undefined;
}


/**
 * The mark of a trace, with its sentences in English.
 */
export interface TraceCheck<State> {
    /**
     * There is none if the trace is right.
     */
    difference: Difference<State> | null;
    /**
     * Whether the student could break ties in any way.
     */
    anyTies: boolean;
    /**
     * Whether the trace is right.
     */
    headline: string;
    /**
     * Why it is not. Empty if it is.
     */
    why: string;
}

/**
 * The verdict on a heuristic. A sample of the boards can refute a property but cannot prove it, so the field for
 * that property may be `None`.
 */
export interface Audit {
    /**
     * How many boards were tried.
     */
    boards: number;
    /**
     * Whether those were all that can reach the goal.
     */
    complete: boolean;
    /**
     * Whether h is never over the length of a shortest solution.
     */
    admissible: boolean | null;
    /**
     * Whether no move changes h by more than 1.
     */
    consistent: boolean | null;
    /**
     * Whether h is 0 on the goal.
     */
    zeroAtGoal: boolean | null;
    /**
     * On how many boards h is too high.
     */
    overestimates: number;
    /**
     * The one of those that is nearest to the goal.
     */
    counterexample: Witness | null;
    /**
     * A shortest solution of that board.
     */
    solution: number[];
    /**
     * The boards before and after a move over which h falls by more than 1. It is the one nearest to the goal.
     */
    inconsistency: [Witness, Witness] | null;
    /**
     * The built-in heuristics that are nowhere above h. Empty for a sample.
     */
    dominates: Heuristic[];
    /**
     * The built-in heuristics that are nowhere below h. Empty for a sample.
     */
    dominatedBy: Heuristic[];
    /**
     * How strong h is. A sample has no score.
     */
    score: Score | null;
}

/**
 * The verdict on a graph's h. Every node counts, even one that the start does not lead to.
 */
export interface GraphAudit {
    /**
     * Whether h is never over the cost of a cheapest path to a goal.
     */
    admissible: boolean;
    /**
     * Whether h never falls, along an edge, by more than the edge costs.
     */
    consistent: boolean;
    /**
     * Whether h is 0 at every goal. A consistent h is sure to be admissible only if it is.
     */
    zeroAtGoal: boolean;
    /**
     * At how many nodes h is too high.
     */
    overestimates: number;
    /**
     * The one of those that is nearest to a goal.
     */
    counterexample: NodeEstimate | null;
    /**
     * Every move over which h falls too far, in the order of the edges.
     */
    inconsistencies: SteepMove[];
    /**
     * How h does at each node.
     */
    nodes: NodeEstimate[];
}

/**
 * A move over which h falls by more than the move costs.
 */
export interface SteepMove {
    /**
     * The node before the move.
     */
    from: string;
    /**
     * The node after it.
     */
    to: string;
    /**
     * What the move costs.
     */
    cost: number;
    /**
     * How far h falls.
     */
    fall: number;
}

export interface ShuffleOptions {
    /** Columns x rows, from "2x2" to "10x10". By default "4x4", or the size of a goal that is a board. */
    size?: string | undefined;
    /** How many random moves to play from the goal. Without it, every solvable board is equally likely. */
    moves?: number | undefined;
    /** In place of `moves`: the exact length of a shortest solution. At most 64 beyond nine cells. */
    distance?: number | undefined;
    /** A seed gives the same board on every platform. Random by default. */
    seed?: number | undefined;
    goal?: string | undefined;
}
/**
 * What the student is asked.
 */
export type GraphExerciseKind = "order" | "too-high";

/** In marking a trace, "any" accepts every order among ties. */
export type WithAnyTies<Options> = Omit<Options, "ties"> & { ties?: Ties | "any" | undefined };
/**
 * A question about a map, with eight neighbours and no corner cut.
 */
export interface Scenario {
    /**
     * The name of the map's file.
     */
    map: string;
    /**
     * Where the path begins.
     */
    start: [number, number];
    /**
     * Where it ends.
     */
    goal: [number, number];
    /**
     * The published cost of a cheapest path, which is rounded.
     */
    optimum: number;
}

export type Cell = string | number | boolean | null | undefined;
/** A cell as [x, y], where x is the column and [0, 0] is the top left. */
export type GridCell = [x: number, y: number];
export interface MoveOptions {
    /** In place of the map's own. */
    start?: Readonly<GridCell> | undefined;
    /** In place of the map's own. */
    goal?: Readonly<GridCell> | undefined;
    /** 8 by default, and a diagonal move then costs √2. */
    neighbours?: 4 | 8 | undefined;
    /** Whether a diagonal move may pass a wall. By default it may not. */
    cutCorners?: boolean | undefined;
}
export interface GridOptions extends MoveOptions, RouteOptions {
    /** By default, the highest one that is admissible for the moves. */
    heuristic?: GridHeuristic | undefined;
}


/**
 * Whether a heuristic suits the moves.
 */
export interface GridAudit {
    /**
     * The heuristic that the options mean.
     */
    heuristic: GridHeuristic;
    /**
     * Whether it never overestimates on any map with these moves. It is then consistent too.
     */
    admissible: boolean;
}

/**
 * The mark of a move.
 */
export interface MoveCheck {
    verdict: MoveVerdict;
    /**
     * The move as it was read, if it is legal.
     */
    move: string | null;
    /**
     * The highest order in the proof of a win.
     */
    order: number | null;
    /**
     * The verdict, in English.
     */
    message: string;
}

export interface ThreatOptions {
    /**
     * How many moves of each order the attacker may play along one line, from order 0: `[1, 2, 1]`,
     * `[Infinity, Infinity, 0]` or `"inf,inf,0"`. Without it, the search widens until it wins or its budget ends.
     */
    limits?: readonly number[] | string | undefined;
    /**
     * "gradual", the default, also searches narrower limits, side by side. "orders" is the textbook's way: the given
     * limits at once or, without any, order 1, then 2, and so on.
     */
    widening?: "gradual" | "orders" | undefined;
    /** Gives up, with the verdict "stopped", after generating this many positions. 5,000,000 by default. */
    maxNodes?: number | undefined;
    /** Gives up likewise after this long, the checker's time included. No limit by default. */
    maxSeconds?: number | undefined;
    /** The attacker skips the moves that cannot be of the order in hand. On by default. */
    selection?: boolean | undefined;
    /** Skips every order below the admissible bound. On by default. */
    bound?: boolean | undefined;
    /** The defender places only in the threat's relevancy zone. On by default. */
    zones?: boolean | undefined;
    /** Uses a transposition table. On by default. */
    table?: boolean | undefined;
    /** Runs plain alpha-beta instead, to a depth of this many attacker's moves. It gives no order or proof. */
    alphaBeta?: number | undefined;
    /** Replays the proof against every legal defence before returning it, and throws if it fails. */
    check?: boolean | undefined;
    /** "all" by default. */
    moves?: "all" | "path" | ((position: string, order: number, legal: string[]) => Iterable<string>) | undefined;
    /** Counts the search's events in `trace`, and keeps so many of the first. */
    trace?: number | undefined;
    /** The only first move to try. */
    first?: string | undefined;
}


/**
 * A way to search. The named ones are the textbook's, so their counts match a trace made by hand.
 */
export type Algorithm = "auto" | "ida-star" | "a-star" | "breadth-first" | "greedy" | "quick" | "depth-first" | "uniform-cost" | "iterative-deepening";

export interface EstimateOptions {
    goal?: string | undefined;
    /** A function makes a solution "optimal" only if it proves admissible on every board, so up to the 3x3. */
    heuristic?: Heuristic | HeuristicFunction | undefined;
}
/**
 * A lower bound on the moves left.
 */
export type Heuristic = "none" | "misplaced" | "manhattan" | "linear-conflict" | "pattern-database";

/** `tiles` and `goal` list the cells row by row, with 0 for the blank. It returns any finite number from 0. */
export type HeuristicFunction = (tiles: number[], goal: number[], columns: number) => number;
/**
 * The report of a search, with its trace if one was asked for.
 */
export type ThreatReport = { trace: ThreatTrace | null } & ThreatResult;

/**
 * The totals for all the trials of one order, or for all those within the given limits.
 */
export interface OrderReport {
    /**
     * The highest order allowed.
     */
    order: number;
    /**
     * The limit vector, as in `∞,∞`.
     */
    limits: string;
    /**
     * Stopped while it runs.
     */
    verdict: Verdict;
    /**
     * The length of line that it has reached, in attacker's moves.
     */
    depth: number;
    /**
     * The positions that it generated.
     */
    nodes: number;
}

/**
 * A search within one limit vector, by one method.
 */
export interface ThreatTrial {
    /**
     * The limit vector, as in `∞,∞,2,1`.
     */
    limits: string;
    /**
     * The moves that it tries, and their order.
     */
    method: ThreatMethod;
    /**
     * If an earlier trial found a win with a caveat, the caveat that this one tries to avoid.
     */
    avoids: "ko" | "snapback" | null;
    /**
     * "No win" means only that this method found none. It is "stopped" while the trial runs.
     */
    verdict: Verdict;
    /**
     * The length of line that it has reached, in attacker's moves, or 0 if its method has no such length.
     */
    depth: number;
    /**
     * The positions that it generated.
     */
    nodes: number;
}

/**
 * The fields of a [`Route`] that the bindings promise.
 */
export interface RouteSolution<Place> {
    /**
     * How the search ended.
     */
    status: RouteStatus;
    /**
     * The start first, and a goal last. It is empty if no path was found.
     */
    path: Place[];
    /**
     * What that path costs.
     */
    cost: number | null;
    /**
     * What a cheapest path costs, if that is known.
     */
    optimum: number | null;
    /**
     * The nodes made by a move, plus the start, once.
     */
    generated: number;
    /**
     * The nodes whose moves were tried.
     */
    expanded: number;
    /**
     * Why the search was stopped, or why its path is not a cheapest one, in English. Otherwise null.
     */
    message: string | null;
    /**
     * The places as they were expanded, so without the goal that ends the search.
     */
    order: Place[];
}

/**
 * The mark of a path, with its sentence.
 */
export type RouteMark = { message: string } & RouteCheck;

export interface JudgeOptions {
    /** What the search is meant to be: "a-star" by default. */
    algorithm?: SearchAlgorithm | undefined;
    /** Whether A* and IDA* may count on a consistent h. By default they may. */
    consistent?: boolean | undefined;
}
/**
 * A mistake that students often make.
 */
export type Mistake = "early-goal-test" | "start-not-tested" | "first-path-kept" | "never-reopens" | "h-alone" | "g-alone" | "g-plus-h" | "h-added-up" | "parents-h" | "last-edge-alone" | "queue" | "stack" | "no-memory" | "wrong-bound" | "keeps-state";

/**
 * What a search did that no right one does.
 */
export type SearchFault = { kind: "threw"; error: string; line: number | null } | { kind: "too-many-calls" } | { kind: "timed-out" } | { kind: "not-a-path"; got: string } | { kind: "not-from-start" } | { kind: "no-move"; from: string; to: string } | { kind: "not-to-goal" } | { kind: "missed-path" } | { kind: "dearer" } | { kind: "more-moves" } | { kind: "needless-work"; node: string; f: number; highest: number };

/** It returns the nodes from the start to a goal, or null if there is no path. */
export type SearchFunction = (problem: SearchProblem) => Iterable<string> | null | undefined;
/** What a student's search is given. */
export interface SearchProblem {
    start: string;
    isGoal(node: string): boolean;
    successors(node: string): [node: string, cost: number][];
    h(node: string): number;
}
/**
 * A graph on which a search fails.
 */
export interface Counterexample {
    /**
     * The graph, as text.
     */
    graph: string;
    /**
     * What went wrong.
     */
    fault: SearchFault;
    /**
     * The same, as a sentence in English.
     */
    message: string;
    /**
     * The nodes that the search returned. There are none if it returned none.
     */
    path: string[];
    /**
     * What they cost, if they are a path to a goal.
     */
    cost: number | null;
    /**
     * What a cheapest path costs, if there is a path.
     */
    optimum: number | null;
    /**
     * A path that would have been right.
     */
    expected: string[];
    /**
     * The first hundred nodes whose successors the search asked for, in order.
     */
    order: string[];
    /**
     * Its calls, as steps to watch.
     */
    steps: Followed;
}

/**
 * What the judge found.
 */
export interface Judgement {
    /**
     * Whether the search is right.
     */
    verdict: SearchVerdict;
    /**
     * What it returned and what was right or, if it is right, what was tried. In English.
     */
    message: string;
    /**
     * The likely cause of its failure, in English, if its calls match a known mistake.
     */
    cause: string | null;
    /**
     * The name of that mistake.
     */
    mistake: Mistake | null;
    /**
     * The smallest graph found on which it is wrong.
     */
    counterexample: Counterexample | null;
    /**
     * For a search that is right if h is consistent: a graph on which h is only admissible, and the search fails.
     */
    limit: Counterexample | null;
    /**
     * For a right search: options with which `solve` makes the same expansions on every graph that was tried.
     */
    conventions: JudgedConventions | null;
    /**
     * How many graphs it was tried on, before any was shrunk.
     */
    graphs: number;
}

/**
 * A player, named after the way he plays.
 */
export type Side = "up" | "down";

/**
 * A board, and how h does on it.
 */
export interface Witness {
    /**
     * The board.
     */
    board: Board;
    /**
     * What h says of it.
     */
    h: number;
    /**
     * The length of its shortest solution.
     */
    distance: number;
}

/**
 * How a move is written.
 */
export type MoveNotation = "blank" | "tile" | "number" | "cell" | "boards";

export interface CheckOptions {
    goal?: string | undefined;
    /** Directions are the blank's unless this is "tile", and numbers are the tiles' unless it is "cell". */
    notation?: MoveNotation | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}


/**
 * The result of a search.
 */
export interface SolveReport {
    /**
     * What is proved.
     */
    status: Status;
    /**
     * The cells to slide, in order. Empty if stopped.
     */
    moves: number[];
    /**
     * The same moves as the blank's directions, such as `UULDR`.
     */
    directions: string;
    /**
     * The number of moves, unless stopped.
     */
    length: number | null;
    /**
     * No solution is shorter than this.
     */
    lowerBound: number;
    /**
     * The nodes made by a move, plus the start, once.
     */
    generated: number;
    /**
     * The nodes whose moves were tried.
     */
    expanded: number;
    /**
     * The greatest depth of a node that was kept.
     */
    maxDepth: number;
    /**
     * The passes of IDA*. Empty for the other algorithms.
     */
    iterations: Iteration[];
    /**
     * The limit that stopped the search, if one did.
     */
    stoppedBy: Limit | null;
    peakNodes: number;
    tables: TableProgress | null;
    forecast: Forecast | null;
}

/**
 * What is known of a board.
 */
export type Status = "optimal" | "found" | "stopped";

/**
 * A defender's move, and its refutation.
 */
export interface Defence {
    /**
     * The defender's move.
     */
    move: string;
    /**
     * The index of the node that answers it; none if it ends the game in the attacker's favour.
     */
    answer: number | null;
}

/**
 * A node's h, and the values that it could have while all the others stay as they are.
 */
export interface NodeEstimate {
    /**
     * The node's name.
     */
    node: string;
    /**
     * Its h, which is 0 if none was given.
     */
    h: number;
    /**
     * Whether none was given.
     */
    missing: boolean;
    /**
     * The cost of a cheapest path to a goal, if there is a path. Any h from 0 to this is admissible.
     */
    distance: number | null;
    /**
     * Whether h is over that.
     */
    tooHigh: boolean;
    /**
     * The least h that is consistent with every edge into the node.
     */
    leastConsistent: number;
    /**
     * The greatest h that is consistent with every edge out of it, if it has one. If this is below the least, then
     * no value will do.
     */
    greatestConsistent: number | null;
}

/**
 * What an answer is worth.
 */
export type AnswerVerdict = "optimal" | "longer" | "unproved" | "unfinished" | "illegal" | "no-answer";

/**
 * A choice that was made in reading an answer, and that its notation does not show.
 */
export type AnswerRemark = "french-d" | "named-tiles" | "numbered";

/**
 * A place in a graph.
 */
export interface GraphNode {
    /**
     * No other node of the graph has it.
     */
    name: string;
    /**
     * The estimate of the cost from here to a goal. One that is not given counts as 0.
     */
    h: number | null;
    /**
     * Where to draw it: x to the right, and y downwards, in any unit.
     */
    position: [number, number] | null;
}

/**
 * A move between two nodes, which are given by their indices.
 */
export interface GraphEdge {
    /**
     * The node that was written first.
     */
    from: number;
    /**
     * The other node.
     */
    to: number;
    /**
     * 0 or more.
     */
    cost: number;
    /**
     * Whether it goes one way only.
     */
    directed: boolean;
}

/**
 * Which of the open nodes with the least f is taken first.
 */
export type Ties = "least-h" | "oldest" | "newest" | "name";

/**
 * What becomes of a node whose state has been met before.
 */
export type Duplicates = "drop" | "keep" | "closed" | "path";

/**
 * When a node is compared with the goal.
 */
export type GoalTest = "expansion" | "generation";

export interface RouteOptions {
    /** "a-star" by default. */
    algorithm?: SearchAlgorithm | undefined;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. */
    weight?: number | undefined;
    /** Among equal f: "least-h" (the default; then the oldest), "oldest", "newest" or "name". */
    ties?: Ties | undefined;
    /** "drop" (the default), "closed", "path" or "keep". */
    duplicates?: Duplicates | undefined;
    /** "expansion" by default, or "generation". */
    goalTest?: GoalTest | undefined;
    /** The most moves in a path of depth-first search or iterative deepening. */
    depthLimit?: number | undefined;
    /** Gives up after generating this many nodes. By default a million, and more on a large graph or map. */
    maxNodes?: number | undefined;
    /** Gives up after this long. */
    maxSeconds?: number | undefined;
}


/**
 * The order in which a node's successors are generated.
 */
export type Successors = "written" | "name" | "reversed";

/**
 * The conventions of a course.
 */
export type Preset = "aima" | "berkeley" | "mit" | "poole" | "alphabetical";

/**
 * The first place at which a student's trace leaves the search.
 */
export interface Difference<State> {
    /**
     * Which expansion it is, counted from 1.
     */
    step: number;
    /**
     * The state that the search expands, unless it has ended.
     */
    expected: State | null;
    /**
     * The state that the student expanded, unless their trace has ended.
     */
    given: State | null;
    /**
     * Why the student's is not the right one.
     */
    reason: TraceReason;
}

/**
 * The strength of a heuristic, and that of Manhattan distance.
 */
export interface Score {
    /**
     * The mean of h over all boards.
     */
    mean: number;
    /**
     * The same for Manhattan distance.
     */
    manhattanMean: number;
    /**
     * How many fixed boards A* is given to solve.
     */
    boards: number;
    /**
     * The nodes that it generates on them with h, unless it has to give up.
     */
    nodes: number | null;
    /**
     * The same with Manhattan distance.
     */
    manhattanNodes: number | null;
}

/**
 * An estimate of the cost between two cells that are `dx` columns and `dy` rows apart.
 */
export type GridHeuristic = "manhattan" | "octile" | "euclidean" | "chebyshev" | "none";

/**
 * What a move is worth.
 */
export type MoveVerdict = "win" | "no-win" | "unproved" | "illegal" | "no-answer";

/**
 * The first steps of a search, and the counts of them all.
 */
export interface ThreatTrace {
    steps: ThreatStep[];
    counts: ThreatCounts;
    /**
     * The exchange being searched. A text is empty until the search has reached that move.
     */
    latest: ThreatExchange;
    /**
     * Among the threats that were refuted in the latest iteration, the one that took most nodes. The page shows it
     * as the best try.
     */
    refutation: ThreatExchange | null;
}

/**
 * The result of a search, or its progress so far.
 */
export interface ThreatResult {
    /**
     * Stopped while the search runs.
     */
    verdict: Verdict;
    /**
     * Why the search gave up, if it did.
     */
    stop: ThreatStop | null;
    /**
     * The highest order in the proof. Alpha-beta gives none.
     */
    order: number | null;
    /**
     * The winning first move.
     */
    move: string | null;
    /**
     * The most moves that the attacker needs, the winning one included. Alpha-beta gives none.
     */
    length: number | null;
    /**
     * Why a player might not accept the win: at Go, `"ko"` or `"snapback"`.
     */
    caveat: "ko" | "snapback" | null;
    /**
     * Whether there is no win within any limits: at Go, the target is unconditionally alive.
     */
    hopeless: boolean;
    /**
     * The positions generated, each hop of a jump included.
     */
    nodes: number;
    /**
     * One entry for each order that widening tried, or just one for given limits. An order that wins is the last, and
     * counts the nodes of any higher ones.
     */
    orders: OrderReport[];
    /**
     * Each limit vector that was tried, by each method, in the order in which they started.
     */
    trials: ThreatTrial[];
    /**
     * The proof of a win. Alpha-beta gives none.
     */
    proof: Proof | null;
    /**
     * Whether the checker accepted the proof, if it was asked.
     */
    checked: boolean | null;
    /**
     * Limits that the proof keeps within, and what is left of them after its first move.
     */
    limits: [string, string] | null;
}

/**
 * How a trial looks for a win.
 */
export type ThreatMethod = "full" | "narrow" | "opening" | "proof-numbers";

/**
 * How the search ended.
 */
export type RouteStatus = "optimal" | "found" | "no-path" | "stopped";

/**
 * The mark of a path.
 */
export interface RouteCheck {
    /**
     * What it is worth.
     */
    verdict: RouteVerdict;
    /**
     * The cost of its moves, up to the first that is illegal. Of parallel edges, the cheapest is taken.
     */
    cost: number;
    /**
     * What a cheapest path costs, if there is a path.
     */
    optimum: number | null;
    /**
     * The first illegal move, counted from 1. It is 0 if the path does not begin at the start.
     */
    step: number | null;
}

/**
 * A way to search. All but IDA* and iterative deepening are best-first search, and differ only in the f by which
 * they order the open list.
 */
export type SearchAlgorithm = "a-star" | "ida-star" | "greedy" | "breadth-first" | "depth-first" | "uniform-cost" | "iterative-deepening";

/**
 * A run of a student's search, as the page shows it.
 */
export interface Followed {
    /**
     * Each expansion, and the children that it revealed. A node's g is that of the best path known so far.
     */
    recording: Recording<string>;
    /**
     * Whether the search made more expansions than are recorded.
     */
    isPartial: boolean;
    /**
     * The first step that a right search could not have taken. The step after the last is the search's return.
     */
    departure: [step: number, Departure] | null;
    /**
     * What it returned.
     */
    path: string[];
    /**
     * What that costs, if it is a path to a goal.
     */
    cost: number | null;
    /**
     * Why it is none, if the search did not simply say that there is none.
     */
    fault: SearchFault | null;
    /**
     * The successors that it was given, plus one for the start.
     */
    generated: number;
    /**
     * The times that it asked for successors.
     */
    expanded: number;
}

/**
 * Whether a search kept its algorithm's promise.
 */
export type SearchVerdict = "right" | "wrong";

/**
 * Options for `solve`.
 */
export interface JudgedConventions {
    /**
     * There is none if the search breaks its ties in a way of its own, as a heap may.
     */
    ties: Ties | null;
    duplicates: Duplicates;
    goalTest: GoalTest;
    successors: Successors;
}

/** A board as text, such as "1 2 3/4 5 6/7 8 0". */
export type Board = string;
/**
 * One depth-first pass of IDA*.
 */
export interface Iteration {
    /**
     * The largest f allowed.
     */
    bound: number;
    /**
     * The nodes generated in this pass. The start counts in the first pass only.
     */
    generated: number;
    /**
     * The nodes expanded in this pass.
     */
    expanded: number;
}

/**
 * The limit that stopped a search.
 */
export type Limit = "nodes" | "memory" | "time" | "depth";

/**
 * Which pattern tables a search uses, and how far they are built.
 */
export interface TableProgress {
    /**
     * The sizes of the groups, such as `6-6-3`.
     */
    partition: string;
    /**
     * From 0 to 1, which means ready.
     */
    progress: number;
}

/**
 * The time that a search should still take, in seconds.
 */
export interface Forecast {
    /**
     * To the end of this iteration, unless a solution comes first.
     */
    current: number;
    /**
     * For the whole of the next, should it be needed.
     */
    next: number;
}

/**
 * Why a student's state is not the one that the search expands next.
 */
export type TraceReason = { kind: "not-the-start" } | { kind: "higher-f"; given: number; expected: number } | { kind: "tie"; f: number; ties: Ties } | { kind: "wrong-number"; quantity: Quantity; given: number; expected: number } | { kind: "not-on-top" } | { kind: "closed" } | { kind: "skipped" } | { kind: "not-generated" } | { kind: "cut-off"; f: number } | { kind: "at-limit" } | { kind: "not-next" } | { kind: "not-next-in-depth" } | { kind: "ends-early" } | { kind: "after-the-goal" } | { kind: "after-the-end" };

/**
 * An event, and the state of the search after it.
 */
export interface ThreatStep {
    event: ThreatEvent;
    /**
     * The moves, passes included, from the root to the position in question.
     */
    ply: number;
    /**
     * The limits in that position.
     */
    limits: string;
    counts: ThreatCounts;
}

/**
 * The work done so far.
 */
export interface ThreatCounts {
    nodes: number;
    attacks: number;
    defences: number;
    cuts: number;
    hits: number;
}

/**
 * A first move that is a threat, and a defence to it.
 */
export interface ThreatExchange {
    attack: string;
    order: number;
    /**
     * The limits after a pass. `limits` holds those after the defence.
     */
    threatLimits: string;
    defence: string;
    limits: string;
}

/**
 * Why a search gave up.
 */
export type ThreatStop = "nodes" | "memory" | "depth" | "time";

/**
 * A winning strategy, as a flat acyclic graph. Nodes hold no position: play the moves that lead to them.
 */
export interface Proof {
    /**
     * The root is the first. Several lines may share a node, so unfold the tree only on demand.
     */
    nodes: ProofNode[];
}

/**
 * What a path is worth.
 */
export type RouteVerdict = "optimal" | "longer" | "unfinished" | "illegal" | "no-answer";

/**
 * Every step of a search, from which its state at any moment can be read without running it again.
 *
 * Nodes and steps refer to each other by their index in these two lists.
 */
export interface Recording<State> {
    nodes: TreeNode<State>[];
    steps: TreeStep[];
}

/**
 * Why a right search could not have taken a step.
 */
export type Departure = { kind: "passed-over"; node: string; f: number } | { kind: "not-reopened"; node: string; f: number } | { kind: "gave-up"; node: string } | { kind: "repeated" } | { kind: "bad-ending" };

/**
 * One of the numbers of a node.
 */
export type Quantity = "g" | "h" | "f";

/**
 * A step of a search. It is about the position that the moves and passes before it lead to.
 *
 * [`Widening::Orders`](super::Widening::Orders) reports every step. Gradual widening runs several searches at once,
 * and reports only the full one within the given limits.
 */
export type ThreatEvent = { kind: "widened"; order: number } | { kind: "deepened"; depth: number } | { kind: "narrowed"; depth: number } | { kind: "cut"; h: number } | { kind: "bounded"; h: number } | { kind: "too-deep"; depth: number } | { kind: "repeated" } | { kind: "remembered"; wins: boolean } | { kind: "tried"; played: string; order: number } | { kind: "finished"; played: string; wins: boolean } | { kind: "passed" } | { kind: "checked"; isThreat: boolean } | { kind: "defended"; played: string } | { kind: "answered"; wins: boolean } | { kind: "proved"; order: number } | { kind: "exhausted" };

/**
 * A node of the search tree.
 */
export interface TreeNode<State> {
    /**
     * Its place among the generated nodes, from 1. The start is 1 in every iteration of IDA*.
     */
    number: number;
    /**
     * The node that it was generated from.
     */
    parent: number | null;
    /**
     * Where it is in the problem.
     */
    state: State;
    /**
     * The name of the move from its parent, once [`Recording::name_moves`] has given one.
     */
    move: string | null;
    /**
     * The number of moves from the start.
     */
    depth: number;
    /**
     * The cost of those moves.
     */
    g: number;
    /**
     * The estimate of the cost that is left.
     */
    h: number;
    /**
     * The value by which the search orders it or cuts it off.
     */
    f: number;
    /**
     * Of the nodes on an open list, the one of least rank is taken first.
     */
    rank: number;
    /**
     * The step that generates it.
     */
    made: number;
    /**
     * The step that takes it off the open list or, in IDA*, expands it.
     */
    closed: number | null;
    /**
     * The step that cuts it off, drops it, skips it or replaces it.
     */
    dropped: number | null;
}

/**
 * One event of a search, and how the search stands after it.
 */
export interface TreeStep {
    /**
     * What happens.
     */
    kind: StepKind;
    /**
     * The node that it happens to.
     */
    node: number;
    /**
     * If that node's state has been met before, the earlier node that has it.
     */
    other: number | null;
    /**
     * IDA*'s iteration, from 1. The other algorithms have only one.
     */
    iteration: number;
    /**
     * The start node of this iteration.
     */
    root: number;
    /**
     * IDA*'s bound.
     */
    bound: number | null;
    /**
     * The least f that has been cut off so far in this iteration.
     */
    next: number | null;
    /**
     * The nodes generated so far.
     */
    generated: number;
    /**
     * The nodes expanded so far.
     */
    expanded: number;
}

/**
 * What happens at a step. [`Event`](super::Event) and [`Fate`](super::Fate) explain each.
 */
export type StepKind = "started" | "restarted" | "selected" | "skipped" | "expanded" | "atLimit" | "kept" | "cutOff" | "duplicate" | "replaces" | "backtracked" | "solved" | "exhausted" | "cutShort";

