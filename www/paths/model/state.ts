// What a search for a shortest path adds to a figure's state, whatever the game.
import type { Duplicates, GoalTest, Ties } from "#core";
import { choice, type Fields, freeText, step } from "../../model/fields.ts";
import type { State } from "../../model/state.ts";
import { stepperDependencies } from "../../model/stepper.ts";

export const ALGORITHMS = ["ida-star", "a-star", "breadth-first", "depth-first", "greedy"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** The name, in `asked`, of the request to mark the trace that the reader made by hand. */
export const TRACED = "traced";

/** The value of `playing` while the path to a node plays. */
export const PATH = "path";

export interface PathState extends State {
  /** The node of the tree that the reader has chosen, and how much of the path to it has been played. */
  picked: number | null;
  pathPly: number | null;
  algorithm: Algorithm;
  weight: number;
  ties: Ties;
  duplicates: Duplicates;
  goalTest: GoalTest;
  /** The states that the reader expanded by hand, as they typed them. */
  trace: string;
}

export const pathFields: Fields = {
  /** Among equal f: `least-h` (then the oldest), `oldest` or `newest`. */
  ties: choice(["least-h", "oldest", "newest"], "least-h"),
  /** `drop` for graph search, or `keep` for tree search. */
  duplicates: choice(["drop", "keep"], "drop"),
  /** Whether the goal is tested at `expansion` or at `generation`. */
  goalTest: choice(["expansion", "generation"], "expansion"),
  /** What is written in the search view's hand trace. */
  trace: freeText(""),
  /** The search view's step, from 0. Any other value shows an error, and the nearest step. Reads back as the step shown. */
  step: step(0),
};

/** A choice in the tree belongs to one step of one search. `search` holds every input of that search. */
export function pathDependencies(state: PathState, search: unknown) {
  const path = [search, state.step, state.picked];
  return { ...stepperDependencies(state, search), picked: [search, state.step], pathPly: path, [PATH]: path };
}

export const usesH = (algorithm: Algorithm) => algorithm !== "breadth-first" && algorithm !== "depth-first";
/** Whether the algorithm uses f = g + w × h, and so accepts a weight w. */
export const usesG = (algorithm: Algorithm) => algorithm === "a-star" || algorithm === "ida-star";
export const hasOpenList = (algorithm: Algorithm) => algorithm !== "ida-star";
export const hasTies = (algorithm: Algorithm) => hasOpenList(algorithm) && algorithm !== "depth-first";
