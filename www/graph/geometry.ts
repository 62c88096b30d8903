// The shapes of a graph's picture: the size of its nodes, the curves of its edges, and a free place for each label.
import type { Graph } from "#core";
import { perObject } from "../model/memo.ts";
import { distance, distanceToSegment, HEIGHT, type Point, positionsOf, WIDTH } from "./model/layout.ts";

/** A rectangle, by its middle. */
export interface Box {
  at: Point;
  width: number;
  height: number;
}

export interface Geometry {
  /** The size of the nodes and the labels, where 1 is their usual size. A crowded graph has smaller ones. */
  scale: number;
  nodes: { box: Box; label: Box }[];
  edges: { curve: string; arrow: string; label: Box }[];
}

/** The places along an edge that its label may take, the best first. */
const LABEL_FRACTIONS = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8];
/** The directions from a node in which its h may stand, in twelfths of a turn from the top. */
const HOURS = [0, 6, 1, 11, 5, 7, 2, 10, 4, 8, 3, 9];

/** What it counts against a label's place that it hides a box, or leaves the picture. Hiding an edge counts 1. */
const [OVERLAP_PENALTY, OUTSIDE_PENALTY] = [100, 50];
/** The width of "h " before a value, in digits. */
const H_PREFIX = 1.4;
/** Towards a corner, a label must stand further from its node than a rounded outline suggests. */
const CORNER_ROOM = 1.3;

const plus = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times];
const unit = (from: Point, to: Point): Point =>
  plus([0, 0], plus(to, from, -1), 1 / (distance(from, to) || 1));
const text = (...points: Point[]) =>
  points
    .flat()
    .map((value) => value.toFixed(1))
    .join(" ");

/** How far it is, in a direction, from the middle of a box to the ellipse that fits inside it. */
const reach = ({ width, height }: Box, [x, y]: Point) => 1 / Math.hypot(x / (width / 2), y / (height / 2));

export const covers = ({ at, width, height }: Box, [x, y]: Point) =>
  Math.abs(x - at[0]) <= width / 2 && Math.abs(y - at[1]) <= height / 2;

/** The point at a fraction of the way along a cubic Bézier curve. */
function along(curve: Point[], fraction: number): Point {
  const weights = [
    (1 - fraction) ** 3,
    3 * fraction * (1 - fraction) ** 2,
    3 * fraction ** 2 * (1 - fraction),
    fraction ** 3,
  ];
  return curve.reduce((sum, point, i) => plus(sum, point, weights[i]), [0, 0]);
}

