// The model of <minorant-go>: what it adds to the attributes and behaviour of any threat-search figure.
import { choice, property, readCount, words } from "../../model/fields.ts";
import { positionOf } from "../../model/line.ts";
import { load, readStart } from "../../threats/model/examples.ts";
import type { ThreatState } from "../../threats/model/game.ts";
import { threatModel } from "../../threats/model/index.ts";
import { LADDER } from "./examples.ts";
import { game } from "./game.ts";
import { notation, readSgf, viewOf } from "./position.ts";

export interface GoState extends ThreatState {
  /**
   * The SGF that the host page gave. It is kept so that the attribute `move` can later choose another of its moves.
   */
  record: { sgf: string; move: number | null } | null;
  /** The move of the editor's text that the reader has chosen to open. */
  draftMove: number | null;
}

export const model = threatModel<GoState>(game, {
  setup: {
    /** The example whose note is shown: `ladder`, `breaker`, `net` or `snapback`. Without `position`, it brings its own, and its limits. */
    example: property("string"),
    /** A stone of the chain to capture, such as `E5`. Without it, the stone marked `MA`, or else the first that the reader chooses. */
    target: property("string"),
    /** Opens `position` after so many moves of its main line: 0 for a problem's setup. `TR`, `SQ`, `CR` or `MA` on one chain there then gives the target. */
    move: { ...property("number"), implied: true },
    /** SGF, whose main line is played to `move` or else to its end; without it, a ladder. Reads back as the game's current position, with the target marked `MA`. */
    position: property("string"),
  },
  fields: {
    /** `all`, or `own` for the lab's selection once it has been run. */
    moves: choice(["all", "own"], "all"),
    /** What to draw on the board, among `threat`, `zone` and `liberties`. */
    overlays: words(game.overlays, game.overlays),
  },
  panels: ["pass"],
  notation,
  load: (state, position) => load(game, state, position),
  requests: [],
  initial: { record: null, draftMove: null },
  notUndone: ["draftMove"],

  read(state, given, was) {
    const { position, target, move: number } = { ...was, ...given };
    const move = number ? readCount(number, "move") : null;
    const isNew = "position" in given;
    const sgf = (!isNew && state.record?.sgf) || position || LADDER;
    const read = () => {
      // If a new position marks its own target, that replaces the target of the previous position.
      const marked = isNew && !("target" in given) ? readSgf(sgf, null, move) : undefined;
      if (marked && viewOf(marked).target) return marked;
      return readSgf(isNew || "move" in given ? sgf : (position ?? sgf), target || null, move);
    };
    return { ...readStart(game, state, given, read), record: { sgf, move } };
  },
  write(state) {
    const position = positionOf(game, state);
    return {
      position,
      target: viewOf(position).target,
      move: state.record?.move?.toString() ?? null,
      example: state.example,
    };
  },
  dependencies: ({ start, draft }) => ({ record: start, draftMove: draft.text }),
});
