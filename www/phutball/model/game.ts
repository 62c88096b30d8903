import { phutballPass, phutballPlay } from "#core";
import type { ThreatGame } from "../../threats/model/game.ts";
import { choose } from "./chain.ts";
import { EXAMPLES, OVERLAYS } from "./examples.ts";
import { build, viewOf } from "./position.ts";

export const game: ThreatGame = {
  job: "PhutballSearch",
  play: phutballPlay,
  pass: phutballPass,
  sides: (position) => (viewOf(position).side === "up" ? ["up", "down"] : ["down", "up"]),
  winner: (position) => viewOf(position).winner,
  obstacle: (position) => (viewOf(position).winner ? "over" : undefined),
  choose,
  draw(below) {
    const ball = `${"CDE"[below(3)]}${4 + below(2)}`;
    const men = new Set(Array.from({ length: 7 }, () => `${"ABCDEFG"[below(7)]}${3 + below(6)}`));
    men.delete(ball);
    return build({ columns: 7, rows: 9, side: "up", ball, men: [...men] });
  },
  examples: EXAMPLES,
  overlays: OVERLAYS,
  hasPath: true,
};
