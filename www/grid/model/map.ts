// A map is kept as the core's canonical text, such as `S..#/.#.G`. This file reads and changes the cells of that text.
import { type GridCell, GridMap } from "#core";
import { refusal } from "../../engine/errors.ts";
import { using } from "../../engine/job.ts";

export type Cell = Readonly<GridCell>;
export type Ends = readonly [start: Cell, goal: Cell];

/** The page draws every cell that a search expands, so it takes smaller maps than the API does. */
const MAX_CELLS = 500_000;
const MAX_SIDE = 4096;

export const [WALL, OPEN] = ["#", "."];

export function sizeOf(map: string): [width: number, height: number] {
  const width = map.includes("/") ? map.indexOf("/") : map.length;
  return [width, (map.length + 1) / (width + 1)];
}

/** Where a cell is in the text, in which a slash follows each row. */
const indexOf = (map: string, [x, y]: Cell) => y * (sizeOf(map)[0] + 1) + x;

function cellOf(map: string, index: number): Cell | undefined {
  const stride = sizeOf(map)[0] + 1;
  return index < 0 ? undefined : [index % stride, Math.floor(index / stride)];
}

export const isSame = (a: Cell | undefined, b: Cell | undefined) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** The map without its S and its G, which stand on open ground. */
export const groundOf = (map: string) => map.replace(/[SG]/g, OPEN);

/** Beyond the edge there are only walls. */
export const symbolAt = (map: string, cell: Cell) =>
  (cell[0] < sizeOf(map)[0] && map[indexOf(map, cell)]) || WALL;

export function withSymbol(map: string, cell: Cell, symbol: string): string {
  const index = indexOf(map, cell);
  return map.slice(0, index) + symbol + map.slice(index + 1);
}

/** The map with S and G at these ends. An end on costly ground has no letter, which would erase the cost. */
export function withEnds(map: string, ends: Ends): string {
  const mark = (text: string, cell: Cell, i: number) =>
    symbolAt(text, cell) === OPEN ? withSymbol(text, cell, i === 0 ? "S" : "G") : text;
  return ends.reduce(mark, groundOf(map));
}

/** The cells marked S and G. In place of a missing one, the first or the last cell that is not a wall. */
export function endsOf(map: string): Ends {
  const cell = (index: number) => cellOf(map, index);
  return [
    cell(map.indexOf("S")) ?? cell(map.search(/[^#/]/)) ?? [0, 0],
    cell(map.indexOf("G")) ?? cell(map.search(/[^#/][#/]*$/)) ?? [0, 0],
  ];
}

/** The canonical text of a map in any form. Throws if it is malformed or too large. */
export function readMap(text: string): string {
  const map = using(new GridMap(text), (it) => it.text());
  const [width, height] = sizeOf(map);
  if (width * height <= MAX_CELLS) return map;
  const message = `The map is too large to draw: the limit is ${MAX_CELLS} cells.`;
  throw refusal(message, { reason: "map-too-large", cells: MAX_CELLS, side: MAX_SIDE });
}

/** Throws the core's error if an end is off the map or on a wall. */
export function checkEnds(map: string, [start, goal]: Ends): void {
  if (symbolAt(map, start) === WALL || symbolAt(map, goal) === WALL)
    using(new GridMap(map), (it) => it.check("", { start, goal }));
}

/** The cells in a text that the core has written, such as `(3,0) (4,1)`. */
export function cellsIn(text: string): Cell[] {
  return Array.from(text.matchAll(/(\d+),(\d+)/g), ([, x, y]) => [Number(x), Number(y)]);
}

/** The cells of a straight line, without its first. Each touches the one before, by a side unless `diagonals`. */
export function lineOf(from: Cell, to: Cell, diagonals: boolean): Cell[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const at = (step: number): Cell => [
    from[0] + Math.round((dx * step) / steps),
    from[1] + Math.round((dy * step) / steps),
  ];
  return Array.from({ length: steps }, (_, step) => {
    const [before, next] = [at(step), at(step + 1)];
    const isDiagonal = before[0] !== next[0] && before[1] !== next[1];
    return isDiagonal && !diagonals ? [[next[0], before[1]] as const, next] : [next];
  }).flat();
}
