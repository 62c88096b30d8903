import { type Grid, type Place, placeOf } from "../threats/board/grid.ts";
import { drawZone, type ProofMarks } from "../threats/board/marks.ts";
import type { Frame } from "../threats/board/motion.ts";
import type { Pen } from "../threats/board/pen.ts";

const STONE = 0.36;

/** The ball and the men, and the move that brought them there. */
export interface Stones {
  ball: string;
  men: readonly string[];
  move?: string | undefined;
}

/** What is drawn over or under the stones. Each has a shape of its own, so none relies on colour. */
export interface Marks extends ProofMarks {
  path?: readonly string[] | undefined;
  /** The ball, then each landing point of the bound's route. */
  route?: readonly string[] | undefined;
  /** The ball's points so far in the last move, or in the one being built. */
  trail?: readonly string[] | undefined;
  landings?: readonly string[] | undefined;
}

/** The points of a move: one for a placement, or the ball's start and each landing. */
export function pointsOf(move: string | undefined): string[] {
  return move?.split("-") ?? [];
}

/** The grid, with a band over each goal line and the row beyond it. A band's words give way to `marks`. */
export function drawPitch(
  pen: Pen,
  grid: Grid,
  goals: { up: string; down: string },
  marks: Marks = {},
): void {
  const x = (grid.columns + 1) / 2;
  const marked = places(Object.values(marks).flat().flatMap(pointsOf));
  pen.box({ x, y: (grid.rows + 1) / 2 }, grid.columns, grid.rows + 2, {
    fill: "proved",
    opacity: 0.13,
    radius: 0.3,
  });
  for (const [line, outwards, label] of [
    [grid.rows, 1, `↑  ${goals.up}  ↑`],
    [1, -1, `↓  ${goals.down}  ↓`],
  ] as const) {
    pen.box({ x, y: line + outwards * 0.75 }, grid.columns, 1.5, {
      fill: "proved",
      opacity: 0.2,
      radius: 0.3,
    });
    pen.rule({ x: 1, y: line }, { x: grid.columns, y: line }, { stroke: "proved", weight: 2.5 });
    if (marked.some(({ y }) => y === line + outwards)) continue;
    pen.text(label, { x, y: line + outwards * 0.9 }, "ink");
  }
  pen.lattice({ stroke: "proved", opacity: 0.45 });
}

export function drawPosition(pen: Pen, stones: Stones, marks: Marks = {}): void {
  drawZone(pen, marks.zone);
  for (const [from, to] of hops(marks.trail)) {
    pen.rule(from, to, { stroke: "muted", weight: 2 });
    pen.disc(from, 0.12, { fill: "muted" });
  }
  for (const [from, to] of hops(marks.route)) pen.rule(from, to, { stroke: "ink", weight: 2, dashed: true });
  for (const place of places(marks.route).slice(1)) pen.disc(place, 0.1, { fill: "paper", stroke: "ink" });
  for (const place of places(marks.path)) pen.diamond(place, 0.17, { fill: "paper", stroke: "ink" });

  for (const place of places(stones.men)) pen.disc(place, STONE, { fill: "ink" });
  if (stones.move && stones.men.includes(stones.move)) pen.disc(placeOf(stones.move), 0.1, { fill: "paper" });
  drawBall(pen, placeOf(stones.ball));

  drawThreat(pen, marks.threat ?? []);
  for (const place of places(marks.landings)) {
    pen.disc(place, STONE, { stroke: "accent", weight: 1.5, dashed: true });
  }
}

/** Men fade in and out while the ball follows its hops. */
export function drawFrame(pen: Pen, { from, to, progress }: Frame<Stones>): void {
  for (const man of new Set([...from.men, ...to.men])) {
    const opacity = (from.men.includes(man) ? 1 - progress : 0) + (to.men.includes(man) ? progress : 0);
    pen.disc(placeOf(man), STONE, { fill: "ink", opacity });
  }
  const chain = pointsOf(to.move);
  const legs = hops(chain[0] === from.ball ? chain : [from.ball, to.ball]);
  const leg = legs[Math.floor(progress * legs.length)];
  if (!leg) return;
  const along = (axis: "x" | "y") =>
    leg[0][axis] + (leg[1][axis] - leg[0][axis]) * ((progress * legs.length) % 1);
  drawBall(pen, { x: along("x"), y: along("y") });
}

function drawBall(pen: Pen, place: Place): void {
  pen.disc(place, STONE, { fill: "#fff", stroke: "ink", weight: 2 });
  pen.disc(place, STONE * 0.4, { fill: "accent" });
}

/** Jumps are arrows, and men yet to be placed are numbered rings. */
function drawThreat(pen: Pen, moves: readonly string[]): void {
  for (const [i, move] of moves.entries()) {
    const legs = hops(pointsOf(move));
    for (const [from, to] of legs) pen.arrow(from, to, { stroke: "path", weight: 2.5 });
    if (legs.length > 0) continue;
    pen.disc(placeOf(move), STONE, { fill: "paper", stroke: "path", weight: 2 });
    pen.text(String(i + 1), placeOf(move), "path");
  }
}

function places(points: readonly string[] = []): Place[] {
  return points.map(placeOf);
}

function hops(points: readonly string[] = []): [Place, Place][] {
  return points.slice(1).map((point, i) => [placeOf(points[i] ?? point), placeOf(point)]);
}
