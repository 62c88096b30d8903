// A line is a starting position and the moves played from it. This file replays lines and extends them.
import { type Problem, packError } from "../engine/errors.ts";
import type { Change, Player, Rules, State } from "./state.ts";

type Line = Pick<State, "start" | "played">;

/** Caches `positionsOf`, which the views call at every render. */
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

/** The error that playing this move would give, or undefined if it is legal. */
export function whyIllegal(rules: Rules, position: string, move: string): Problem | undefined {
  try {
    rules.play(position, move);
    return undefined;
  } catch (error) {
    return packError(error);
  }
}

/**
 * The game's moves once `moves` are played at the current ply. If they match what Redo would play, none is
 * lost.
 */
export function lineWith({ played, ply }: State, moves: readonly string[]): readonly string[] {
  return moves.every((move, i) => move === played[ply + i]) ? played : [...played.slice(0, ply), ...moves];
}

export function play(state: State, moves: readonly string[], by: Player): Change {
  return { played: lineWith(state, moves), ply: state.ply + moves.length, as: "step", by };
}

export function begin(start: string): Change {
  return { start, played: [], ply: 0, as: "step" };
}
