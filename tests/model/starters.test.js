// Each search that the lab offers to start from has the one fault that it is meant to have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStarters } from "../../www/paths/starters.ts";
import { own } from "../../www/texts/en/own.ts";
import { compute } from "./figure.js";

/** The mistake of each starter, and the edit that mends it. */
const FAULTS = [
  ["early-goal-test", /.*isGoal\(child\).*\n/, ""],
  [
    "first-path-kept",
    /(closed.add\(node\);.*)if \(closed.has\(child\)\).*add\(child\);/s,
    "if (closed.has(node)) continue; $1",
  ],
  ["no-memory", "queue.push", "if (!path.includes(child)) queue.push"],
  ["wrong-bound", "Math.max", "Math.min"],
];

for (const [i, [mistake, fault, mended]] of FAULTS.entries()) {
  const [title, code, { ownAlgorithm: algorithm }] = searchStarters(own.starters)[i];
  const judge = (source) =>
    compute({ kind: "GraphJudge", args: [{ algorithm, search: new Function(`${source};return search`)() }] });
  test(`"${title}" fails by ${mistake}, and is right once that is mended`, () => {
    assert.deepEqual([judge(code).mistake, judge(code.replace(fault, mended)).verdict], [mistake, "right"]);
  });
}
