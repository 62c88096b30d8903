// What a search gives the tree's viewer: the shape of its tree, and how each node looks at the step on show.
import type { Surface } from "../ui/canvas.ts";

export type Status = "open" | "closed" | "dropped" | "proved";

export interface TreeNode {
  /** The index of its parent, which comes before it. The root is at 0 and has none. */
  parent: number | null;
  depth: number;
}

export interface Scene {
  /** Every node that the tree will have, oldest first. It is the same array for as long as the same tree grows. */
  nodes: readonly TreeNode[];
  /** How many of them exist so far. */
  count: number;
  /** The index of the node whose path is drawn. */
  current: number;
  /** The size of the picture inside a node, in pixels. */
  width: number;
  height: number;
  /** The room that the labels beside a node need, in pixels, if that may be more than usual. */
  labelWidth?: number;
  status(index: number): Status;
  /** The words on the edge that leads to a node, and the three lines beside it, of which the second is bold. */
  labels(index: number): [edge: string, above: string, main: string, below: string];
  /** Draws a node's picture, with its top left corner at the origin. */
  draw(surface: Surface, index: number, colour: string): void;
}

/** The indices of a node, its parent, and so on up to the root. */
export function pathTo({ nodes }: Scene, index: number): number[] {
  const path = [];
  for (let each: number | null = index; each !== null; each = nodes[each]?.parent ?? null) path.push(each);
  return path;
}
