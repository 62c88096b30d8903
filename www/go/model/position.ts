// Reads, writes and builds Go positions, by calling the core.
import { type GoView, goBuild, goEncoding, goOutline, goRead, goView } from "#core";
import type { Notation } from "../../model/editor.ts";
import { memo } from "../../model/memo.ts";

const NO_MOVES = { moves: 0, opening: 0, handicap: null };

export const viewOf = memo((position: string) => goView(position));

/** Whether a text is a position as the core writes it. */
function isCanonical(sgf: string): boolean {
  try {
    return goView(sgf).position === sgf;
  } catch {
    return false;
  }
}

/** Reads SGF, and gives the attacker the move. Without `target`, the marked stone is the target, if there is one. */
export function readSgf(sgf: string, target: string | null = null, move: number | null = null): string {
  // A position that a figure wrote comes back as it was, even on the defender's turn or after the capture.
  if (!isCanonical(sgf)) return goRead(sgf, { target, move });
  return !target || target.trim().toUpperCase() === viewOf(sgf).target ? sgf : goRead(sgf, { target });
}

/** How many moves a text has to choose from, and the one to open it at. A malformed text has none. */
export const outlineOf = memo((sgf: string) => {
  try {
    return isCanonical(sgf) ? NO_MOVES : goOutline(sgf);
  } catch {
    return NO_MOVES;
  }
}, 2);

export const notation: Notation = {
  read: (text) => readSgf(text, null, outlineOf(text).opening),
  write: (position) => position,
  encodingOf: goEncoding,
};

/** A position from its parts. A target that has lost its stone is dropped. */
export function build(parts: Pick<GoView, "columns" | "rows" | "black" | "white" | "target">): string {
  const { columns, rows, black, white, target } = parts;
  const stone = [...black, ...white].find((point) => point === target);
  return goBuild(columns, rows, black.join(" "), white.join(" "), stone);
}
