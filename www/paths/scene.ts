// Describes the tree of a recorded search, at one of its steps, to the tree's viewer.
import type { TreeStep } from "#core";
import { perObject } from "../model/memo.ts";
import type { Scene, TreeNode } from "../tree/scene.ts";
import type { NodeLook, PathFigure } from "./game.ts";
import { type Node, parentOf, type Recording, statusAt } from "./model/tree.ts";

/** Each iteration of IDA* has a tree of its own. These are their shapes, by the index of their root. */
const treesOf = perObject(({ nodes }: Recording) => {
  const trees = new Map<number, TreeNode[]>();
  let root = 0;
  for (const [index, { parent, depth }] of nodes.entries()) {
    if (parent === null) {
      root = index;
      trees.set(root, []);
    }
    trees.get(root)?.push({ parent: parent === null ? null : parent - root, depth });
  }
  return trees;
});

/** The room for the longest `g+h`, which has decimals on a grid. A digit of that label is about 6.5 pixels wide. */
const labelWidthOf = perObject(({ nodes }: Recording) => {
  const digits = (value: number) => String(Number(value.toFixed(3))).length;
  return 6.5 * nodes.reduce((most, { g, h }) => Math.max(most, digits(g) + digits(h) + 2), 0);
});

/** `picked` is the index in the recording of the node whose path is drawn. By default it is the step's own node. */
export function sceneAt(
  { format }: PathFigure,
  recording: Recording,
  step: number,
  look: NodeLook,
  picked: number | null = null,
): Scene {
  const { root, node, kind, generated, iteration } = recording.steps[step] as TreeStep;
  const nodeAt = (index: number) => recording.nodes[root + index] as Node;
  return {
    nodes: treesOf(recording).get(root) ?? [],
    // The start is generated once, but every iteration records it again.
    count: generated + iteration - 1 - root,
    current: (picked ?? node) - root,
    width: look.width,
    height: look.height,
    labelWidth: labelWidthOf(recording),
    status: (index) =>
      kind === "solved" && root + index === node ? "proved" : statusAt(nodeAt(index), step),
    labels(index) {
      const [each, parent] = [nodeAt(index), parentOf(recording, nodeAt(index))];
      const [f, g, h] = [each.f, each.g, each.h].map((value) => format.count(value));
      return [parent ? look.edge(each, parent) : "", `#${each.number}`, `f ${f}`, `${g}+${h}`];
    },
    draw: (surface, index, colour) =>
      look.draw(surface, nodeAt(index), parentOf(recording, nodeAt(index)), colour),
  };
}
