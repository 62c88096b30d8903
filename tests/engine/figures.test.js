import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "../../www/formats/csv.ts";
import { branchingFactor } from "../../www/taquin/model/branching.ts";

test("the effective branching factor is that of a uniform tree with as many nodes", () => {
  assert.equal(branchingFactor(1 + 3 + 9 + 27, 3), 3);
  assert.equal(branchingFactor(6, 5), 1);
  assert.equal(branchingFactor(5, 1), 4);
  assert.equal(branchingFactor(1, 0), undefined);
  assert.equal(branchingFactor(1000, null), undefined);
});

test("CSV text is quoted, and never starts a formula", () => {
  const cells = ["=1+1", " +1", "-1", "@a", "\tb", 'c,"d"', 1.5, null];
  assert.equal(csv([cells]), `"'=1+1","' +1","'-1","'@a","'\tb","c,""d""",1.5,\r\n`);
});
