import type { TaquinView } from "#core";
import { cellAt, type Place, placeOf } from "./drawing.ts";

/** In cells: a pointer that strays less has clicked, and a tile that is pulled further slides. */
const SLACK = 0.2;

/** A tile in the reader's grip. It can only be pulled towards the blank, and pushes the tiles between. */
export class Drag {
  #grip: { board: string; cell: number; from: Place; to: Place; strayed: boolean } | undefined;

  /** Spots are in fractions of the picture. */
  grab({ board, slidable }: TaquinView, spot: Place): void {
    const cell = cellAt(board, spot) ?? -1;
    this.#grip = slidable.includes(cell)
      ? { board: board.text, cell, from: spot, to: spot, strayed: false }
      : undefined;
  }

  move(view: TaquinView, spot: Place): void {
    if (!this.#grip) return;
    this.#grip.to = spot;
    const { along = 0, across = 0 } = this.#pull(view) ?? {};
    this.#grip.strayed ||= Math.hypot(along, across) > SLACK;
  }

  /** Whether the tile is on its way to the blank, so that a touch must not scroll the page. */
  isPulling(view: TaquinView): boolean {
    const { along = 0, across = 0 } = this.#pull(view) ?? {};
    return along > Math.abs(across);
  }

  /** The cell to slide, if the tile was clicked or pulled. */
  release(view: TaquinView): number | undefined {
    const [grip, pull] = [this.#grip, this.#pull(view)];
    const slides = pull && (!grip?.strayed || (this.isPulling(view) && pull.along > SLACK));
    this.cancel();
    return slides ? grip?.cell : undefined;
  }

  cancel(): void {
    this.#grip = undefined;
  }

  /** How far, in cells, the tile in a cell is drawn from its place. */
  shift(view: TaquinView, cell: number): Place {
    const pull = this.#pull(view);
    if (!pull) return { x: 0, y: 0 };
    const [here, held, blank] = [placeOf(view.board, cell), pull.held, placeOf(view.board, view.blank)];
    const between = (axis: "x" | "y") => (here[axis] - held[axis]) * (here[axis] - blank[axis]) <= 0;
    const distance =
      between("x") && between("y") && cell !== view.blank ? Math.max(0, Math.min(pull.along, 1)) : 0;
    return { x: pull.way.x * distance, y: pull.way.y * distance };
  }

  /** The pointer's travel, towards the blank and across that way. A grip lapses when the board changes. */
  #pull({ board, blank }: TaquinView) {
    if (this.#grip?.board !== board.text) return undefined;
    const { cell, from, to } = this.#grip;
    const [held, end] = [placeOf(board, cell), placeOf(board, blank)];
    const way = { x: Math.sign(end.x - held.x), y: Math.sign(end.y - held.y) };
    const [x, y] = [(to.x - from.x) * board.columns, (to.y - from.y) * board.rows];
    return { held, way, along: x * way.x + y * way.y, across: x * way.y + y * way.x };
  }
}
