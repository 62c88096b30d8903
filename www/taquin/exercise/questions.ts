// Lecturers hand out seeds, so the exercise that a seed gives must never change.
import { type Heuristic, TaquinSolve, taquinShuffle } from "#core";
import { finish } from "../../engine/job.ts";
import type { Node } from "../search/recording.ts";
import { firstIteration, openList } from "./searches.ts";

export const KINDS = ["estimate", "a-star", "ida-star", "solve"] as const;
export type Kind = (typeof KINDS)[number];

export interface Rules {
  goal: string;
  heuristic: Heuristic;
  weight: number;
}

export type Question = { board: string } & (
  | { kind: "estimate" }
  | { kind: "a-star"; expanded: number; open: Node[]; next: Node }
  | { kind: "ida-star"; bound: number; cutOff: number[]; next: number }
  | { kind: "solve"; moves: number }
);

/** An iteration that generates more is no longer one to trace by hand. */
const BY_HAND = 16;
/** If the heuristic and weight spoil this many boards, the plainest question is asked: a link must not hang. */
const MAX_ATTEMPTS = 200;

export function distanceOf(board: string, goal: string): number {
  return finish(new TaquinSolve(board, { goal, algorithm: "ida-star" })).lowerBound;
}

export function questionFor(kind: Kind, seed: number, rules: Rules): Question {
  const { goal } = rules;
  // A board that makes a poor question is passed over for the next that the seed gives.
  for (let attempt = 0; ; attempt++) {
    const walk = (moves: number) => taquinShuffle({ size: "3x3", goal, moves, seed: seed + attempt * 1e9 });
    if (kind === "estimate" || attempt === MAX_ATTEMPTS) return { kind: "estimate", board: walk(40) };
    if (kind === "solve") {
      const board = walk(6 + (seed % 5));
      return { kind, board, moves: distanceOf(board, goal) };
    }
    const board = walk(16);
    if (kind === "a-star") {
      const expanded = 2 + (seed % 3);
      const step = openList(board, rules, expanded);
      if (step) return { kind, board, expanded, ...step };
    } else {
      const iteration = firstIteration(board, rules, BY_HAND);
      if (iteration) return { kind, board, ...iteration };
    }
  }
}
