import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../www/taquin/model/examples.ts";
import * as english from "../../www/texts/en/taquin.ts";
import * as french from "../../www/texts/fr/taquin.ts";
import { stagesOf } from "../../www/threats/model/search-tree.ts";
import { compute } from "./figure.js";

test("each of the Taquin's examples has the length that its name gives", () => {
  for (const [name, [board, goal]] of Object.entries(EXAMPLES)) {
    const { length } = compute({ kind: "TaquinSolve", args: [board, { goal }] });
    for (const { taquin } of [english, french])
      assert.equal(Number(/(\d+)\s\p{L}+$/u.exec(taquin.examples[name])[1]), length, name);
  }
});

test("the tree of a threat search decides every node that the search has left, and agrees with its verdict", () => {
  for (const [position, limits] of [
    ["7x7 up ball D4", [1, 2, 1]],
    ["7x9 up ball D5 men D6 C7", [1, 1]],
    ["7x9 up ball D3", [1, 1]],
    ["7x9 up ball D6", [1, 2]],
  ]) {
    const { verdict, trace } = compute({
      kind: "PhutballSearch",
      args: [position, { limits, widening: "orders", trace: 1e5 }],
    });
    const stages = stagesOf(trace.steps);
    for (const [step, { nodes, count, current }] of stages.entries()) {
      assert.equal(nodes[current].depth, trace.steps[step].ply);
      const line = new Set();
      for (let index = current; index !== null; index = nodes[index].parent) line.add(index);
      const left = nodes.slice(0, count).filter((_, index) => !line.has(index));
      assert.ok(
        left.every(({ decided }) => decided?.step <= step),
        `${position}, step ${step}`,
      );
    }
    assert.equal(stages.at(-1).nodes[0].decided.wins, verdict === "win", position);
  }
});
