// Where each node of a graph stands in its picture. Nodes that have no position are placed by d3-force.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Graph } from "#core";
import { memo } from "../../model/memo.ts";

export type Point = [x: number, y: number];
type Link = [from: number, to: number];

export const [WIDTH, HEIGHT] = [600, 380];
/** No node stands nearer to the edge of the picture, so that its labels fit. */
export const MARGIN = 36;
/** A larger graph is not drawn, since nobody could read it. */
export const [MAX_DRAWN_NODES, MAX_DRAWN_EDGES] = [60, 150];
/** The simulation starts from several arrangements, and the clearest result is kept. */
const ATTEMPTS = 8;

export const isDrawn = ({ nodes, edges }: Graph) =>
  nodes.length <= MAX_DRAWN_NODES && edges.length <= MAX_DRAWN_EDGES;
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** It does not depend on the costs or on h, so the picture stays still while they change. */
export function positionsOf(graph: Graph): Point[] | undefined {
  if (!isDrawn(graph)) return undefined;
  const links = graph.edges.filter(({ from, to }) => from !== to).map(({ from, to }): Link => [from, to]);
  return layOut(
    graph.nodes.map(({ position }) => position),
    links,
    graph.start ?? 0,
  );
}

const layOut = memo((given: (Point | null)[], links: Link[], start: number): Point[] => {
  const placed = given.filter((point) => point !== null);
  // Positions that the editor has written fit the picture already. Any others are scaled to fit it.
  const fits = placed.every(
    ([x, y]) => x >= MARGIN && x <= WIDTH - MARGIN && y >= MARGIN && y <= HEIGHT - MARGIN,
  );
  const isSpread = placed.length === 1 || placed.some((point) => distance(point, placed[0] as Point) > 70);
  const fit = fits && isSpread ? (point: Point) => point : fitter(placed);
  const fixed = given.map((point) => point && fit(point));
  if (placed.length === given.length) return fixed as Point[];
  const attempts = Array.from({ length: given.length > 25 ? 2 : ATTEMPTS }, (_, i) =>
    simulate(fixed, links, start, i),
  );
  return attempts.reduce((best, each) => (clutter(each, links) < clutter(best, links) ? each : best));
}, 8);

/** The function that stretches these points over the picture. */
function fitter(points: readonly Point[]): (point: Point) => Point {
  const along = (axis: 0 | 1, length: number) => {
    const values = points.map((point) => point[axis]);
    const [low, span] = [Math.min(...values), Math.max(...values) - Math.min(...values)];
    return (value: number) =>
      Math.round(span > 1e-9 ? MARGIN + ((value - low) / span) * (length - 2 * MARGIN) : length / 2);
  };
  const [x, y] = [along(0, WIDTH), along(1, HEIGHT)];
  return (point) => [x(point[0]), y(point[1])];
}

export const clamped = ([x, y]: Point): Point => [
  Math.round(Math.max(MARGIN, Math.min(x, WIDTH - MARGIN))),
  Math.round(Math.max(MARGIN, Math.min(y, HEIGHT - MARGIN))),
];

/** Edges pull and nodes push, while each node is drawn towards a column that shows how far it is from the start. */
function simulate(fixed: (Point | null)[], links: Link[], start: number, attempt: number): Point[] {
  const depths = depthsFrom(start, links);
  const column = (i: number) =>
    ((depths.get(i) ?? depths.size / 3) / Math.max(1, ...depths.values())) * WIDTH;
  const nodes = fixed.map((point, i) => ({
    x: column(i),
    // Any scatter will do, provided that it is the same every time.
    y: (Math.sin((i + 1) * (attempt + 1) * 12.9898) * 0.5 + 0.5) * HEIGHT,
    fx: point?.[0],
    fy: point?.[1],
  }));
  const room = Math.sqrt((WIDTH * HEIGHT) / nodes.length);
  forceSimulation(nodes)
    .force("edges", forceLink(links.map(([source, target]) => ({ source, target }))).distance(room))
    .force("apart", forceManyBody().strength(-room * 5))
    .force("clear", forceCollide(room * 0.4))
    .force("columns", forceX((_, i) => column(i)).strength(attempt % 2 ? 0.3 : 0.05))
    .force("middle", forceY(HEIGHT / 2).strength(0.05))
    .stop()
    .tick(150);
  const points = nodes.map(({ x, y }): Point => [x, y]);
  return points.map(fixed.some(Boolean) ? clamped : fitter(points));
}

/** The number of edges between a node and each that it is joined to, whichever way they go. */
function depthsFrom(start: number, links: Link[]): Map<number, number> {
  const depths = new Map([[start, 0]]);
  for (const [node, depth] of depths)
    for (const other of links.filter((link) => link.includes(node)).flat())
      if (!depths.has(other)) depths.set(other, depth + 1);
  return depths;
}

/** How far a point is from the straight line between two others. */
export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const along =
    ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
  const share = Math.max(0, Math.min(along, 1));
  return distance(point, [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]);
}

/** Counts what makes a picture hard to read: edges that cross, and nodes that touch an edge or each other. */
function clutter(points: Point[], links: Link[]): number {
  const side = (a: Point, b: Point, c: Point) =>
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const segments = links.map((link) => link.map((node) => points[node]) as [Point, Point]);
  let count = 0;
  for (const [a, b] of segments) {
    count += segments.filter(
      ([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0,
    ).length;
    count +=
      3 * points.filter((point) => point !== a && point !== b && distanceToSegment(point, a, b) < 30).length;
  }
  for (const a of points) count += 2 * points.filter((b) => b !== a && distance(a, b) < 60).length;
  return count;
}
