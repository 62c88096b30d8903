// Go, in the form that the model of threat search needs.
import { type GoColour, goPlay } from "#core";
import { load } from "../../threats/model/examples.ts";
import { PASS, shownOn, type ThreatGame } from "../../threats/model/game.ts";
import { EXAMPLES, TEST_POSITIONS } from "./examples.ts";
import { readSgf, viewOf } from "./position.ts";

const other = (colour: GoColour) => (colour === "black" ? "white" : "black");

export const game: ThreatGame = {
  job: "GoSearch",
  exerciseJob: "GoExercise",
  play: goPlay,
  pass: (position) => goPlay(position, PASS),
  sides: (position) => [viewOf(position).side, other(viewOf(position).side)],
  winner: (position) => (viewOf(position).captured ? other(viewOf(position).defender) : null),
  obstacle(position) {
    const { captured, target, side, defender } = viewOf(position);
    return captured ? "over" : !target ? "noTarget" : side === defender ? "defenderToMove" : undefined;
  },
  /** On a board with no target, the first stone chosen becomes it. */
  choose(state, board, point) {
    const { position, target, black, white } = viewOf(shownOn(board).position);
    if (!board.onMove) return {};
    return target || ![...black, ...white].includes(point)
      ? board.onMove(point)
      : load(game, state, readSgf(position, point));
  },
  examples: EXAMPLES,
  testPositions: TEST_POSITIONS,
  overlays: ["threat", "zone", "liberties"],
  offersNarrowSearch: false,
};
