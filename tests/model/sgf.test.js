// Where the editor opens SGF, and which target it suggests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../www/go/model/examples.ts";
import { notation, outlineOf, readSgf, viewOf } from "../../www/go/model/position.ts";
import "./figure.js";

const problem = (marks, moves = ";B[fe];W[ef]") => `(;SZ[9]AB[de][ed][ff]AW[ee][aa][ba]${marks}${moves})`;
const targetOf = (sgf, move = null) =>
  viewOf(move === null ? notation.read(sgf) : readSgf(sgf, null, move)).target;
const movesAndOpening = (sgf) => [outlineOf(sgf).moves, outlineOf(sgf).opening];

test("a problem opens at its setup, and a game at its end, even with a handicap", () => {
  assert.deepEqual(movesAndOpening(problem("")), [2, 0]);
  assert.deepEqual(movesAndOpening("(;SZ[9];AB[de]AW[ee];B[ed])"), [1, 0]);
  assert.deepEqual(movesAndOpening("(;SZ[9];B[de];W[ee];B[])"), [3, 3]);
  assert.deepEqual(movesAndOpening("(;SZ[9]HA[2]AB[cc][gg];W[ee])"), [1, 1]);
});

test("marks on one chain, in the node shown, suggest the target", () => {
  for (const mark of ["TR", "SQ", "CR", "MA"]) {
    assert.equal(targetOf(problem(`${mark}[ee]`)), "E5");
    assert.equal(targetOf(problem(`${mark}[aa][ba][ii]`)), "A9");
    assert.equal(targetOf(problem(`${mark}[aa][ee]`)), null);
  }
  assert.equal(targetOf(problem("TR[ee]"), 1), null);
  assert.equal(targetOf(problem("", ";B[fe];W[ef]SQ[ef]"), 2), "E4");
});

test("without a move, only MA names the target", () => {
  assert.equal(viewOf(readSgf(problem("TR[ee]", ""))).target, null);
  assert.equal(viewOf(readSgf(problem("MA[ee]"))).target, "E5");
});

test("a stone that comes later to a marked point is no target", () => {
  assert.equal(targetOf("(;SZ[9]AB[cf][dg][eg]AW[df]MA[de];B[de])", 1), null);
  assert.equal(viewOf(readSgf("(;SZ[9]AB[cf][dg][eg]AW[df]MA[de];AB[de])")).target, null);
  assert.equal(viewOf(readSgf("(;SZ[5]AB[ba]AW[aa]MA[aa];B[ab];W[ee];B[aa])")).target, null);
  assert.equal(viewOf(readSgf("(;SZ[9]AB[cf];W[df]MA[df])")).target, "D4");
});

test("the examples are written as the core writes them", () => {
  for (const { position } of EXAMPLES) assert.equal(viewOf(position).position, position);
});
