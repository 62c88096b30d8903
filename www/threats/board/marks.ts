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
    pen.disc(place, 0.27, { fill: "paper" });
    pen.disc(place, 0.27, { fill: "open", opacity: 0.3 });
    pen.disc(place, 0.27, { stroke: "open", weight: 1.5 });
  }
}
