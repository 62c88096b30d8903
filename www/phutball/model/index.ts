// The model of <minorant-phutball>: what it adds to the attributes and behaviour of any threat-search figure.

import { phutballBound } from "#core";
import { choice, property, words } from "../../model/fields.ts";
import { codeField } from "../../model/lab.ts";
import { positionOf } from "../../model/line.ts";
import { load, readStart } from "../../threats/model/examples.ts";
import { threatModel } from "../../threats/model/index.ts";
import { computerMove, isComputersTurn, OPPONENTS, type PhutballState } from "./computer.ts";
import { OVERLAYS } from "./examples.ts";
import { game } from "./game.ts";
import { notation } from "./position.ts";

const DEFAULT_POSITION = "15x19 up ball H10";

export const model = threatModel<PhutballState>(game, {
  setup: {
    /** The example whose note is shown, from `jump` to `eleven`. Without `position`, it brings its own, and its options. */
    example: property("string"),
    /** A position, in words or as a diagram; without it, `15x19 up ball H10`. Reads back as the game's current position. */
    position: property("string"),
  },
  fields: {
    /** `all`, `path` for an attacker who places only in the path set, or `own` for the lab's selection once it has been run. */
    moves: choice(["all", "path", "own"], "all"),
    /** `friend`, or `computer` to have each move answered. */
    opponent: choice(OPPONENTS, "friend"),
    /** The reader's side against the computer, `up` or `down`. A new game or opponent sets it to the side to move. */
    side: choice(["up", "down"], null),
    /** What to draw on the board, among `threat`, `zone`, `path` and `route`. */
    overlays: words([...OVERLAYS, "path", "route"], OVERLAYS),
    /** Like `code`, for the `search-lab` panel. */
    searchCode: codeField,
  },
  panels: ["computer", "rules", "game", "search-lab"],
  labs: ["search-lab"],
  notation,
  load(state, position) {
    // This throws if the game is finished, which refuses the position with a clear message.
    phutballBound(position);
    return load(game, state, position);
  },
  requests: ["move"],
  initial: { choice: null },
  notUndone: ["choice"],

  read: (state, given, was) =>
    readStart(game, state, given, () => notation.read({ ...was, ...given }.position || DEFAULT_POSITION)),
  write: (state) => ({ position: positionOf(game, state), example: state.example }),
  dependencies(state) {
    const position = positionOf(game, state);
    return {
      move: position,
      choice: position,
      side: [state.start, state.opponent],
    };
  },
  followUp: computerMove,
  isComputersTurn,
});
