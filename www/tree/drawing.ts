// Draws a search tree. Open nodes are amber and round, expanded ones are blue and square, proved ones are green
// and ticked, and the path is red and thick.
import type { Surface } from "../ui/canvas.ts";
import { pathTo, type Scene, type Status } from "./scene.ts";

/** The middle of the top edge of a node's box, in pixels at a zoom of 1, and how far it has grown, from 0 to 1. */
export interface Place {
  x: number;
  y: number;
  size: number;
}

/** A point of the tree is drawn at `k` times its place, plus `x` and `y`. */
export interface Camera {
  k: number;
  x: number;
  y: number;
}

const PADDING = 4;
/** The room for the labels beside a node, and for the edges between two levels. */
const LABELS = 50;
const EDGES = 34;
/** Below this zoom, text is too small to read and is left out. */
const LEGIBLE = 0.4;
/** Below this zoom, a node is only a dot. */
export const DOTS = 0.2;

/** The size of a node's box, and the distances from one node to the next. */
export function metricsOf(scene: Scene) {
  const [width, height] = [scene.width + 2 * PADDING, scene.height + 2 * PADDING];
  const labels = Math.max(LABELS, scene.labelWidth ?? 0);
  return { width, height, labels, across: width + labels, down: Math.max(height, 44) + EDGES };
}

/** The rectangle that holds every node and its labels. */
export function boundsOf(places: readonly Place[], scene: Scene) {
  const { width, labels, down } = metricsOf(scene);
  let [first, last, deepest] = [0, 0, 0];
  for (const { x, y } of places) {
    first = Math.min(first, x);
    last = Math.max(last, x);
    deepest = Math.max(deepest, y);
  }
  const [left, top] = [first - width / 2 - PADDING, -PADDING];
  return { left, top, width: last + width / 2 + labels - left, height: deepest + down - EDGES + 2 * PADDING };
}

/**
 * Draws a tree from far away, as dots and straight lines. Its levels are drawn at the zoom `rows`, which may be
 * greater than the camera's, since a large tree is hundreds of times wider than it is deep.
 */
export function drawDots(
  surface: Surface,
  scene: Scene,
  places: readonly Place[],
  camera: Camera,
  rows: number,
): void {
  const { context, palette } = surface;
  const metrics = metricsOf(scene);
  const [width, height] = [Math.max(1, metrics.width * camera.k), Math.max(3, metrics.height * camera.k)];
  const [xOf, yOf] = [({ x }: Place) => x * camera.k + camera.x, ({ y }: Place) => y * rows + camera.y];
  const addEdge = (index: number) => {
    const [from, to] = [places[scene.nodes[index]?.parent ?? -1], places[index] as Place];
    if (!from) return;
    context.moveTo(xOf(from), yOf(from) + height);
    context.lineTo(xOf(to), yOf(to));
  };
  const fill = (indices: number[], colour: string, isRound = false) => {
    context.fillStyle = colour;
    for (const index of indices) {
      const place = places[index] as Place;
      const box = [xOf(place) - width / 2, yOf(place), width, height] as const;
      // Rectangles are much quicker to fill, and a tiny dot has no shape to see.
      if (isRound && width > 3) {
        context.beginPath();
        context.roundRect(...box, width);
        context.fill();
      } else context.fillRect(...box);
    }
  };

  // Of the nodes that fall on one pixel, only the oldest is drawn.
  const columns = Math.ceil(surface.width);
  const taken = new Set<number>();
  const dots: Record<Status, number[]> = { dropped: [], open: [], closed: [], proved: [] };
  for (let index = 0; index < places.length; index++) {
    const column = Math.floor(xOf(places[index] as Place));
    const pixel = (scene.nodes[index]?.depth ?? 0) * columns + column;
    if (column < 0 || column >= columns || taken.has(pixel)) continue;
    taken.add(pixel);
    dots[scene.status(index)].push(index);
  }
  context.beginPath();
  for (const indices of Object.values(dots)) indices.forEach(addEdge);
  Object.assign(context, { strokeStyle: palette.muted, lineWidth: 0.4 }).stroke();
  fill(dots.dropped, palette.rule);
  fill(dots.open, palette.open, true);
  fill(dots.closed, palette.expanded);

  const path = pathTo(scene, scene.current);
  context.beginPath();
  path.forEach(addEdge);
  Object.assign(context, { strokeStyle: palette.path, lineWidth: 2 }).stroke();
  fill(path, palette.path);
  fill(dots.proved, palette.proved);
}

