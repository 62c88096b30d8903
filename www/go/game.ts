import { type GoColour, type GoView, goBuild, goPlay, goRead, goView } from "#core";
import { isCoreError } from "../engine/errors.ts";
import { runJob } from "../engine/index.ts";
import { type Grid, nameOf } from "../threats/board/grid.ts";
import type { ThreatGame } from "../threats/game.ts";

export type Goban = GoView & { winner: GoColour | null };

const other = (colour: GoColour) => (colour === "black" ? "white" : "black");

function look(position: string): Goban {
  const view = goView(position);
  return { ...view, winner: view.captured ? other(view.defender) : null };
}

/** Reads SGF. Without `target`, the stone marked `MA` is the target, if there is one. The attacker is to move. */
export function readSgf(sgf: string, target?: string): Goban {
  const aimed = look(goRead(sgf, target));
  // A position that the element wrote comes back as it was, even on the defender's turn.
  const written = look(sgf);
  return written.position === sgf && written.target === aimed.target ? written : aimed;
}

/** A position from its parts. A target that has lost its stone is dropped. */
export function build(parts: Pick<Goban, "columns" | "rows" | "black" | "white" | "target">): Goban {
  const { columns, rows, black, white, target } = parts;
  const stone = [...black, ...white].find((point) => point === target);
  return look(goBuild(columns, rows, black.join(" "), white.join(" "), stone));
}

export function gridOf({ columns, rows }: Goban): Grid {
  return { columns, rows, overhang: 0 };
}

/** A white stone with two black neighbours, among others at random. */
function draw(below: (bound: number) => number): Goban {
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

export const go: ThreatGame<Goban> = {
  play: ({ position }, move) => look(goPlay(position, move)),
  isOver: ({ captured }) => captured,
  obstacle: ({ go: t }, { target, side, defender }) =>
    !target ? t.noTarget : side === defender ? t.defenderToMove(t.sides[side]) : undefined,
  outcome: ({ go: t }, { defender }) => t.captured(t.sides[other(defender)]),
  summary: ({ go: t }, view) => t.summary(view),
  sides: ({ go: { sides } }, { side }) => [sides[side], sides[other(side)]],
  search: ({ position }, options, run) => runJob("go-search", [position, options], run),
  draw,
  hasPath: false,
};
