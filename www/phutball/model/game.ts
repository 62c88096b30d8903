// Phutball, in the form that the model of threat search needs.
import { phutballPass, phutballPlay } from "#core";
import type { ThreatGame } from "../../threats/model/game.ts";
import { choose } from "./chain.ts";
import { EXAMPLES, OVERLAYS, TEST_POSITIONS } from "./examples.ts";
import { viewOf } from "./position.ts";

export const game: ThreatGame = {
  job: "PhutballSearch",
  exerciseJob: "PhutballExercise",
  play: phutballPlay,
  pass: phutballPass,
  sides: (position) => (viewOf(position).side === "up" ? ["up", "down"] : ["down", "up"]),
  winner: (position) => viewOf(position).winner,
  obstacle: (position) => (viewOf(position).winner ? "over" : undefined),
  choose,
  examples: EXAMPLES,
  testPositions: TEST_POSITIONS,
  overlays: OVERLAYS,
  offersNarrowSearch: true,
};
