// The computer as a player. Whether it must move is worked out from the state each time, so Undo or a reload cannot
// make it miss its turn.
import type { PhutballChoice, Side } from "#core";
import { type Asker, resultOf } from "../../model/answers.ts";
import { play, positionOf } from "../../model/line.ts";
import type { Change } from "../../model/state.ts";
import type { ThreatState } from "../../threats/model/game.ts";
import { game } from "./game.ts";
import { viewOf } from "./position.ts";

export const OPPONENTS = ["friend", "computer"] as const;

export interface PhutballState extends ThreatState {
  opponent: (typeof OPPONENTS)[number];
  /** The reader's side against the computer. */
  side: Side | null;
  /** Why the computer played the last move, if it has just done so. */
  choice: PhutballChoice | null;
}

/** Whether the reader is playing against the computer, and it is the turn of the computer. */
export function isComputersTurn(state: PhutballState): boolean {
  const { side, winner } = viewOf(positionOf(game, state));
  return state.opponent === "computer" && state.side !== null && state.side !== side && !winner;
}

/** Changes who plays. The moves ahead are dropped, or the computer would replay a person's move as its own. */
export function choosePlayers(
  { played, ply }: PhutballState,
  players: Partial<Pick<PhutballState, "opponent" | "side">>,
): Change<PhutballState> {
  return { ...players, played: played.slice(0, ply), as: "step" };
}

export function isThinking(state: PhutballState): boolean {
  return isComputersTurn(state) || ("move" in state.asked && !game.winner(positionOf(game, state)));
}

/** The change of state that plays the computer's move, once it has chosen one. */
export function computerMove(state: PhutballState, asker: Asker): Change<PhutballState> | undefined {
  const position = positionOf(game, state);
  if (state.opponent === "computer" && !state.side) return { side: viewOf(position).side };
  if (!isThinking(state)) return undefined;
  // Going back through a game must not replace the moves that follow.
  if (isComputersTurn(state) && state.ply < state.played.length) return { ply: state.ply + 1 };
  const choice = resultOf(asker.ask({ purpose: "reply", kind: "PhutballReply", args: [position] }));
  if (!choice?.move) return undefined;
  return { ...play(state, [choice.move], "computer"), choice, as: isComputersTurn(state) ? "reply" : "step" };
}
