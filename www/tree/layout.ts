// Where each node of a tree stands.
import { hierarchy, tree } from "d3-hierarchy";
import { metricsOf, type Place } from "./drawing.ts";
import type { Scene, TreeNode } from "./scene.ts";

/** A tree of more nodes than this is not laid out again at every step, but once for this many more nodes. */
const BATCH = 400;

export interface Layout {
  nodes: readonly TreeNode[];
  /** The place of each node that is laid out. The root is at the origin. */
  places: Place[];
}

/** The layout of the nodes that exist. It is `previous` if that one still serves. */
export function layoutOf(scene: Scene, previous?: Layout): Layout {
  const [{ nodes, count }, { across, down }] = [scene, metricsOf(scene)];
  const length = count > BATCH ? Math.min(nodes.length, Math.ceil(count / BATCH) * BATCH) : count;
  if (previous?.nodes === nodes && previous.places.length === length) return previous;

  const children = Array.from({ length }, (): number[] => []);
  for (let index = 1; index < length; index++) children[nodes[index]?.parent ?? 0]?.push(index);
  const layOut = tree<number>()
    .nodeSize([across, down])
    .separation(() => 1);
  const places = new Array<Place>(length);
  layOut(hierarchy(0, (index) => children[index])).eachBefore(({ data, x, y }) => {
    places[data] = { x, y, size: 1 };
  });
  return { nodes, places };
}
