// The game in a figure: its moves, and the positions that they lead to.
import { type Problem, packError } from "../engine/errors.ts";
import type { Change, Player, Rules, State } from "./state.ts";

type Line = Pick<State, "start" | "played">;

const replays = new WeakMap<Line["played"], string[]>();

/** The start, then the position after each move. Throws if one is illegal. */
export function positionsOf(rules: Rules, { start, played }: Line): readonly string[] {
  const known = replays.get(played);
  if (known?.[0] === start) return known;
  const positions = [start];
  for (const move of played) positions.push(rules.play(positions.at(-1) as string, move));
  replays.set(played, positions);
  return positions;
}

export function positionOf(rules: Rules, state: State): string {
  return positionsOf(rules, state)[state.ply] as string;
}

/** Why a move from a link cannot be played, if it cannot. */
export function objection(rules: Rules, position: string, move: string): Problem | undefined {
  try {
    rules.play(position, move);
    return undefined;
  } catch (error) {
    return packError(error);
  }
}

/** The line with these moves next. If they are next already, the moves after them are kept. */
export function lineWith({ played, ply }: State, moves: readonly string[]): readonly string[] {
  return moves.every((move, i) => move === played[ply + i]) ? played : [...played.slice(0, ply), ...moves];
}

export function play(state: State, moves: readonly string[], by: Player): Change {
  return { played: lineWith(state, moves), ply: state.ply + moves.length, as: "step", by };
}

export function begin(start: string): Change {
  return { start, played: [], ply: 0, as: "step" };
}
