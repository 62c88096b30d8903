import { type GoColour, goPlay } from "#core";
import { isCoreError } from "../../engine/errors.ts";
import { nameOf } from "../../threats/board/grid.ts";
import { load } from "../../threats/model/examples.ts";
import { PASS, shownOn, type ThreatGame } from "../../threats/model/game.ts";
import { EXAMPLES } from "./examples.ts";
import { build, readSgf, viewOf } from "./position.ts";

const other = (colour: GoColour) => (colour === "black" ? "white" : "black");

/** A white stone with two black neighbours, among others at random. */
function draw(below: (bound: number) => number): string {
  const [x, y] = [3 + below(3), 3 + below(3)];
  const target = nameOf({ x, y });
  const scatter = () => Array.from({ length: 6 }, () => nameOf({ x: 1 + below(7), y: 1 + below(7) }));
  const black = [nameOf({ x: x - 1, y }), nameOf({ x, y: y - 1 }), ...scatter()];
  const white = [target, ...scatter().filter((point) => !black.includes(point))];
  try {
    return build({ columns: 7, rows: 7, black, white, target });
  } catch (error) {
    if (isCoreError(error) && error.detail.reason === "no-liberties") return draw(below);
    throw error;
  }
}

export const game: ThreatGame = {
  job: "GoSearch",
  play: goPlay,
  pass: (position) => goPlay(position, PASS),
  sides: (position) => [viewOf(position).side, other(viewOf(position).side)],
  winner: (position) => (viewOf(position).captured ? other(viewOf(position).defender) : null),
  obstacle(position) {
    const { captured, target, side, defender } = viewOf(position);
    return captured ? "over" : !target ? "noTarget" : side === defender ? "defenderToMove" : undefined;
  },
  /** On a board with no target, the first stone chosen becomes it. */
  choose(state, table, point) {
    const { position, target, black, white } = viewOf(shownOn(table).position);
    if (!table.take) return {};
    return target || ![...black, ...white].includes(point)
      ? table.take(point)
      : load(game, state, readSgf(position, point));
  },
  draw,
  examples: EXAMPLES,
  overlays: ["threat", "zone", "liberties"],
  hasPath: false,
};
