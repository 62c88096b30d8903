import type { Surface } from "../ui/canvas.ts";
import type { Grid } from "./grid.ts";

/** Where a tile is drawn, in cells. Fractional while it slides. */
export interface Place {
  x: number;
  y: number;
}

export interface Picture extends Grid {
  /** Tiles that are in their goal cell are left unshaded. */
  goalTiles?: readonly number[];
  /** Manhattan distances by cell, to be written on the tiles. */
  distances?: readonly number[] | undefined;
  /** A cell to pick out. */
  marked?: number | undefined;
}

/** The gap between the frame and the cells, as a fraction of the picture's width. */
const MARGIN = 0.012;

export function placeOf({ columns }: Grid, cell: number): Place {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/** Width over height, such that the cells are square. */
export function aspectOf({ columns, rows }: Grid): number {
  return 1 / (((1 - 2 * MARGIN) * rows) / columns + 2 * MARGIN);
}

/** The cell under a point given in fractions of the picture. */
export function cellAt(grid: Grid, { x, y }: Place): number | undefined {
  const pitch = (1 - 2 * MARGIN) / grid.columns;
  const column = Math.floor((x - MARGIN) / pitch);
  const row = Math.floor((y / aspectOf(grid) - MARGIN) / pitch);
  const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
  return inside ? row * grid.columns + column : undefined;
}

/** Draws each cell's tile at `places[cell]`, or else in its cell. */
export function drawBoard(surface: Surface, picture: Picture, places: readonly Place[] = []): void {
  const { context, width, height, palette, snap } = surface;
  const margin = width * MARGIN;
  const pitch = (width - 2 * margin) / picture.columns;
  const gap = Math.max(1, Math.min(margin * 0.7, pitch * 0.05));
  outline(surface, [0, 0, snap(width), snap(height)], palette.ink, 1);

  for (const [cell, tile] of picture.tiles.entries()) {
    const { x, y } = places[cell] ?? placeOf(picture, cell);
    const edge = (at: number, inset: number) => snap(margin + at * pitch + inset);
    const [left, top] = [edge(x, gap), edge(y, gap)];
    const box: Box = [left, top, edge(x + 1, -gap) - left, edge(y + 1, -gap) - top];
    const marked = cell === picture.marked;
    if (marked) outline(surface, box, palette.accent, 3);
    if (tile === 0) continue;

    if (picture.goalTiles?.[cell] !== tile) {
      context.fillStyle = palette.wash;
      context.fillRect(...box);
    }
    if (!marked) outline(surface, box, pitch < 32 ? palette.rule : palette.muted, 1);
    const size = Math.max(pitch * 0.4, Math.min(11, pitch * 0.6));
    write(surface, tile, left + box[2] / 2, top + box[3] / 2, size, marked ? palette.accent : palette.ink);

    const distance = picture.distances?.[cell];
    if (distance !== undefined) {
      const small = Math.max(9, pitch * 0.17);
      const colour = distance > 0 ? palette.accent : palette.muted;
      write(surface, distance, left + box[2] - small * 0.7, top + box[3] - small * 0.7, small, colour);
    }
  }
}

type Box = [left: number, top: number, width: number, height: number];

/** Strokes just inside a box, so that the line covers whole pixels. */
function outline(
  { context, snap }: Surface,
  [left, top, width, height]: Box,
  colour: string,
  weight: number,
) {
  const line = snap(weight) || weight;
  context.lineWidth = line;
  context.strokeStyle = colour;
  context.strokeRect(left + line / 2, top + line / 2, width - line, height - line);
}

function write(
  { context, palette }: Surface,
  value: number,
  x: number,
  y: number,
  size: number,
  colour: string,
) {
  context.font = `${size}px ${palette.font}`;
  context.fillStyle = colour;
  context.textAlign = "center";
  // Digits have no descenders, so the "middle" baseline would set them too high.
  context.fillText(String(value), x, y + context.measureText("0").actualBoundingBoxAscent / 2);
}
