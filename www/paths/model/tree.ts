// Reads the core's recording of a search at one of its steps.
import type * as core from "#core";

export type Recording = core.Recording<string>;
export type Node = core.TreeNode<string>;

export function standing({ closed, dropped }: Node, step: number): "open" | "closed" | "dropped" {
  const past = (when: number | null) => when !== null && when <= step;
  return past(closed) ? "closed" : past(dropped) ? "dropped" : "open";
}

export const parentOf = ({ nodes }: Recording, { parent }: Node) => nodes[parent ?? -1];

/** The nodes of the current iteration, oldest first. */
export function treeAt({ nodes, steps }: Recording, step: number): Node[] {
  return nodes.slice(steps[step]?.root).filter(({ made }) => made <= step);
}

/** A best-first search's open list, oldest first. */
export function openAt(recording: Recording, step: number): Node[] {
  return treeAt(recording, step).filter((node) => standing(node, step) === "open");
}

/** Its closed list, latest first. A node that has been replaced by a shorter path has left it. */
export function closedAt(recording: Recording, step: number): Node[] {
  return treeAt(recording, step)
    .filter((node) => standing(node, step) === "closed" && (node.dropped ?? Infinity) > step)
    .sort((a, b) => (b.closed ?? 0) - (a.closed ?? 0));
}

/** From a node up to the start. */
export function ancestry(recording: Recording, node: Node): Node[] {
  const line = [];
  for (let each: Node | undefined = node; each; each = parentOf(recording, each)) line.push(each);
  return line;
}
