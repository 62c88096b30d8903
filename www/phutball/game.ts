import {
  type PhutballView,
  phutballBound,
  phutballBuild,
  phutballPass,
  phutballPlay,
  phutballView,
} from "#core";
import { runJob } from "../engine/index.ts";
import type { Grid } from "../threats/board/grid.ts";
import { PASS, type ThreatGame } from "../threats/game.ts";
import type { Session } from "../threats/session.ts";

export type PhutballSession = Session<PhutballView>;

export const phutball: ThreatGame<PhutballView> = {
  play: ({ position }, move) =>
    phutballView(move === PASS ? phutballPass(position) : phutballPlay(position, move)),
  isOver: ({ winner }) => winner !== null,
  outcome: ({ phutball: t }, { winner }) => (winner ? t.won(t.sides[winner]) : ""),
  summary: (t, { ball, men }) => t.phutball.summary(ball, men),
  sides: ({ phutball: { sides } }, { side }) => [sides[side], sides[side === "up" ? "down" : "up"]],
  search: ({ position }, options, run) => runJob("phutball-search", [position, options], run),
  draw: (below) => {
    const ball = `${"CDE"[below(3)]}${4 + below(2)}`;
    const men = new Set(Array.from({ length: 7 }, () => `${"ABCDEFG"[below(7)]}${3 + below(6)}`));
    men.delete(ball);
    return phutballView(phutballBuild("7x9", "up", ball, [...men].join(" ")));
  },
  hasPath: true,
};

/** Reads a position to play from. Throws if it is malformed or already won. */
export function readPosition(text: string): PhutballView {
  // A finished game has a view, but no bound.
  phutballBound(text);
  return phutballView(text);
}

/** The ball may land one row beyond either goal line. */
export function gridOf({ columns, rows }: PhutballView): Grid {
  return { columns, rows, overhang: 1 };
}
