// Where each node of a tree stands, from left to right.
import type { Node } from "./model/tree.ts";

/** The leftmost and rightmost columns of a subtree at each depth. */
type Contour = [left: number, right: number][];

/** Each node's column, the start's being 0: subtrees packed as close as they go, parents centred above them. */
export function columnsOf(
  nodes: readonly Node[],
  parentOf: (node: Node) => Node | undefined,
): Map<Node, number> {
  const children = new Map<Node | undefined, Node[]>(nodes.map((node) => [node, []]));
  for (const node of nodes) children.get(parentOf(node))?.push(node);

  // Children are younger than their parents, so youngest first is bottom up.
  const contours = new Map<Node, Contour>();
  const offsets = new Map<Node, number>();
  for (const node of [...nodes].reverse()) {
    const packed: Contour = [];
    const family = children.get(node) ?? [];
    const shifts = family.map((child) => {
      const contour = contours.get(child) ?? [];
      contours.delete(child);
      const shift = Math.max(
        0,
        ...contour.map(([left], depth) => (packed[depth]?.[1] ?? -Infinity) + 1 - left),
      );
      for (const [depth, [left, right]] of contour.entries()) {
        packed[depth] = [packed[depth]?.[0] ?? left + shift, right + shift];
      }
      return shift;
    });
    const middle = (shifts.at(-1) ?? 0) / 2;
    for (const [i, child] of family.entries()) offsets.set(child, (shifts[i] ?? 0) - middle);
    contours.set(node, [
      [0, 0],
      ...packed.map(([left, right]): Contour[0] => [left - middle, right - middle]),
    ]);
  }

  const columns = new Map<Node, number>();
  for (const node of nodes) {
    const parent = parentOf(node);
    columns.set(node, ((parent && columns.get(parent)) ?? 0) + (offsets.get(node) ?? 0));
  }
  return columns;
}
