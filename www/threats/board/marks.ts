// What a proof draws on any game's board.
import type { Table } from "../model/game.ts";
import type { GameTable } from "../model/table.ts";
import { placeOf } from "./grid.ts";
import type { Pen } from "./pen.ts";

export interface ProofMarks {
  zone?: readonly string[] | undefined;
  /** Moves that are threatened, in order. */
  threat?: readonly string[] | undefined;
}

/** The marks of the step on show, among those that `overlays` names. */
export function proofMarks(
  overlays: readonly string[],
  { step, root }: Table & Partial<GameTable>,
): ProofMarks {
  const threat = step?.threat ?? (root?.answer ? [root.answer] : []);
  return {
    threat: overlays.includes("threat") ? threat.map(({ move }) => move) : undefined,
    zone: overlays.includes("zone") ? step?.answer?.zone : undefined,
  };
}

export function drawZone(pen: Pen, zone: readonly string[] = []): void {
  for (const place of zone.map(placeOf)) {
    pen.box(place, 0.84, 0.84, { fill: "accent", opacity: 0.13 });
    pen.box(place, 0.84, 0.84, { stroke: "accent", opacity: 0.45 });
  }
}