/** `places` has one for each node that exists. What the camera does not see is skipped. */
export function drawTree(surface: Surface, scene: Scene, places: readonly Place[], camera: Camera): void {
  const { context, palette } = surface;
  const { height, across, down } = metricsOf(scene);
  const [left, top] = [-camera.x / camera.k - across, -camera.y / camera.k - down];
  const right = left + surface.width / camera.k + 2 * across;
  const bottom = top + surface.height / camera.k + 2 * down;
  const path = new Set(pathTo(scene, scene.current));
  const parentOf = (index: number) => places[scene.nodes[index]?.parent ?? -1];
  context.translate(camera.x, camera.y);
  context.scale(camera.k, camera.k);

  for (const isOnPath of [false, true]) {
    context.beginPath();
    for (const [index, to] of places.entries()) {
      const from = parentOf(index);
      if (!from || to.y < top || to.y > bottom) continue;
      if (Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right) continue;
      if (path.has(index) !== isOnPath) continue;
      const [start, end] = [from.y + height, Math.max(to.y, from.y + height)];
      context.moveTo(from.x, start);
      context.bezierCurveTo(from.x, (start + end) / 2 + 4, to.x, (start + end) / 2 - 4, to.x, end);
    }
    context.strokeStyle = isOnPath ? palette.path : palette.muted;
    context.lineWidth = lineWidth(isOnPath ? 3 : 0.7, camera.k);
    context.stroke();
  }
  for (const [index, place] of places.entries()) {
    const isSeen = place.x >= left && place.x <= right && place.y >= top && place.y <= bottom;
    if (!isSeen) continue;
    const isLeftward = place.x < (parentOf(index)?.x ?? 0);
    drawNode(surface, scene, index, place, { zoom: camera.k, isOnPath: path.has(index), isLeftward });
  }
}

/** Lines keep most of their width on screen, however far out the zoom is. */
const lineWidth = (pixels: number, zoom: number) => pixels / Math.min(1, 1.5 * zoom);

function drawNode(
  surface: Surface,
  scene: Scene,
  index: number,
  { x, y, size }: Place,
  { zoom, isOnPath, isLeftward }: { zoom: number; isOnPath: boolean; isLeftward: boolean },
): void {
  const { context, palette } = surface;
  const { width, height } = metricsOf(scene);
  const status = scene.status(index);
  const colour = palette[status === "closed" ? "expanded" : status === "dropped" ? "muted" : status];
  context.save();
  context.translate(x - (width / 2) * size, y);
  context.scale(size, size);
  context.beginPath();
  context.roundRect(0, 0, width, height, status === "open" ? 12 : 2);
  Object.assign(context, { fillStyle: palette.paper }).fill();
  Object.assign(context, { fillStyle: colour, globalAlpha: status === "dropped" ? 0 : 0.24 }).fill();
  context.setLineDash(status === "dropped" ? [4, 3] : []);
  const pathColour = index === scene.current ? palette.ink : palette.path;
  context.strokeStyle = isOnPath && status !== "proved" ? pathColour : colour;
  Object.assign(context, { globalAlpha: 1, lineWidth: lineWidth(isOnPath ? 2.75 : 1.25, zoom) }).stroke();
  if (zoom >= LEGIBLE) {
    const write = (text: string, x: number, y: number, fillStyle: string, font: string, textAlign = "left") =>
      text &&
      Object.assign(context, { font: `${font} ${palette.font}`, fillStyle, textAlign }).fillText(text, x, y);
    const [edge, above, main, below] = scene.labels(index);
    const ink = status === "dropped" ? palette.muted : palette.ink;
    write(above, width + 4, 11, palette.muted, "10px");
    write(status === "proved" ? `${main} ✓` : main, width + 4, 26, ink, "bold 12px");
    write(below, width + 4, 40, palette.muted, "10px");
    const [offset, align] = isLeftward ? [-7, "right"] : [7, "left"];
    write(edge, width / 2 + offset, -5, isOnPath ? palette.path : palette.muted, "11px", align);
    context.translate(PADDING, PADDING);
    scene.draw(surface, index, ink);
  }
  context.restore();
}
