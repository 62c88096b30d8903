import type { Surface } from "../ui/canvas.ts";
import type { Grid } from "./grid.ts";

/** Where a tile is drawn, in cells. Fractional while it slides. */
export interface Place {
  x: number;
  y: number;
}

/** What is drawn on the tiles. */
export interface Marks {
  /** Tiles that are in their goal cell are green, and bear a dot. */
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
const MARGIN = 0.022;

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
  const { context, width, height, palette } = surface;
  const margin = width * MARGIN;
  const pitch = (width - 2 * margin) / picture.columns;
  const [gap, radius, thickness] = [Math.max(0.5, pitch * 0.025), pitch * 0.1, pitch * 0.05];
  const fill = (box: Box, colour: string, opacity = 1) => {
    context.beginPath();
    context.roundRect(...box, radius);
    Object.assign(context, { fillStyle: colour, globalAlpha: opacity }).fill();
    context.globalAlpha = 1;
  };
  const outline = ([left, top, across, down]: Box, inset: number, dash: number[]) => {
    context.beginPath();
    context.roundRect(left + inset, top + inset, across - 2 * inset, down - 2 * inset, radius);
    context.setLineDash(dash);
    Object.assign(context, { strokeStyle: palette.accent, lineWidth: 3 }).stroke();
    context.setLineDash([]);
  };
  fill([0, 0, width, height], palette.tray);

  for (const [cell, tile] of picture.tiles.entries()) {
    const { x, y } = places[cell] ?? placeOf(picture, cell);
    const [left, top, side] = [margin + x * pitch + gap, margin + y * pitch + gap, pitch - 2 * gap];
    const face: Box = [left, top, side, side - thickness];
    const isHome = !picture.tints && picture.goalTiles?.[cell] === tile;
    if (tile !== 0) {
      // A darker edge under the face makes the tile look as if it stands on the tray.
      const [tint, strength] = isHome ? [palette.proved, 0.2] : [palette.ink, picture.tints?.[cell] ?? 0];
      const base = isHome ? palette.paper : palette.tile;
      fill([left, top, side, side], base);
      fill([left, top, side, side], "#000", 0.22);
      fill(face, base);
      fill([left, top, side, side], tint, strength);
      if (isHome) fill([left + side * 0.09, top + side * 0.09, side * 0.06, side * 0.06], palette.proved);
      write(
        surface,
        tile,
        left + side / 2,
        top + face[3] / 2,
        Math.max(pitch * 0.38, Math.min(11, pitch * 0.55)),
        palette.ink,
      );
      const [note, small] = [picture.notes?.[cell], Math.max(9, pitch * 0.15)];
      if (note !== undefined)
        write(
          surface,
          note,
          left + side - small * 0.45,
          top + face[3] - small * 0.8,
          small,
          note ? palette.accent : palette.muted,
          "right",
        );
    }
    if (cell === picture.marked) outline(face, 1.5, []);
    if (cell === picture.cursor) outline(face, 6, [4, 3]);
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

function write(
  { context, palette }: Surface,
  value: number | string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: CanvasTextAlign = "center",
) {
  context.font = `bold ${size}px ${palette.font}`;
  context.fillStyle = colour;
  context.textAlign = align;
  // Digits have no descenders, so the "middle" baseline would set them too high.
  context.fillText(String(value), x, y + context.measureText("0").actualBoundingBoxAscent / 2);
}
