/** A place on a board, in columns from the left and rows from the bottom, both from 1. */
export interface Place {
  x: number;
  y: number;
}

/** A board that is played on the crossings of its lines. */
export interface Grid {
  columns: number;
  rows: number;
  /** How many rows beyond the top and bottom lines can be pointed at. */
  overhang: number;
}

const LETTERS = "ABCDEFGHJKLMNOPQRST";

export function letterOf(column: number): string {
  return LETTERS.charAt(column - 1);
}

export function nameOf({ x, y }: Place): string {
  return letterOf(x) + y;
}

/** The place of a point as the core writes it, such as "H10". */
export function placeOf(point: string): Place {
  return { x: LETTERS.indexOf(point.charAt(0)) + 1, y: Number(point.slice(1)) };
}

/** The picture's size in cells, and the share of that taken by the coordinates at the left and bottom. */
export function extentOf({ columns, rows, overhang }: Grid) {
  const gutter = Math.max(columns, rows * 0.8) * 0.055;
  return { across: columns + gutter, down: rows + 2 * overhang + gutter, gutter };
}

export function aspectOf(grid: Grid): number {
  const { across, down } = extentOf(grid);
  return across / down;
}
