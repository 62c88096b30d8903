// The rules of Phutball: all that is needed to select moves, or to write a search. The lab offers the same functions.
import {
  phutballBound,
  phutballMoves,
  phutballParts,
  phutballPass,
  phutballPath,
  phutballPlay,
  type Side,
} from "#core";
import { requireInit } from "./ready.ts";

export type { Side };

function partsOf(position: string) {
  requireInit();
  return phutballParts(position);
}

/** Every legal move in a position such as "15x19 up ball H10 men H11". More than 100,000 is "too-large". */
export function moves(position: string): string[] {
  requireInit();
  return phutballMoves(position);
}

/** The legal moves that are jumps, such as "H10-H12". */
export function jumps(position: string): string[] {
  return moves(position).filter((move) => move.includes("-"));
}

/** The path set: the first vacant point in each direction from every point that the ball can reach. */
export function path(position: string): string[] {
  requireInit();
  return phutballPath(position);
}

/** The position after a move such as "H11" or "H10-H12-K14". */
export function play(position: string, move: string): string {
  requireInit();
  return phutballPlay(position, move);
}

/** The same board with the other side to move. No player may pass, but that is how a threat is tested. */
export function pass(position: string): string {
  requireInit();
  return phutballPass(position);
}

/** A lower bound on the order of any win by the side to move. */
export function bound(position: string): number {
  requireInit();
  return phutballBound(position);
}

/** The ball's point, such as "H10". */
export function ball(position: string): string {
  return partsOf(position).ball;
}

/** The points that hold a man. */
export function men(position: string): string[] {
  return partsOf(position).men;
}

/** The side to move. */
export function side(position: string): Side {
  return partsOf(position).side;
}

/** The side that has won, or null while the game goes on. */
export function winner(position: string): Side | null {
  return partsOf(position).winner;
}
