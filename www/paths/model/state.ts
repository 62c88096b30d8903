// What a search for a shortest path adds to a figure's state, whatever the game.
import { type Duplicates, type GoalTest, searchWeight, type Ties } from "#core";
import { choice, count, type Fields, flag, freeText, step } from "../../model/fields.ts";
import type { State } from "../../model/state.ts";
import { stepperDependencies } from "../../model/stepper.ts";

export const ALGORITHMS = [
  "ida-star",
  "a-star",
  "breadth-first",
  "depth-first",
  "greedy",
  "uniform-cost",
  "iterative-deepening",
] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** How many nodes the search view records. The core records no more. */
export const RECORDED_NODES = 10_000;

/** The name, in `asked`, of the request to mark the trace that the reader made by hand. */
export const TRACED = "traced";

/** The value of `playing` while the path to a node plays. */
export const PATH = "path";

/** Its value while the reader's own search plays. */
export const OWN_STEPS = "own steps";

/** The choices that textbooks make differently. */
export interface Conventions {
  ties: Ties;
  duplicates: Duplicates;
  goalTest: GoalTest;
}

export interface PathState extends State {
  /** The node of the tree that the reader has chosen, and how much of the path to it has been played. */
  picked: number | null;
  pathPly: number | null;
  algorithm: Algorithm;
  weight: number;
  depthLimit: number | null;
  /** The states that the reader expanded by hand, as they typed them. */
  trace: string;
  anyTies: boolean;
  /** What the reader's own search is meant to be, whether it is chosen in place of ours, and its step on show. */
  ownAlgorithm: Algorithm;
  isOwnChosen: boolean | null;
  ownStep: number | null;
  /** A run of that search which was made elsewhere, as JSON. It is shown until the reader chooses otherwise. */
  ownRun?: string | null;
}

/** The initial values of the keys that are not attributes. Undo restores none of them. */
export const pathInitial = { picked: null, pathPly: null, isOwnChosen: null, ownStep: null };

export const pathFields: Fields = {
  /** The w of f = g + w × h in A* and IDA*, from 0 to 10 in steps of 0.01. Above 1, they may miss a cheapest path. */
  weight: { type: "number", initial: 1, read: (text) => searchWeight(Number(text)) },
  /** Among equal f: `least-h` (then the oldest), `oldest`, `newest`, or `name` for the first in the alphabet. */
  ties: choice(["least-h", "oldest", "newest", "name"], "least-h"),
  /** What becomes of a state that is met again: `drop`, `closed`, `path` or `keep`. See [conventions](graphs.md#conventions). */
  duplicates: choice(["drop", "closed", "path", "keep"], "drop"),
  /** Whether the goal is tested at `expansion` or at `generation`. */
  goalTest: choice(["expansion", "generation"], "expansion"),
  /** The most moves in a path of depth-first search or iterative deepening. */
  depthLimit: count,
  /** What is written in the search view's hand trace. */
  trace: freeText(""),
  /** Whether the hand trace may break ties in any way. */
  anyTies: flag,
  /** What the search that the reader writes in the lab is meant to be: any value of `algorithm`. */
  ownAlgorithm: choice(ALGORITHMS, "a-star"),
  /** The search view's step, from 0. Any other value shows an error, and the nearest step. Reads back as the step shown. */
  step: step(0),
};

/** A choice in the tree belongs to one step of one search. `search` holds every input of that search. */
export function pathDependencies(state: PathState, search: unknown) {
  const path = [search, state.step, state.picked];
  const own = [search, state.ownAlgorithm, state.ownRun, state.ran?.press, state.searchRan?.press];
  return {
    ...stepperDependencies(state, search),
    picked: [search, state.step],
    pathPly: path,
    [PATH]: path,
    ownStep: own,
    [OWN_STEPS]: own,
  };
}

/** The options with which a hand trace is marked. */
export const withTies = <Options>({ anyTies }: PathState, options: Options) => ({
  ...options,
  ...(anyTies && { ties: "any" as const }),
});

const oneOf =
  (...algorithms: Algorithm[]) =>
  (algorithm: Algorithm) =>
    algorithms.includes(algorithm);

export const usesH = oneOf("a-star", "ida-star", "greedy");
/** Whether the algorithm uses f = g + w × h, and so accepts a weight w. */
export const takesWeight = oneOf("a-star", "ida-star");
export const takesDepthLimit = oneOf("depth-first", "iterative-deepening");
/** Whether a cheaper path to a state replaces the one that it has. */
export const replaces = oneOf("a-star", "uniform-cost");
/** Whether it starts again and again, and remembers only the path that it is on. The others have an open list. */
export const deepens = oneOf("ida-star", "iterative-deepening");
export const hasTies = oneOf("a-star", "greedy", "uniform-cost", "breadth-first");
