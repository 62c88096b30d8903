// What a proof draws on any game's board.
import type { ShownBoard } from "../model/game.ts";
import { placeOf } from "./grid.ts";
import type { Pen } from "./pen.ts";

export interface ProofMarks {
  zone?: readonly string[] | undefined;
  /** Moves that are threatened, in order. */
  threat?: readonly string[] | undefined;
}

/** A table's marks, among those that `overlays` names. */
export function proofMarks(overlays: readonly string[], { threat, zone }: ShownBoard): ProofMarks {
  return {
    threat: overlays.includes("threat") ? threat : undefined,
    zone: overlays.includes("zone") ? zone : undefined,
  };
}

export function drawZone(pen: Pen, zone: readonly string[] = []): void {
  for (const place of zone.map(placeOf)) {
    pen.box(place, 0.84, 0.84, { fill: "accent", opacity: 0.13 });
    pen.box(place, 0.84, 0.84, { stroke: "accent", opacity: 0.45 });
  }
}
