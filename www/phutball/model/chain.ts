// Lets the reader build a jump by clicking, one hop at a time.
import { phutballChain } from "#core";
import { unpackError } from "../../engine/errors.ts";
import { type ShownBoard, shownOn, type ThreatChange, type ThreatState } from "../../threats/model/game.ts";
import { viewOf } from "./position.ts";

const NO_JUMP = {
  message: "The ball has no jump: it must cross a line of men, and land inside the columns.",
  code: "illegal-move",
  detail: { reason: "no-jump" },
};

/** The jump that the reader has started on a board, if there is one. */
export function chainOn({ partialMove }: ThreatState, board: ShownBoard) {
  if (partialMove?.board !== board.id || partialMove.position !== shownOn(board).position) return undefined;
  return { ...phutballChain(partialMove.position, partialMove.points.join("-")), points: partialMove.points };
}

/** Takes back the last hop. If there is none, it cancels the jump. */
export function takeBack({ partialMove }: ThreatState): ThreatChange {
  return {
    partialMove:
      partialMove && partialMove.points.length > 1
        ? { ...partialMove, points: partialMove.points.slice(0, -1) }
        : null,
  };
}

/** A click on the ball starts a jump, or ends one. A click elsewhere places a man or, during a jump, adds a hop. */
export function choose(state: ThreatState, board: ShownBoard, point: string): ThreatChange {
  const { position } = shownOn(board);
  const chain = chainOn(state, board);
  if (!board.onMove) return {};
  if (!chain && point !== viewOf(position).ball) return board.onMove(point);
  if (point === chain?.ball) return chain.move ? board.onMove(chain.move) : { partialMove: null };
  const points = [...(chain?.points ?? []), point];
  const { move, landings } = phutballChain(position, points.join("-"));
  if (!move && landings.length === 0) throw unpackError(NO_JUMP);
  return { partialMove: { board: board.id, position, points } };
}
