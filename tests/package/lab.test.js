// Heuristics and move selections that are functions, against naive versions written here.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, phutball, taquin } from "minorant";

await init();

const HARDEST = "8 6 7/2 5 4/3 0 1";
const GOALS = { "blank-last": "123456780", snail: "123804765" };
const keyOf = (board) => board.replace(/\D/g, "");

function neighbours(key) {
  const blank = key.indexOf("0");
  return [blank - 3, blank + 3, blank % 3 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1]
    .filter((cell) => key[cell])
    .map((cell) => [...key].map((tile, i) => (i === blank ? key[cell] : i === cell ? "0" : tile)).join(""));
}

function distancesFrom(goal) {
  const distances = new Map([[goal, 0]]);
  for (const [key, distance] of distances) {
    for (const next of neighbours(key)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

const DISTANCES = Object.fromEntries(
  Object.entries(GOALS).map(([name, goal]) => [name, distancesFrom(goal)]),
);

function manhattan(tiles, goal, columns, counted = (tile) => tile !== 0) {
  const row = (cell) => Math.floor(cell / columns);
  return tiles.reduce((sum, tile, cell) => {
    const home = goal.indexOf(tile);
    return (
      sum + counted(tile) * (Math.abs(row(cell) - row(home)) + Math.abs((cell % columns) - (home % columns)))
    );
  }, 0);
}

/** A seeded number under 1 for each board. */
const noise = (tiles, seed) => (Math.imul(Number(tiles.join("")) + seed, 0x9e3779b1) >>> 0) / 2 ** 32;

function naiveAudit(h, goal) {
  const distances = DISTANCES[goal];
  const target = [...GOALS[goal]].map(Number);
  const values = new Map([...distances.keys()].map((key) => [key, h([...key].map(Number), target, 3)]));
  const over = [...values].filter(([key, value]) => value > distances.get(key));
  const steep = (key) => neighbours(key).some((next) => values.get(key) - values.get(next) > 1);
  return {
    values,
    nearest: over[0] && distances.get(over[0][0]),
    mean: [...values.values()].reduce((sum, value) => sum + value) / values.size,
    verdict: {
      boards: distances.size,
      admissible: over.length === 0,
      consistent: ![...values.keys()].some(steep),
      zeroAtGoal: values.get(GOALS[goal]) === 0,
      overestimates: over.length,
    },
  };
}

function faulty(seed, goal) {
  const [single, distance] = [...DISTANCES[goal]][seed * 61_803];
  return {
    "wrong on one board": (tiles, ...rest) =>
      tiles.join("") === single ? distance + 0.5 : manhattan(tiles, ...rest),
    "counts the blank": (...board) => manhattan(...board, () => true),
    "sometimes raised": (tiles, ...rest) => manhattan(tiles, ...rest) + 3 * (noise(tiles, seed) < 0.01),
    "sometimes 0": (tiles, ...rest) => manhattan(tiles, ...rest) * (noise(tiles, seed) < 0.7),
    "half, plus one": (...board) => manhattan(...board) / 2 + 1,
  };
}

for (const [seed, goal] of [
  [1, "blank-last"],
  [2, "snail"],
]) {
  for (const [name, h] of Object.entries(faulty(seed, goal))) {
    test(`the audit agrees with a naive census: ${name}, ${goal}`, () => {
      const { verdict, values, nearest, mean } = naiveAudit(h, goal);
      const audit = taquin.audit(h, { goal });
      assert.deepEqual(Object.fromEntries(Object.keys(verdict).map((key) => [key, audit[key]])), verdict);
      assert.ok(Math.abs(audit.score.mean - mean) < 1e-9);
      assert.equal(audit.counterexample?.distance, nearest);
      const [from, to] = audit.inconsistency ?? [];
      assert.equal(!from, verdict.consistent);
      if (from) assert.ok(neighbours(keyOf(from.board)).includes(keyOf(to.board)) && from.h > to.h + 1);
      for (const { board, h, distance } of [audit.counterexample, from, to].filter(Boolean))
        assert.deepEqual([h, distance], [values.get(keyOf(board)), DISTANCES[goal].get(keyOf(board))]);
      if (name === "wrong on one board") assert.equal(audit.overestimates, 1);
    });
  }
}

test("a function and a built-in's name get the same verdict, dominance and score", () => {
  const audit = taquin.audit(manhattan);
  assert.deepEqual(audit, taquin.audit("manhattan"));
  assert.deepEqual(audit.dominates, ["misplaced", "manhattan"]);
  assert.deepEqual(audit.dominatedBy, ["manhattan", "linear-conflict", "pattern-database"]);
  const nodes = (seed) =>
    taquin.solve(taquin.shuffle({ size: "3x3", seed }), { algorithm: "a-star" }).generated;
  const total = Array.from({ length: audit.score.boards }, (_, i) => nodes(i + 1)).reduce((a, b) => a + b);
  assert.deepEqual([audit.score.nodes, audit.score.manhattanNodes], [total, total]);
});

test("rounding does not make straight-line distance inconsistent", () => {
  const gap = (a, b) => Math.hypot((a % 3) - (b % 3), Math.floor(a / 3) - Math.floor(b / 3));
  const audit = taquin.audit((tiles, goal) =>
    tiles.reduce((sum, tile, cell) => sum + (tile && gap(cell, goal.indexOf(tile))), 0),
  );
  assert.deepEqual([audit.admissible, audit.consistent], [true, true]);
});

test("a sample refutes, and never proves", () => {
  const { admissible, consistent, score } = taquin.audit(manhattan, { size: "4x4" });
  assert.deepEqual([admissible, consistent, score], [null, null, null]);
  const far = (...board) => (manhattan(...board) > 20 ? 1.5 : 1) * manhattan(...board);
  const { counterexample } = taquin.audit(far, { size: "4x4" });
  assert.ok(counterexample.h > counterexample.distance);
  assert.equal(taquin.solve(counterexample.board).length, counterexample.distance);
});

test("optimal is said only of an h that is admissible for that size and goal", () => {
  const status = (board, heuristic, more) =>
    taquin.solve(board, { algorithm: "a-star", heuristic, ...more }).status;
  assert.equal(status(HARDEST, manhattan), "optimal");
  assert.equal(status(HARDEST, manhattan, { weight: 1.01 }), "found");
  assert.equal(status("1 2 3/4 5 6/7 0 8", faulty(1, "blank-last")["wrong on one board"]), "found");
  assert.equal(status(taquin.shuffle({ moves: 10, seed: 1 }), manhattan), "found");
  const fixed = (tiles) => manhattan(tiles, [1, 2, 3, 4, 5, 6, 7, 8, 0], 3);
  assert.equal(status(HARDEST, fixed), "optimal");
  assert.equal(status("1 0 2/3 4 5/6 7 8", fixed, { goal: "blank-first" }), "found");
  let scale = 1;
  const fickle = (...board) => scale * manhattan(...board);
  assert.equal(taquin.audit(fickle).admissible, true);
  scale = 5;
  assert.equal(status(HARDEST, fickle), "found");
});

test("A* reopens nodes, so an admissible h that is not consistent still finds the shortest", () => {
  const heuristic = faulty(1, "blank-last")["sometimes 0"];
  for (let seed = 0; seed < 40; seed++) {
    const board = taquin.shuffle({ size: "3x3", seed });
    const { status, length } = taquin.solve(board, { algorithm: "a-star", heuristic });
    assert.deepEqual([status, length], ["optimal", DISTANCES["blank-last"].get(keyOf(board))], board);
  }
});

test("a bad value or an exception names its board, and the module goes on", () => {
  const cause = new RangeError("boom");
  const fail = () => {
    throw cause;
  };
  for (const [h, message] of [
    [() => NaN, /returned NaN/],
    [() => -1, /returned -1/],
    [() => Infinity, /returned Infinity/],
    [() => "3", /returned "3"/],
    [() => {}, /returned no value/],
    [fail, /threw RangeError: boom/],
  ]) {
    const expected = { code: "malformed", message: new RegExp(`^On \\d \\d \\d/.*${message.source}`) };
    assert.throws(() => taquin.audit(h), expected);
    assert.throws(() => taquin.estimate(HARDEST, { heuristic: h }), expected);
    for (const algorithm of ["a-star", "ida-star"])
      assert.throws(() => taquin.solve(HARDEST, { algorithm, heuristic: h }), expected);
  }
  assert.throws(() => taquin.audit(fail), { cause });
  assert.throws(() => taquin.audit(), { code: "malformed" });
  const nested = (tiles) => taquin.estimate(tiles.splice(0).join(" "), { heuristic: "linear-conflict" });
  assert.equal(taquin.solve("4 1 3/7 2 5/0 8 6", { heuristic: nested, maxSeconds: 0.2 }).length, 6);
});

test("an h that sends IDA* down one path for ever is stopped", () => {
  const heuristic = (tiles) => (tiles.join("") === keyOf(HARDEST) ? 1e9 : 0);
  assert.equal(taquin.solve(HARDEST, { algorithm: "ida-star", heuristic }).status, "stopped");
});

const OFF_PATH = "7x9 up ball G6 men E5 E7 D9";

test("a selection of every move is the full search, and one of the path set is `path`", () => {
  const onPath = (position) => [...phutball.jumps(position), ...phutball.path(position)];
  for (const position of [OFF_PATH, "7x7 up ball D4", "7x9 down ball D4 men D3 E3"]) {
    const options = { limits: [1, 1, 1], widening: "orders", selection: false, check: true };
    const search = (moves) => {
      const { among, ...result } = phutball.search(position, { ...options, moves });
      assert.equal(among, typeof moves === "string" ? moves : "function");
      return result;
    };
    assert.deepEqual(
      search((_, __, legal) => legal.reverse()),
      search("all"),
    );
    assert.deepEqual(search(onPath), search("path"));
  }
  assert.equal(phutball.search(OFF_PATH, { limits: [1, 1, 1], moves: onPath }).verdict, "no-win");
});

test("a selection sees the attacker's positions and every legal move, and may return only those", () => {
  const orders = new Set();
  const moves = (position, order, legal) => {
    assert.deepEqual([phutball.side(position), legal], ["up", phutball.moves(position)]);
    orders.add(order);
    return new Set(legal);
  };
  assert.equal(phutball.search("7x7 up ball D4", { moves }).verdict, "win");
  assert.deepEqual([...orders].sort().slice(0, 3), [0, 1, 2]);
  assert.throws(() => phutball.search(OFF_PATH, { moves: () => ["G6"] }), {
    code: "illegal-move",
    message: /"G6"/,
  });
  for (const value of [undefined, 3, "E8", {}])
    assert.throws(() => phutball.search(OFF_PATH, { moves: () => value }), {
      code: "malformed",
      message: /moves returned/,
    });
});

test("the helpers are enough to write the definition", () => {
  const wins = (position, order) => {
    const me = phutball.side(position);
    const answered = (next) => (phutball.winner(next) ? phutball.winner(next) === me : wins(next, order));
    const nexts = (from, moves) => moves.map((move) => phutball.play(from, move));
    if (nexts(position, phutball.jumps(position)).some((next) => phutball.winner(next) === me)) return true;
    const isThreat = (next) => !phutball.winner(next) && wins(phutball.pass(next), 0);
    const holds = (next) => nexts(next, phutball.moves(next)).every((reply) => answered(reply));
    return (
      order-- > 0 && nexts(position, phutball.path(position)).some((next) => isThreat(next) && holds(next))
    );
  };
  for (const position of [
    "5x5 up ball C3",
    "7x7 up ball D4",
    "7x7 down ball D4 men D3",
    "5x5 up ball A2 men B3",
  ])
    assert.equal(
      wins(position, 1),
      phutball.search(position, { limits: [1, 1] }).verdict === "win",
      position,
    );
  assert.deepEqual([phutball.ball(OFF_PATH), phutball.men(OFF_PATH)], ["G6", ["E5", "E7", "D9"]]);
  assert.throws(() => phutball.pass(7), { code: "malformed" });
});
