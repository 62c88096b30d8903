// Where each node of a tree stands, from left to right.
import { hierarchy, tree } from "d3-hierarchy";
import type { Scene, TreeNode } from "./scene.ts";

/** A tree of more nodes than this is not laid out again at every step, but once for this many more nodes. */
const BATCH = 400;

export interface Layout {
  nodes: readonly TreeNode[];
  /** The column of each node that is laid out, where neighbours are 1 apart and the root is at 0. */
  columns: Float64Array;
}

/** The layout of the nodes that exist. It is `previous` if that one still serves. */
export function layoutOf({ nodes, count }: Scene, previous?: Layout): Layout {
  const length = count > BATCH ? Math.min(nodes.length, Math.ceil(count / BATCH) * BATCH) : count;
  if (previous?.nodes === nodes && previous.columns.length === length) return previous;

  const children = Array.from({ length }, (): number[] => []);
  for (let index = 1; index < length; index++) children[nodes[index]?.parent ?? 0]?.push(index);
  const layOut = tree<number>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const columns = new Float64Array(length);
  layOut(hierarchy(0, (index) => children[index])).eachBefore(({ data, x }) => {
    columns[data] = x;
  });
  return { nodes, columns };
}
