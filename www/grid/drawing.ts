// Draws a map, and a search on it. Each mark has its own shape as well as its own colour.
import type { Surface } from "../ui/canvas.ts";
import { type Cell, type Ends, sizeOf } from "./model/map.ts";

export interface Picture {
  map: string;
  ends: Ends;
  expanded?: readonly Cell[] | undefined;
  frontier?: readonly Cell[] | undefined;
  path?: readonly Cell[] | undefined;
  /** A cheapest path, to set beside one that is dearer. */
  cheapest?: readonly Cell[] | undefined;
  /** What the picture shows, for when it is saved. */
  caption?: string;
  /** What to write in some cells, if they are large enough. */
  notes?: readonly (readonly [Cell, string])[];
}

/** The least side of a cell, in pixels, that has room for rules, for a digit and for a note. */
const [RULED, NUMBERED, NOTED] = [6, 17, 22];
/** The ends are never smaller than this radius, so that they can be seen and dragged on a large map. */
export const END_RADIUS = 8;

export function drawMap(surface: Surface, picture: Picture, cursor?: Cell): void {
  const { context, palette, width, height, snap } = surface;
  const { map, expanded = [], frontier = [], notes = [] } = picture;
  const [columns, rows] = sizeOf(map);
  const side = width / columns;
  const middle = ([x, y]: Cell) => [(x + 0.5) * side, (y + 0.5) * side] as const;
  const box = (x: number, y: number, cells = 1) => {
    const [left, top] = [snap(x * side), snap(y * side)];
    context.rect(left, top, snap((x + cells) * side) - left, snap((y + 1) * side) - top);
  };
  const fill = (fillStyle: string, globalAlpha: number, outline: () => void) => {
    context.beginPath();
    outline();
    Object.assign(context, { fillStyle, globalAlpha }).fill();
    context.globalAlpha = 1;
  };
  const write = (text: string, cell: Cell, size: number, fillStyle: string, weight = "") => {
    const [x, y] = middle(cell);
    Object.assign(context, { fillStyle, font: `${weight} ${size}px ${palette.font}`, textAlign: "center" });
    context.fillText(text, x, y + size * 0.36);
  };
  const line = (cells: readonly Cell[], strokeStyle: string, lineWidth: number, dash: number[] = []) => {
    context.beginPath();
    for (const cell of cells) context.lineTo(...middle(cell));
    context.setLineDash(dash);
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: "round" }).stroke();
    context.setLineDash([]);
  };
  // Neighbours in a row share one rectangle, which keeps a large map quick to draw and small as SVG.
  const runs = (text: string, pattern: RegExp) => () => {
    for (const { index, 0: run } of text.matchAll(pattern))
      box(index % (columns + 1), Math.floor(index / (columns + 1)), run.length);
  };

  const isExpanded = new Uint8Array(map.length);
  for (const [x, y] of expanded) isExpanded[y * (columns + 1) + x] = 1;
  fill(palette.expanded, 0.3, runs(new TextDecoder().decode(isExpanded), /[^\0]+/g));
  for (let cost = 2; cost <= 9; cost++)
    if (map.includes(`${cost}`))
      fill(palette.ink, 0.08 + cost * 0.025, runs(map, new RegExp(`${cost}+`, "g")));
  fill(palette.ink, 0.13, () => {
    const every = side < RULED ? Math.max(columns, rows) : 1;
    for (let x = 0; x < columns; x += every) context.rect(snap(x * side), 0, 1, height);
    for (let y = 0; y < rows; y += every) context.rect(0, snap(y * side), width, 1);
    context.rect(width - 1, 0, 1, height);
    context.rect(0, height - 1, width, 1);
  });
  fill(palette.ink, 0.8, runs(map, /#+/g));

  const hasNotes = side >= NOTED && notes.length > 0;
  fill(palette.open, hasNotes ? 0.55 : 0.85, () => {
    const radius = Math.max(1, side * (hasNotes ? 0.46 : 0.26));
    for (const [x, y] of frontier.map(middle)) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
  });
  const thickness = Math.max(2, Math.min(side * 0.2, hasNotes ? 2.5 : 6));
  if (picture.cheapest) line(picture.cheapest, palette.proved, thickness, [2 * thickness, 1.5 * thickness]);
  if (picture.path) line(picture.path, palette.path, thickness);
  // A cost goes in the corner of its cell, which leaves the middle to the search. A small cell has a dot in its place.
  for (const { index, 0: cost } of side < RULED ? [] : map.matchAll(/\d/g)) {
    const corner: Cell = [(index % (columns + 1)) - 0.28, Math.floor(index / (columns + 1)) - 0.26];
    write(side < NUMBERED ? "·" : cost, corner, Math.max(9, side * 0.3), palette.ink);
  }
  for (const [cell, note] of hasNotes ? notes : []) write(note, cell, Math.min(side * 0.38, 15), palette.ink);

  for (const [i, [x, y]] of picture.ends.entries()) {
    const radius = Math.max(END_RADIUS, side * 0.46);
    // A mark that is larger than its cell is kept within the picture.
    const margin = radius / side - 0.5;
    const within = (at: number, cells: number) => Math.max(margin, Math.min(at, cells - 1 - margin));
    const cell: Cell = [within(x, columns), within(y, rows)];
    fill(i === 0 ? palette.ink : palette.path, 1, () => context.arc(...middle(cell), radius, 0, 2 * Math.PI));
    write(i === 0 ? "S" : "G", cell, radius * 1.3, palette.paper, "bold");
  }
  if (cursor) {
    Object.assign(context, { strokeStyle: palette.accent, lineWidth: 2.5 });
    context.strokeRect(cursor[0] * side - 2, cursor[1] * side - 2, side + 4, side + 4);
  }
}
