// Works out the search tree and the open and closed lists at any step of a recorded search. The recording
// holds each node once, with the steps at which it was made, closed and dropped.
import type * as core from "#core";
import { perObject } from "../../model/memo.ts";

export type Recording = core.Recording<string>;
export type Node = core.TreeNode<string>;

export function statusAt({ closed, dropped }: Node, step: number): "open" | "closed" | "dropped" {
  if (closed !== null && closed <= step) return "closed";
  return dropped !== null && dropped <= step ? "dropped" : "open";
}

export const parentOf = ({ nodes }: Recording, { parent }: Node) => nodes[parent ?? -1];

/** The nodes of the current iteration, oldest first. */
export function treeAt({ nodes, steps }: Recording, step: number): Node[] {
  return nodes.slice(steps[step]?.root).filter(({ made }) => made <= step);
}

/** A long search is stepped many times a second, so its nodes are sorted only once. */
const sortedOf = perObject(({ nodes }: Recording) => ({
  byRank: nodes.toSorted((a, b) => a.rank - b.rank),
  byClosing: nodes.filter(({ closed }) => closed !== null).sort((a, b) => (b.closed ?? 0) - (a.closed ?? 0)),
}));

/** A best-first search's open list, next first. */
export function openAt(recording: Recording, step: number): Node[] {
  return sortedOf(recording).byRank.filter((node) => node.made <= step && statusAt(node, step) === "open");
}

/** The closed list, latest first. It omits a node whose state has since been reached by a shorter path. */
export function closedAt(recording: Recording, step: number): Node[] {
  return sortedOf(recording).byClosing.filter(
    (node) => statusAt(node, step) === "closed" && (node.dropped ?? Infinity) > step,
  );
}

/** The node, its parent, and so on up to the start. */
export function ancestry(recording: Recording, node: Node): Node[] {
  const path = [];
  for (let each: Node | undefined = node; each; each = parentOf(recording, each)) path.push(each);
  return path;
}
