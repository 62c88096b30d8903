import type { GoView } from "#core";
import { placeOf } from "../threats/board/grid.ts";
import { drawZone, type ProofMarks } from "../threats/board/marks.ts";
import type { Frame } from "../threats/board/motion.ts";
import type { Pen } from "../threats/board/pen.ts";

const STONE = 0.45;
/** Black stays black on a dark page, so the stones do not use its ink, and stand on a tint that suits both. */
const WOOD = "#dfbd7c";
const LINES = "#4a3a1c";
const PAINTS = {
  black: { fill: "#111", mark: "#fff" },
  white: { fill: "#fff", mark: "#111" },
} as const;
const COLOURS = ["black", "white"] as const;

export interface Marks extends ProofMarks {
  liberties?: readonly string[] | undefined;
}

/** The lines on which a board of this length has its star points. */
function starLines(length: number): number[] {
  const edge = length < 12 ? 3 : 4;
  return length < 8
    ? []
    : [edge, length + 1 - edge, ...(length % 2 === 1 && length > 13 ? [(length + 1) / 2] : [])];
}

export function drawGoban(pen: Pen, { columns, rows }: GoView): void {
  pen.box({ x: (columns + 1) / 2, y: (rows + 1) / 2 }, columns, rows, { fill: WOOD, radius: 0.15 });
  pen.lattice({ stroke: LINES });
  for (const x of starLines(columns))
    for (const y of starLines(rows)) pen.disc({ x, y }, 0.08, { fill: LINES });
}

/** The target's stones bear diamonds, its liberties smaller ones, and the last move a ring. */
export function drawPosition(
  pen: Pen,
  view: GoView & { move?: string | undefined },
  { zone, liberties = [], threat = [] }: Marks,
): void {
  drawZone(pen, zone);
  drawFrame(pen, { from: view, to: view, progress: 0 });
  const { move = "", ko } = view;
  for (const colour of COLOURS) {
    if (view[colour].includes(move)) pen.disc(placeOf(move), 0.32, { stroke: PAINTS[colour].mark });
  }
  for (const point of liberties) pen.diamond(placeOf(point), 0.17, { fill: "#fff", stroke: "#111" });
  if (ko) pen.box(placeOf(ko), 0.5, 0.5, { stroke: LINES, dashed: true });
  // A ring, as at Phutball, would pass for a stone.
  for (const [i, place] of threat.map(placeOf).entries()) {
    pen.disc(place, 0.3, { fill: "path", stroke: LINES, weight: 1.5 });
    pen.text(String(i + 1), place, "paper");
  }
}

/** Stones fade in and out. */
export function drawFrame(pen: Pen, { from, to, progress }: Frame<GoView>): void {
  for (const colour of COLOURS) {
    const { fill, mark } = PAINTS[colour];
    for (const point of new Set([...from[colour], ...to[colour]])) {
      const share = (of: (view: GoView) => string[]) =>
        (of(from).includes(point) ? 1 - progress : 0) + (of(to).includes(point) ? progress : 0);
      pen.disc(placeOf(point), STONE, { fill, stroke: LINES, opacity: share((view) => view[colour]) });
      pen.diamond(placeOf(point), 0.2, { fill: mark, opacity: share((view) => view.chain) });
    }
  }
}
