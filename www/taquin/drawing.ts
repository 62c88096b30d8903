import type { Surface } from "../ui/canvas.ts";
import type { Grid } from "./grid.ts";

/** Where a tile is drawn, in cells. Fractional while it slides. */
export interface Place {
  x: number;
  y: number;
}

/** What is drawn on the tiles. */
export interface Marks {
  /** Tiles that are in their goal cell are left unshaded. */
  goalTiles?: readonly number[];
  /** By cell, what to write in a tile's corner, such as its Manhattan distance. */
  notes?: readonly (number | string)[] | undefined;
  /** By cell, how strongly to tint a tile, from 0 to 1, in place of the usual shading. */
  tints?: readonly number[];
  /** Cells, two by two, to be joined by an arc. */
  arcs?: readonly number[];
  /** A cell to pick out. */
  marked?: number | undefined;
  /** The cell that the keyboard is on. */
  cursor?: number | undefined;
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

/** The column and row under a spot given in fractions of the picture. They may be off the board. */
export function placeAt(grid: Grid, { x, y }: Place): Place {
  const pitch = (1 - 2 * MARGIN) / grid.columns;
  return { x: Math.floor((x - MARGIN) / pitch), y: Math.floor((y / aspectOf(grid) - MARGIN) / pitch) };
}

export function cellAt(grid: Grid, spot: Place): number | undefined {
  const { x, y } = placeAt(grid, spot);
  return x >= 0 && x < grid.columns && y >= 0 && y < grid.rows ? y * grid.columns + x : undefined;
}

/** Draws each cell's tile at `places[cell]`, or else in its cell. */
export function drawBoard(surface: Surface, picture: Grid & Marks, places: readonly Place[] = []): void {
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
    if (cell === picture.cursor) {
      context.setLineDash([4, 3]);
      outline(surface, [left + 4, top + 4, box[2] - 8, box[3] - 8], palette.accent, 2);
      context.setLineDash([]);
    }
    if (tile === 0) continue;

    const tint = picture.tints?.[cell];
    context.fillStyle = tint === undefined ? palette.wash : palette.accent;
    context.globalAlpha = tint ?? (picture.goalTiles?.[cell] === tile ? 0 : 1);
    context.fillRect(...box);
    context.globalAlpha = 1;
    if (!marked) outline(surface, box, pitch < 32 ? palette.rule : palette.muted, 1);
    const size = Math.max(pitch * 0.4, Math.min(11, pitch * 0.6));
    write(surface, tile, left + box[2] / 2, top + box[3] / 2, size, marked ? palette.accent : palette.ink);

    const note = picture.notes?.[cell];
    if (note !== undefined) {
      const small = Math.max(9, pitch * 0.17);
      const [right, bottom] = [left + box[2] - small * 0.4, top + box[3] - small * 0.7];
      write(surface, note, right, bottom, small, note ? palette.accent : palette.muted, "right");
    }
  }

  const ends = (picture.arcs ?? []).map((cell) => places[cell] ?? placeOf(picture, cell));
  for (const [i, from] of ends.entries()) {
    const to = ends[i + 1];
    if (to && i % 2 === 0) drawArc(surface, from, to, (at) => margin + at * pitch);
  }
}

/** Joins two tiles of a row above their numbers, or two of a column to the left of them. */
function drawArc({ context, palette }: Surface, from: Place, to: Place, pixel: (cells: number) => number) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const at = ({ x, y }: Place, inset: number): [number, number] =>
    across > down ? [pixel(x + 0.5), pixel(y + inset)] : [pixel(x + inset), pixel(y + 0.5)];
  const bend = 0.25 - 0.3 * (1 - 1 / (1 + across + down));
  context.strokeStyle = palette.accent;
  context.fillStyle = palette.accent;
  context.lineWidth = 1.5;
  context.beginPath();
  context.moveTo(...at(from, 0.25));
  context.bezierCurveTo(...at(from, bend), ...at(to, bend), ...at(to, 0.25));
  context.stroke();
  for (const end of [from, to]) {
    context.beginPath();
    context.arc(...at(end, 0.25), 2.5, 0, 2 * Math.PI);
    context.fill();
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
  value: number | string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: CanvasTextAlign = "center",
) {
  context.font = `${size}px ${palette.font}`;
  context.fillStyle = colour;
  context.textAlign = align;
  // Digits have no descenders, so the "middle" baseline would set them too high.
  context.fillText(String(value), x, y + context.measureText("0").actualBoundingBoxAscent / 2);
}
