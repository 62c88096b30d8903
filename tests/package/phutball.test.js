import assert from "node:assert/strict";
import { test } from "node:test";
import { init, phutball } from "minorant";

await init();

/** Millions of jump chains, and none that reaches a goal. */
function crowded() {
  const men = [];
  for (const [column, letter] of [..."ABCDEFGHJKLMNOP"].entries()) {
    for (let row = 4; row <= 16; row++) if (column % 2 === 0 || row % 2 === 1) men.push(letter + row);
  }
  return `15x19 up ball H10 men ${men.join(" ")}`;
}

test("moves, play and bound follow the rules", () => {
  const position = phutball.play("5x5 down ball C3", "c4");
  assert.equal(position, "5x5 up ball C3 men C4");
  assert.equal(phutball.moves(position).length, 24);
  assert.equal(phutball.bound(position), 0);
  assert.equal(phutball.play(position, "C3-C5"), "5x5 down ball C5");
  assert.deepEqual(phutball.moves("5x5 down ball C5"), []);
});

test("limits are an array, with Infinity, or text", () => {
  const verdict = (limits) => phutball.search("7x7 up ball D4", { limits }).verdict;
  for (const limits of [[Infinity, Infinity, 0], "∞,inf,0", [1, 1, 1], [0]])
    assert.equal(verdict(limits), "no-win");
  for (const limits of [[Infinity, Infinity, Infinity, 0], "1, 2, 1", undefined])
    assert.equal(verdict(limits), "win");
});

test("a proof answers every legal defence", () => {
  const start = "7x7 up ball D4";
  const { proof, order, move } = phutball.search(start, { check: true });
  assert.deepEqual([order, move], [2, proof.nodes[0].move]);
  function walk(position, index) {
    const node = proof.nodes[index];
    const next = phutball.play(position, node.move);
    if (node.order === 0) return assert.match(next, /ball [A-G][78]/);
    const defences = phutball.moves(next);
    for (const defence of index === 0 ? defences : [defences[0], defences.at(-1)]) {
      const { answer } = node.defences.find(({ move }) => move === defence) ?? { answer: node.threat };
      if (answer === null) assert.match(phutball.play(next, defence), /ball [A-G][78]/);
      else walk(phutball.play(next, defence), answer);
    }
  }
  walk(start, 0);
});

test("each switch saves nodes and keeps the verdict", () => {
  const search = (options) => phutball.search("7x7 up ball D4", { limits: [1, 2, 1], ...options });
  for (const name of ["selection", "bound", "zones", "table"]) {
    const { verdict, nodes } = search({ [name]: false });
    assert.equal(verdict, "win");
    assert.ok(nodes > search({}).nodes, name);
  }
});

test("a crowded board respects the budget", () => {
  assert.throws(() => phutball.moves(crowded()), { code: "too-large" });
  for (const options of [{}, { limits: [1], bound: false }, { alphaBeta: 2 }]) {
    const { verdict, nodes } = phutball.search(crowded(), { ...options, maxNodes: 20_000 });
    assert.deepEqual([verdict, nodes], ["stopped", 20_000]);
  }
});

test("bad input has a code and names its cause", () => {
  const search = (options) => () => phutball.search("5x5 up ball C3", options);
  for (const [call, code, message] of [
    [() => phutball.moves(5), "malformed", /position/],
    [() => phutball.bound("9x9 up ball I5"), "malformed", /column I/],
    [() => phutball.search("5x5 up ball C5"), "malformed", /finished/],
    [() => phutball.play("5x5 up ball C3", "C3-C5"), "illegal-move", /C3-C5/],
    [search({ limits: [] }), "malformed", /limits/],
    [search({ limits: [1, -1] }), "malformed", /limits.*-1/],
    [search({ limits: [1, Number.NaN] }), "malformed", /limits.*NaN/],
    [search({ limits: 3 }), "malformed", /limits/],
    [search({ limits: Array(40).fill(1) }), "too-large", /order/],
    [search({ moves: "some" }), "malformed", /all, path/],
    [search({ zones: 0 }), "malformed", /zones/],
    [search({ depth: 3 }), "malformed", /depth/],
  ]) {
    assert.throws(call, { code, message });
  }
  assert.equal(search({})().move, "C4");
});
