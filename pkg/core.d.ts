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
export type Algorithm = "auto" | "ida-star" | "a-star" | "breadth-first" | "greedy" | "quick" | "depth-first";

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
export interface SolveOptions extends EstimateOptions {
    /** "auto" by default: the fastest optimal way. */
    algorithm?: Algorithm | undefined;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. Above 1, the status is "found". */
    weight?: number | undefined;
    /** The blank's directions, as any order of "ULRD", the default. "auto" and "quick" ignore this and the next four. */
    moveOrder?: string | undefined;
    /** Among equal f: "least-h" (the default; then the oldest), "oldest" or "newest". */
    ties?: Ties | undefined;
    /** Also generates, and counts, the move straight back. */
    reverse?: boolean | undefined;
    /** "drop", the default, is graph search, and "keep" is tree search. */
    duplicates?: Duplicates | undefined;
    /** "expansion" by default. With "generation", A*'s solution is only "found". */
    goalTest?: GoalTest | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}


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
 * The verdict on a heuristic. A sample of the boards can refute a property but cannot prove it, and then leaves it
 * without a value.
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
 * How a move is written.
 */
export type MoveNotation = "blank" | "tile" | "number" | "cell";

export interface CheckOptions {
    goal?: string | undefined;
    /** Directions are the blank's unless this is "tile", and numbers are the tiles' unless it is "cell". */
    notation?: MoveNotation | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}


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
 * The mark of a trace, with its sentences in English.
 */
export interface TraceCheck<State> {
    /**
     * There is none if the trace is right.
     */
    difference: Difference<State> | null;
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
 * Which of the open nodes with the least f is taken first.
 */
export type Ties = "least-h" | "oldest" | "newest";

/**
 * What becomes of a node whose state has been met before.
 */
export type Duplicates = "drop" | "keep";

/**
 * When a node is compared with the goal.
 */
export type GoalTest = "expansion" | "generation";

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

/** A board as text, such as "1 2 3/4 5 6/7 8 0". */
export type Board = string;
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
 * What an answer is worth.
 */
export type AnswerVerdict = "optimal" | "longer" | "unproved" | "unfinished" | "illegal";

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
export type Limit = "nodes" | "memory" | "time";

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
 * Why a student's state is not the one that the search expands next.
 */
export type TraceReason = { kind: "not-the-start" } | { kind: "higher-f"; given: number; expected: number } | { kind: "tie"; f: number; ties: Ties } | { kind: "not-on-top" } | { kind: "closed" } | { kind: "not-generated" } | { kind: "cut-off"; f: number } | { kind: "not-next" } | { kind: "ends-early" } | { kind: "after-the-goal" } | { kind: "after-the-end" };

/**
 * A step of a search. It is about the position that the moves and passes before it lead to.
 *
 * [`Widening::Orders`](super::Widening::Orders) reports every step. Gradual widening runs several searches at once,
 * and reports only the full one within the given limits.
 */
export type ThreatEvent = { kind: "widened"; order: number } | { kind: "deepened"; depth: number } | { kind: "narrowed"; depth: number } | { kind: "cut"; h: number } | { kind: "bounded"; h: number } | { kind: "too-deep"; depth: number } | { kind: "repeated" } | { kind: "remembered"; wins: boolean } | { kind: "tried"; played: string; order: number } | { kind: "finished"; played: string; wins: boolean } | { kind: "passed" } | { kind: "checked"; isThreat: boolean } | { kind: "defended"; played: string } | { kind: "answered"; wins: boolean } | { kind: "proved"; order: number } | { kind: "exhausted" };

