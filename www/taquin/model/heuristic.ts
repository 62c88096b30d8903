// Decides which heuristic the figure uses: a built-in one, or the reader's own program from the lab.
import { type Heuristic, taquinEstimate } from "#core";
import { type Asker, resultOf } from "../../model/answers.ts";
import { memo } from "../../model/memo.ts";
import type { TaquinState } from "./game.ts";

export const OWN = "own";
export type Choice = Heuristic | typeof OWN;

/** Pattern databases go up to 64 cells. */
export const hasPatterns = ({ start }: TaquinState) => start.split(/[ /]/).length <= 64;

/** The `heuristic` and `program` to give to a job. If there is a program, the job uses it and not `heuristic`. */
export function heuristicOptionsOf(state: TaquinState, choice = state.heuristic) {
  if (choice === "pattern-database" && !hasPatterns(state))
    return { heuristic: "manhattan" as const, program: undefined };
  if (choice !== OWN) return { heuristic: choice, program: undefined };
  return { heuristic: "manhattan" as const, program: state.own ?? undefined };
}

/**
 * The heuristic in use. It is Manhattan distance if the chosen one is a program not yet run, or too large a
 * table.
 */
export function heuristicOf(state: TaquinState): Choice {
  const { heuristic, program } = heuristicOptionsOf(state);
  return program ? OWN : heuristic;
}

const builtIn = memo(
  (boards: readonly string[], goal: string, heuristic: Heuristic) =>
    boards.map((board) => taquinEstimate(board, { goal, heuristic })),
  4,
);

/** The h of each board. It is undefined while the reader's program is still computing them. */
export function estimatesOf(
  state: TaquinState,
  asker: Asker,
  boards: readonly string[],
): number[] | undefined {
  const { heuristic, program } = heuristicOptionsOf(state);
  const { goal } = state;
  if (!program) return builtIn(boards, goal, heuristic);
  const answer = asker.ask({ purpose: "h", kind: "TaquinEstimates", args: [boards, { goal }], program });
  return resultOf(answer) ?? undefined;
}
