// What a proof draws on any game's board.
import { wordsOf } from "../../ui/attributes.ts";
import type { View } from "../game.ts";
import type { Session } from "../session.ts";
import { placeOf } from "./grid.ts";
import type { Pen } from "./pen.ts";

export interface ProofMarks {
  zone?: readonly string[] | undefined;
  /** Moves that are threatened, in order. */
  threat?: readonly string[] | undefined;
}

/** The marks of the step on show, among those that `overlays` names. */
export function proofMarks<V extends View>(overlays: string, { step, proof }: Session<V>): ProofMarks {
  const wanted = wordsOf(overlays);
  const threat = step?.threat ?? (proof?.answer ? [proof.answer] : []);
  return {
    threat: wanted.includes("threat") ? threat.map(({ move }) => move) : undefined,
    zone: wanted.includes("zone") ? step?.answer?.zone : undefined,
  };
}

export function drawZone(pen: Pen, zone: readonly string[] = []): void {
  for (const place of zone.map(placeOf)) {
    pen.box(place, 0.84, 0.84, { fill: "accent", opacity: 0.13 });
    pen.box(place, 0.84, 0.84, { stroke: "accent", opacity: 0.45 });
  }
}
