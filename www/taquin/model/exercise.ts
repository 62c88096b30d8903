// The Exercise panel's model: it gets the question from the core, and interprets the reader's answer.
import { type Heuristic, type OpenNode, type TaquinExercise, TaquinSolve, taquinExercise } from "#core";
import { finish } from "../../engine/job.ts";
import { wordsOf } from "../../model/fields.ts";
import { whyIllegal } from "../../model/line.ts";
import { memo } from "../../model/memo.ts";
import { type EXERCISES, goalOn3x3, rules, type TaquinState } from "./game.ts";
import { heuristicOptionsOf } from "./heuristic.ts";

export const USUAL_SEED = 1;

/** Everything that determines which question is asked. */
export interface ExerciseOptions {
  kind: (typeof EXERCISES)[number];
  seed: number;
  goal: string;
  heuristic: Heuristic;
  weight: number;
}

export type Question<Kind = ExerciseOptions["kind"]> = Extract<TaquinExercise, { kind: Kind }>;

/** Exercises are done by hand, so Manhattan distance replaces a pattern database, and also h = 0. */
export function exerciseOptionsOf(state: TaquinState): ExerciseOptions {
  const { heuristic: chosen } = heuristicOptionsOf(state);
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

export const questionOf = memo((options: ExerciseOptions) => taquinExercise(options));

/**
 * The node that A* expands next, and the positions (from 1) of the open nodes that tie with it on f, and on h
 * too.
 */
export function tiesOf({ open, answer }: Question<"a-star">) {
  const next = open[answer - 1] as OpenNode;
  const places = (isTied: (node: OpenNode) => boolean) =>
    open.flatMap((node, i) => (isTied(node) ? [i + 1] : []));
  return {
    next,
    onF: places(({ f }) => f === next.f),
    onH: places(({ f, h }) => f === next.f && h === next.h),
  };
}

/** The number that was typed, with a decimal point or comma. */
export function numberIn(answer: string): number | undefined {
  const text = answer.trim().replace(",", ".");
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Where the reader's moves lead, how far from the goal that is, and the first move (from 1) that led away from it. */
export function attemptOf(start: string, goal: string, answer: string) {
  const moves: string[] = [];
  let [board, left] = [start, distanceOf(start, goal)];
  let firstWrong: number | undefined;
  let problem: ReturnType<typeof whyIllegal>;
  for (const move of wordsOf(answer)) {
    problem = whyIllegal(rules, board, move);
    if (problem) break;
    board = rules.play(board, move);
    moves.push(move);
    const before = left;
    left = distanceOf(board, goal);
    if (left > before) firstWrong ??= moves.length;
  }
  return { board, moves, problem, left, firstWrong };
}
