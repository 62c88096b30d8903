// Lecturers hand out seeds, so the exercise that a seed gives must never change.
import {
  type Heuristic,
  type Recording,
  TaquinSolve,
  TaquinTrace,
  type TreeNode,
  taquinShuffle,
} from "#core";
import { finish } from "../../engine/job.ts";
import { wordsOf } from "../../model/fields.ts";
import { objection } from "../../model/line.ts";
import { memo } from "../../model/memo.ts";
import { type EXERCISES, goalOn3x3, rules, type TaquinState } from "./game.ts";
import { guideOf } from "./heuristic.ts";
import { openAt } from "./tree.ts";

export const USUAL_SEED = 1;
/** An iteration that generates more is no longer one to trace by hand. */
const BY_HAND = 16;
/** Enough to go past any moment that is asked about. */
const TRACED_NODES = 4 * BY_HAND;
/** If the heuristic and weight spoil this many boards, the plainest question is asked: a link must not hang. */
const MAX_ATTEMPTS = 200;

/** All that decides an exercise. */
export interface Terms {
  kind: (typeof EXERCISES)[number];
  seed: number;
  goal: string;
  heuristic: Heuristic;
  weight: number;
}

export type Question = { board: string } & (
  | { kind: "estimate" }
  | { kind: "a-star"; expanded: number; open: TreeNode[]; next: TreeNode }
  | { kind: "ida-star"; bound: number; cutOff: number[]; next: number }
  | { kind: "solve"; moves: number }
);

/** It is done by hand, so only the heuristics that can be worked out by hand are used. */
export function termsOf(state: TaquinState): Terms {
  const { heuristic: chosen } = guideOf(state);
  const heuristic = ["none", "pattern-database"].includes(chosen) ? "manhattan" : chosen;
  return {
    kind: state.exercise ?? "estimate",
    seed: state.seed ?? USUAL_SEED,
    goal: goalOn3x3(state),
    heuristic,
    weight: state.weight,
  };
}

const distanceOf = memo(
  (board: string, goal: string) => finish(new TaquinSolve(board, { goal, algorithm: "ida-star" })).lowerBound,
);

export const questionOf = memo(({ kind, seed, goal, heuristic, weight }: Terms): Question => {
  // A board that makes a poor question is passed over for the next that the seed gives.
  for (let attempt = 0; ; attempt++) {
    const walk = (moves: number) => taquinShuffle({ size: "3x3", goal, moves, seed: seed + attempt * 1e9 });
    if (kind === "estimate" || attempt === MAX_ATTEMPTS) return { kind: "estimate", board: walk(40) };
    if (kind === "solve") {
      const board = walk(6 + (seed % 5));
      return { kind, board, moves: distanceOf(board, goal) };
    }
    const board = walk(16);
    const options = { goal, heuristic, weight, algorithm: kind, maxNodes: TRACED_NODES };
    const recording = finish(new TaquinTrace(board, options)).recording as Recording;
    const moment = kind === "a-star" ? selection(recording, 2 + (seed % 3)) : firstIteration(recording);
    if (moment) return { board, ...moment };
  }
});

/** A*'s open list after so many expansions, and the node that it went on to expand. */
function selection(recording: Recording, expanded: number) {
  const next =
    recording.nodes[recording.steps.filter(({ kind }) => kind === "expanded")[expanded]?.node ?? -1];
  return next?.closed
    ? ({ kind: "a-star", expanded, next, open: openAt(recording, next.closed - 1) } as const)
    : undefined;
}

/** IDA*'s first iteration, if a second follows soon enough. */
function firstIteration({ steps, nodes }: Recording) {
  const [first, second] = [steps[0], steps.find(({ kind }) => kind === "restarted")];
  if (!second || second.generated > BY_HAND) return undefined;
  const cutOff = steps.flatMap(({ kind, iteration, node }) =>
    kind === "cutOff" && iteration === 1 ? (nodes[node]?.f ?? []) : [],
  );
  return { kind: "ida-star", bound: first?.bound ?? 0, cutOff, next: second.bound ?? 0 } as const;
}

/** The nodes that were level with the one taken, by their numbers in the list: on f, and then on h too. */
export function tiesOf({ open, next }: { open: TreeNode[]; next: TreeNode }) {
  const numbers = (level: (node: TreeNode) => boolean) =>
    open.flatMap((node, i) => (level(node) ? [i + 1] : []));
  return { onF: numbers(({ f }) => f === next.f), onH: numbers(({ f, h }) => f === next.f && h === next.h) };
}

/** The number that was typed, with a decimal point or comma. */
export function numberIn(answer: string): number | undefined {
  const text = answer.trim().replace(",", ".");
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Where the reader's moves lead, and how far from the goal that is. */
export function attemptOf(start: string, goal: string, answer: string) {
  const moves: string[] = [];
  let [board, problem] = [start, undefined as ReturnType<typeof objection>];
  for (const move of wordsOf(answer)) {
    problem = objection(rules, board, move);
    if (problem) break;
    board = rules.play(board, move);
    moves.push(move);
  }
  return { board, moves, problem, left: distanceOf(board, goal) };
}
