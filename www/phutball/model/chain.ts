// A jump is built hop by hop.
import { phutballChain } from "#core";
import { unpackError } from "../../engine/errors.ts";
import { shownOn, type Table, type ThreatChange, type ThreatState } from "../../threats/model/game.ts";
import { viewOf } from "./position.ts";

const NO_JUMP = {
  message: "The ball has no jump: it must cross a line of men, and land inside the columns.",
  code: "illegal-move",
  detail: { reason: "no-jump" },
};

/** The jump in hand on a board, if there is one. */
export function chainOn({ hand }: ThreatState, table: Table) {
  if (hand?.table !== table.id || hand.position !== shownOn(table).position) return undefined;
  return { ...phutballChain(hand.position, hand.points.join("-")), points: hand.points };
}

/** Takes back the last hop, or puts the ball down if there is none. */
export function takeBack({ hand }: ThreatState): ThreatChange {
  return { hand: hand && hand.points.length > 1 ? { ...hand, points: hand.points.slice(0, -1) } : null };
}

/** The ball starts a jump, and ends one. Any other point takes a man, or the next hop. */
export function choose(state: ThreatState, table: Table, point: string): ThreatChange {
  const { position } = shownOn(table);
  const chain = chainOn(state, table);
  if (!table.take) return {};
  if (!chain && point !== viewOf(position).ball) return table.take(point);
  if (point === chain?.ball) return chain.move ? table.take(chain.move) : { hand: null };
  const points = [...(chain?.points ?? []), point];
  const { move, landings } = phutballChain(position, points.join("-"));
  if (!move && landings.length === 0) throw unpackError(NO_JUMP);
  return { hand: { table: table.id, position, points } };
}
