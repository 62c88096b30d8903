import assert from "node:assert/strict";
import { test } from "node:test";
import { branchingFactor } from "../../www/taquin/model/branching.ts";

test("the effective branching factor is that of a uniform tree with as many nodes", () => {
  assert.equal(branchingFactor(1 + 3 + 9 + 27, 3), 3);
  assert.equal(branchingFactor(6, 5), 1);
  assert.equal(branchingFactor(5, 1), 4);
  assert.equal(branchingFactor(1, 0), undefined);
  assert.equal(branchingFactor(1000, null), undefined);
});
