// The figure's h: a built-in one, or the reader's own once it has been run.
import { type Heuristic, taquinEstimate } from "#core";
import { type Asker, resultOf } from "../../model/answers.ts";
import { memo } from "../../model/memo.ts";
import type { TaquinState } from "./game.ts";

export const OWN = "own";
export type Choice = Heuristic | typeof OWN;

/** Pattern databases go up to 64 cells. */
export const hasPatterns = ({ start }: TaquinState) => start.split(/[ /]/).length <= 64;

/** What a job is given. The sandbox puts the program in the built-in heuristic's place. */
export function guideOf(state: TaquinState, choice = state.heuristic) {
  if (choice === "pattern-database" && !hasPatterns(state))
    return { heuristic: "manhattan" as const, program: undefined };
  if (choice !== OWN) return { heuristic: choice, program: undefined };
  return { heuristic: "manhattan" as const, program: state.own ?? undefined };
}

/** The heuristic in force. Manhattan distance stands in for a program that has not been run, and for tables that are too large. */
export function heuristicOf(state: TaquinState): Choice {
  const { heuristic, program } = guideOf(state);
  return program ? OWN : heuristic;
}

const builtIn = memo(
  (boards: readonly string[], goal: string, heuristic: Heuristic) =>
    boards.map((board) => taquinEstimate(board, { goal, heuristic })),
  4,
);

/** h on each board, once it is known. */
export function estimatesOf(
  state: TaquinState,
  asker: Asker,
  boards: readonly string[],
): number[] | undefined {
  const [{ heuristic, program }, { goal }] = [guideOf(state), state];
  if (!program) return builtIn(boards, goal, heuristic);
  const answer = asker.ask({ purpose: "h", kind: "TaquinEstimates", args: [boards, { goal }], program });
  return resultOf(answer) ?? undefined;
}
