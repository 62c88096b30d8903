// The exercise that the figure shows, and what the reader's answer to it comes to.
import { type Heuristic, type OpenNode, type TaquinExercise, TaquinSolve, taquinExercise } from "#core";
import { finish } from "../../engine/job.ts";
import { wordsOf } from "../../model/fields.ts";
import { objection } from "../../model/line.ts";
import { memo } from "../../model/memo.ts";
import { type EXERCISES, goalOn3x3, rules, type TaquinState } from "./game.ts";
import { guideOf } from "./heuristic.ts";

export const USUAL_SEED = 1;

/** All that decides an exercise. */
export interface Terms {
  kind: (typeof EXERCISES)[number];
  seed: number;
  goal: string;
  heuristic: Heuristic;
  weight: number;
}

export type Question<Kind = Terms["kind"]> = Extract<TaquinExercise, { kind: Kind }>;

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

export const questionOf = memo((terms: Terms) => taquinExercise(terms));

/** The places in the list of the nodes that are level with the right one: on f, and then on h too. */
export function tiesOf({ open, answer }: Question<"a-star">) {
  const next = open[answer - 1] as OpenNode;
  const places = (isLevel: (node: OpenNode) => boolean) =>
    open.flatMap((node, i) => (isLevel(node) ? [i + 1] : []));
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
