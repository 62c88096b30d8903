// The `grid` namespace. The Rust tests set its searches against a naive one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { grid, init } from "minorant";

await init();

const MAP = "S..#/.#../...G";
const assertNear = (cost, exact) =>
  assert.ok(Math.abs(cost - exact) < 1e-9 * exact, `${cost} is not ${exact}`);

test("a map is solved as text, as rows, or once read", () => {
  const { cost, optimum, ...rest } = grid.solve(MAP);
  assertNear(cost, 3 + Math.SQRT2);
  assert.equal(optimum, cost);
  assert.deepEqual(rest, {
    status: "optimal",
    path: [
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [3, 2],
    ],
    generated: 11,
    expanded: 4,
    message: null,
  });
  const map = grid.read(MAP);
  assert.deepEqual(map, { width: 4, height: 3, start: [0, 0], goal: [3, 2] });
  assert.ok(Object.isFrozen(map) && Object.isFrozen(map.start));
  for (const form of [
    map,
    map,
    grid.read(map),
    MAP.split("/"),
    [
      ["S", 0, 0, 1],
      [0, 1, 0, 0],
      [0, 0, 0, "G"],
    ],
  ])
    assert.deepEqual(grid.solve(form), grid.solve(MAP));
  assert.equal(grid.read(["S  ", "   ", "  G"]).height, 3);
});

test("the options choose the ends, the moves and the order", () => {
  assert.equal(grid.solve(MAP, { neighbours: 4 }).cost, 5);
  assertNear(grid.solve(MAP, { cutCorners: true }).cost, 1 + 2 * Math.SQRT2);
  assert.deepEqual(grid.solve(MAP, { start: [2, 0], goal: [0, 0], order: true }).order, [
    [2, 0],
    [1, 0],
  ]);
  assert.equal(grid.solve("S5G").cost, 6);
  assert.deepEqual(
    [grid.solve("S#/#G").status, grid.solve("S#/#G", { cutCorners: true }).status],
    ["no-path", "optimal"],
  );
});

test("a dearer path and a stopped search say why", () => {
  const maps = Array.from({ length: 20 }, (_, seed) => grid.read(grid.shuffle({ seed })));
  for (const [options, message] of [
    [{ heuristic: "manhattan" }, /: Manhattan distance overestimates[^,]*$/],
    [{ weight: 3 }, /: the weight on h is over 1\.$/],
    [{ algorithm: "greedy" }, /: greedy search/],
  ]) {
    const dearer = maps.map((map) => grid.solve(map, options)).find(({ cost, optimum }) => cost > optimum);
    assert.equal(dearer.status, "found");
    assert.match(dearer.message, message);
  }
  assert.match(grid.solve("S.#G", { duplicates: "keep", maxNodes: 100 }).message, /round a cycle for ever/);
});

test("a heuristic is judged against the moves", () => {
  assert.deepEqual(grid.audit(), { heuristic: "octile", admissible: true, consistent: true });
  assert.deepEqual(
    [4, 8].map((neighbours) => grid.audit({ heuristic: "manhattan", neighbours }).admissible),
    [true, false],
  );
});

test("paths and traces are marked", () => {
  const { path, order } = grid.solve(MAP, { order: true });
  assert.equal(grid.check(MAP, path).verdict, "optimal");
  assert.equal(grid.check(MAP, path, { neighbours: 4 }).step, 4);
  assert.equal(grid.check(MAP, "(0,0) (0,1) (0,2) (1,2) (2,2) (3,2)").verdict, "longer");
  assert.deepEqual(
    grid.trace(MAP).map(({ state }) => state),
    order,
  );
  assert.equal(grid.checkTrace(MAP, order).verdict, "same");
  const { step, expected, given } = grid.checkTrace(MAP, "(0, 0) (0, 1)");
  assert.deepEqual([step, expected, given], [2, [1, 0], [0, 1]]);
});

test("scenarios are read", () => {
  assert.deepEqual(grid.scenarios("version 1\n0\ta.map\t4\t3\t0\t1\t3\t2\t4\n"), [
    { map: "a.map", start: [0, 1], goal: [3, 2], optimum: 4 },
  ]);
});

test("bad input is refused with a code, its cause and its line", () => {
  for (const [map, message, options] of [
    ["S..\n..\n..G", /ragged: line 2/],
    ["S..\n.?G", /^Line 2 has "\?"/],
    [[["S", 10, "G"]], /^Row 1/],
    [{ ...grid.read(MAP) }, /grid.read returned/],
    [undefined, /must be text/],
    [MAP, /is a wall/, { start: [1, 1] }],
    [MAP, /off the 4x3 map/, { goal: [4, 0] }],
    [MAP, /Unknown option "neighbors"/, { neighbors: 4 }],
    [MAP, /one of true, false/, { order: "yes" }],
  ])
    assert.throws(() => grid.solve(map, options), { code: "malformed", message });
  assert.throws(() => grid.shuffle({ size: "1x5" }), { code: "malformed" });
});

test("a 1024x1024 map is searched to its last cell, and more than the limit is refused", () => {
  const open = (width, height) => Array(height).fill(".".repeat(width));
  const { cost, expanded } = grid.solve(open(1024, 1024), {
    start: [0, 0],
    goal: [1023, 1023],
    heuristic: "none",
  });
  assertNear(cost, 1023 * Math.SQRT2);
  assert.equal(expanded, 1024 * 1024 - 1);
  for (const size of [
    [2048, 1025],
    [4097, 1],
  ])
    assert.throws(() => grid.read(open(...size)), { code: "too-large" });
  assert.throws(() => grid.shuffle({ size: "99999x99999" }), { code: "too-large" });
});

// Users store seeds, so these must never change.
test("a seed always gives the same map", () => {
  assert.deepEqual(
    [1, 2, 7].map((seed) => grid.shuffle({ size: "14x9", seed })),
    [
      "............../S............./............../............../........#...../.....#..#...../.....#..#...../.....#55#55#.G/.....#55#55#..",
      ".............G/............../............../..#.........../..#.........../..#..........#/..#....#.#...#/S.#....#.#...#/....555#.#...#",
      "S...........##/............#./............#./..........5555/..........5555/............##/............../........#...../........#....G",
    ],
  );
  assert.equal(grid.shuffle({ seed: 1 }), grid.shuffle({ seed: 1, size: "32x20" }));
});