/** Undefined if the graph is too large to draw. */
export const geometryOf = perObject((graph: Graph): Geometry | undefined => {
  const points = positionsOf(graph);
  if (!points) return undefined;
  const widths = graph.nodes.map(({ name }) => Math.max(40, 10 * [...name].length + 12));
  const gaps = points.flatMap((a, i) =>
    points
      .slice(0, i)
      .map((b, j) =>
        Math.max(
          Math.abs(a[0] - b[0]) / (((widths[i] ?? 0) + (widths[j] ?? 0)) / 2 + 24),
          Math.abs(a[1] - b[1]) / 72,
        ),
      ),
  );
  // A graph of a few nodes has room for larger ones.
  const scale = Math.max(0.6, Math.min(points.length <= 4 ? 1.5 : 1.15, ...gaps));
  const boxes = points.map((at, i): Box => ({ at, width: (widths[i] ?? 0) * scale, height: 40 * scale }));
  const curves = graph.edges.map((_, index) => curveOf(graph, index, boxes, scale));
  const traces = curves.map((curve) => Array.from({ length: 31 }, (_, i) => along(curve, i / 30)));

  // Each label takes the first of its places that hides the least of what is there already.
  const taken = [...boxes];
  const place = (letters: number, places: (label: Box) => Point[], own?: number): Box => {
    const size = { at: [0, 0] as Point, width: (9.5 * letters + 6) * scale, height: 19 * scale };
    const penalty = (at: Point) =>
      OVERLAP_PENALTY *
        taken.filter((other) =>
          covers({ at, width: size.width + other.width, height: size.height + other.height }, other.at),
        ).length +
      OUTSIDE_PENALTY *
        Number(
          !covers(
            { at: [WIDTH / 2, HEIGHT / 2], width: WIDTH - size.width, height: HEIGHT - size.height },
            at,
          ),
        ) +
      traces.filter((trace, i) => i !== own && trace.some((point) => covers({ ...size, at }, point))).length;
    const label = {
      ...size,
      at: places(size).reduce((best, at) => (penalty(at) < penalty(best) ? at : best)),
    };
    taken.push(label);
    return label;
  };
  const edges = curves.map((curve, i) => ({
    curve: `M${text(curve[0] as Point)}C${text(...curve.slice(1))}`,
    arrow: arrowOf(curve, scale),
    label: place(
      lettersOf(graph.edges[i]?.cost),
      () => LABEL_FRACTIONS.map((fraction) => along(curve, fraction)),
      i,
    ),
  }));
  const nodes = boxes.map((box, i) => {
    const around = (label: Box) =>
      HOURS.map((hour) => {
        const way: Point = [Math.sin((hour * Math.PI) / 6), -Math.cos((hour * Math.PI) / 6)];
        return plus(
          box.at,
          way,
          reach(
            { ...box, width: box.width + label.width + 12, height: box.height + label.height + 12 },
            way,
          ) * (hour % 3 ? CORNER_ROOM : 1),
        );
      });
    return { box, label: place(lettersOf(graph.nodes[i]?.h) + H_PREFIX, around) };
  });
  return { scale, nodes, edges };
});

const lettersOf = (value: number | null | undefined) => (value ?? 0).toLocaleString("en").length;

/** An edge's four control points. It bends to keep clear of other edges between its nodes, and of a node in its way. */
function curveOf({ edges }: Graph, index: number, boxes: Box[], scale: number): Point[] {
  const { from, to } = edges[index] as Graph["edges"][number];
  const [tail, head] = [boxes[from], boxes[to]] as [Box, Box];
  const joinsSameNodes = (edge: Graph["edges"][number]) =>
    (edge.from === from && edge.to === to) || (edge.from === to && edge.to === from);
  const twins = edges.flatMap((edge, i) => (joinsSameNodes(edge) ? [i] : []));
  const rank = twins.indexOf(index);
  const ends = (first: Point, second: Point): Point[] => {
    const [out, back] = [unit(tail.at, first), unit(head.at, second)];
    return [plus(tail.at, out, reach(tail, out)), first, second, plus(head.at, back, reach(head, back) + 3)];
  };
  if (from === to) {
    const [wide, high] = [
      (36 + 14 * rank) * scale,
      (tail.at[1] < HEIGHT / 2 ? 1 : -1) * (70 + 30 * rank) * scale,
    ];
    return ends(plus(tail.at, [-wide, high]), plus(tail.at, [wide, high]));
  }
  // The normal is the same for both directions, so that twins bend to different sides.
  const [x, y] = from < to ? unit(tail.at, head.at) : unit(head.at, tail.at);
  const obstacle = boxes.find(
    (box) => box !== tail && box !== head && distanceToSegment(box.at, tail.at, head.at) < 28 * scale,
  );
  const sideOf = ({ at }: Box) => ((at[0] - tail.at[0]) * -y + (at[1] - tail.at[1]) * x > 0 ? 1 : -1);
  const away = obstacle ? -60 * sideOf(obstacle) : 0;
  const bend = (away + (rank - (twins.length - 1) / 2) * 38) * scale;
  const third = (fraction: number) =>
    plus(plus(tail.at, plus(head.at, tail.at, -1), fraction), [-y, x], bend);
  return ends(third(1 / 3), third(2 / 3));
}

function arrowOf(curve: Point[], scale: number): string {
  const tip = curve[3] as Point;
  const [x, y] = unit(tip, along(curve, 0.9));
  const base = plus(tip, [x, y], 13 * scale);
  return `M${text(tip, plus(base, [-y, x], 5 * scale), plus(base, [y, -x], 5 * scale))}Z`;
}
