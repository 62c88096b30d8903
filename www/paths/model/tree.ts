// Works out the search tree and the open and closed lists at any step of a recorded search. The recording
// holds each node once, with the steps at which it was made, closed and dropped.
import type * as core from "#core";

export type Recording = core.Recording<string>;
export type Node = core.TreeNode<string>;

export function statusAt({ closed, dropped }: Node, step: number): "open" | "closed" | "dropped" {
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
  return treeAt(recording, step).filter((node) => statusAt(node, step) === "open");
}

/** The closed list, latest first. It omits a node whose state has since been reached by a shorter path. */
export function closedAt(recording: Recording, step: number): Node[] {
  return treeAt(recording, step)
    .filter((node) => statusAt(node, step) === "closed" && (node.dropped ?? Infinity) > step)
    .sort((a, b) => (b.closed ?? 0) - (a.closed ?? 0));
}

/** The node, its parent, and so on up to the start. */
export function ancestry(recording: Recording, node: Node): Node[] {
  const path = [];
  for (let each: Node | undefined = node; each; each = parentOf(recording, each)) path.push(each);
  return path;
}
