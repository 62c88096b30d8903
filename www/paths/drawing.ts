import type { Surface } from "../ui/canvas.ts";
import type { Format } from "../ui/format.ts";
import type { NodeLook } from "./game.ts";
import { ancestry, type Node, parentOf, type Recording, statusAt } from "./model/tree.ts";

/** The tree as it stands at one step. */
export interface Scene {
  recording: Recording;
  step: number;
  current: Node;
  /** Each node's column in the tree. */
  places: Map<Node, number>;
  look: NodeLook;
}

/** With no zoom the whole tree is shown. The pan is in pixels, away from the view that follows the search. */
export interface Camera {
  zoom: number | undefined;
  x: number;
  y: number;
}

const CAPTION = 29;
/** The width of a caption's character, in a wide font. */
const LETTER = 6.4;
const GAP = 26;
/** Below this scale, numerals are specks. */
const LEGIBLE = 0.4;

const captionsOf = ({ number, f, g, h }: Node, { count }: Format) =>
  [`#${number}  f ${count(f)}`, `g ${count(g)}  h ${count(h)}`] as const;

/** The sizes of a node and of the whole tree, at a zoom of 1. */
export function extentOf({ places, look }: Scene, format: Format) {
  const nodes = [...places.keys()];
  const letters = Math.max(...nodes.flatMap((node) => captionsOf(node, format)).map(({ length }) => length));
  const [across, down] = [Math.max(look.width, LETTER * letters) + 12, look.height + CAPTION + GAP];
  const [left, right] = [
    (Math.min(...places.values()) - 0.5) * across,
    (Math.max(...places.values()) + 0.5) * across,
  ];
  const bottom = Math.max(...nodes.map(({ depth }) => depth + 1)) * down;
  return { nodes, across, down, left, right, bottom };
}

/** Returns the zoom at which it drew. At 1, the digits go with the size of the text. */
export function drawTree(surface: Surface, scene: Scene, camera: Camera, format: Format): number {
  const { context, width, height, palette } = surface;
  const { recording, places, current, look, step } = scene;
  const { nodes, across, down, left, right, bottom } = extentOf(scene, format);
  const xOf = (node: Node) => (places.get(node) ?? 0) * across;

  const scale = camera.zoom
    ? camera.zoom * palette.scale
    : Math.min(palette.scale, width / (right - left), height / bottom);
  const [wide, high] = [width / scale, height / scale];
  const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
  const centred = right - left <= wide ? (left + right - wide) / 2 : undefined;
  const x0 = (centred ?? clamp(xOf(current) - wide / 2, left, right - wide)) - camera.x / scale;
  const y0 = clamp((current.depth + 1) * down - high * 0.7, 0, bottom - high) - GAP / 2 - camera.y / scale;
  context.scale(scale, scale);
  context.translate(-Math.round(x0), -Math.round(y0));
  context.textAlign = "center";

  const path = new Set(ancestry(recording, current));
  const pen = (node: Node, weight: number) => {
    const dropped = statusAt(node, step) === "dropped";
    context.strokeStyle = path.has(node) ? palette.accent : palette.muted;
    context.lineWidth = (path.has(node) ? weight : 0.75) / Math.min(1, scale * 2);
    context.setLineDash(dropped && scale > LEGIBLE ? [3, 3] : []);
    return dropped;
  };
  const write = (text: string, x: number, y: number, colour: string, weight = "") => {
    context.font = `${weight} 11px ${palette.font}`;
    context.fillStyle = colour;
    context.fillText(text, x, y);
  };

  for (const node of nodes) {
    const [x, top] = [xOf(node), node.depth * down];
    if (top + down < y0 || top - GAP > y0 + high) continue;
    const parent = parentOf(recording, node);
    if (parent) {
      pen(node, 2);
      context.beginPath();
      context.moveTo(xOf(parent), top - GAP - (scale > LEGIBLE ? 0 : CAPTION));
      context.lineTo(xOf(parent), top - GAP * 0.7);
      context.lineTo(x, top - GAP * 0.7);
      context.lineTo(x, top - 1);
      context.stroke();
    }
    if (x + across < x0 || x - across > x0 + wide) continue;

    const box = [x - look.width / 2 - 1, top - 1, look.width + 2, look.height + 2] as const;
    const ink = pen(node, node === current ? 3.5 : 1.5) ? palette.muted : palette.ink;
    context.fillStyle = palette.wash;
    if (statusAt(node, step) === "closed") context.fillRect(...box);
    context.strokeRect(...box);
    if (scale <= LEGIBLE) continue;
    context.save();
    context.translate(box[0] + 1, top);
    look.draw(surface, node, parent, ink);
    context.restore();
    if (parent)
      write(
        look.edge(node, parent),
        x + 9,
        top - 4,
        path.has(node) ? palette.accent : palette.muted,
        "italic",
      );
    const [name, costs] = captionsOf(node, format);
    write(name, x, top + look.height + 14, ink, "bold");
    write(costs, x, top + look.height + 26, ink);
  }
  return scale / palette.scale;
}
