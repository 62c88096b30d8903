import assert from "node:assert/strict";
import { test } from "node:test";
import { go, init, phutball, taquin } from "minorant";

await init();

const GOAL = "1 2 3/4 5 6/7 8 0";
const HARDEST = "8 6 7/2 5 4/3 0 1";
const HEURISTICS = ["none", "misplaced", "manhattan", "linear-conflict", "pattern-database"];

const replay = (board, moves) => moves.reduce((from, cell) => taquin.play(from, cell), board);

test("play slides the tile on a cell", () => {
  assert.equal(taquin.play(GOAL, 7), "1 2 3/4 5 6/7 0 8");
  assert.equal(taquin.play(GOAL, 5), "1 2 3/4 5 0/7 8 6");
});

test("a seed fixes a shuffle, and without one shuffles differ", () => {
  assert.equal(taquin.shuffle({ seed: 0 }), taquin.shuffle({ seed: 0 }));
  assert.notEqual(taquin.shuffle({ seed: 1 }), taquin.shuffle({ seed: 2 }));
  assert.notEqual(taquin.shuffle({ size: "8x8" }), taquin.shuffle({ size: "8x8" }));
});

test("a shuffle starts from the goal, and a size is columns x rows", () => {
  assert.equal(taquin.shuffle({ size: "3x2", moves: 0 }), "1 2 3/4 5 0");
  assert.equal(taquin.shuffle({ size: "3x3", moves: 0, goal: "snail" }), "1 2 3/8 0 4/7 6 5");
  assert.equal(taquin.solve(taquin.shuffle({ size: "5x3", moves: 1 })).length, 1);
});

test("estimates are lower bounds, towards the goal that is given", () => {
  assert.equal(taquin.manhattan(HARDEST), 21);
  assert.equal(taquin.manhattan("1 0 2/3 4 5/6 7 8", { goal: "blank-first" }), 1);
  const [none, misplaced, manhattan, ...stronger] = HEURISTICS.map((heuristic) =>
    taquin.estimate(HARDEST, { heuristic }),
  );
  assert.deepEqual([none, misplaced, manhattan], [0, 7, 21]);
  for (const estimate of stronger) assert.ok(estimate >= 21 && estimate <= 31);
});

for (const algorithm of [undefined, "auto", "ida-star", "a-star", "breadth-first"]) {
  test(`${algorithm ?? "the default"} proves 31 moves for the hardest 3x3`, () => {
    const { status, length, lowerBound, moves } = taquin.solve(HARDEST, { algorithm });
    assert.deepEqual([status, length, lowerBound, moves.length], ["optimal", 31, 31, 31]);
    assert.equal(replay(HARDEST, moves), GOAL);
  });
}

test("greedy finds a solution and claims no proof", () => {
  const { status, moves, lowerBound } = taquin.solve(HARDEST, { algorithm: "greedy" });
  assert.equal(status, "found");
  assert.ok(lowerBound <= 31);
  assert.equal(replay(HARDEST, moves), GOAL);
});

test("a result is plain data with the contract's fields", () => {
  const result = taquin.solve(GOAL);
  const fields = "directions expanded generated iterations length lowerBound maxDepth moves status".split(
    " ",
  );
  assert.deepEqual(Object.keys(result).sort(), fields);
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  assert.deepEqual([result.status, result.moves, result.length], ["optimal", [], 0]);
});

test("maxNodes stops a search, which still reports a bound", () => {
  const board = taquin.shuffle({ size: "6x6", seed: 1 });
  const result = taquin.solve(board, { algorithm: "ida-star", heuristic: "manhattan", maxNodes: 1000 });
  assert.deepEqual([result.status, result.moves, result.length], ["stopped", [], null]);
  assert.ok(result.generated <= 1000);
  assert.ok(result.lowerBound >= taquin.manhattan(board));
});

test("maxSeconds stops every search, and must be a time", () => {
  const searches = [
    (options) => taquin.solve(taquin.shuffle({ size: "7x7", seed: 1 }), options).status,
    (options) => phutball.search("15x19 up ball H10", { ...options, maxNodes: Infinity }).verdict,
    (options) => go.capture("(;SZ[19]AW[jj])", { ...options, target: "K10", maxNodes: Infinity }).verdict,
  ];
  for (const search of searches) {
    assert.equal(search({ maxSeconds: 0.05 }), "stopped");
    for (const maxSeconds of [-1, Number.NaN, "1"])
      assert.throws(() => search({ maxSeconds }), { code: "malformed", message: /maxSeconds/ });
  }
  assert.equal(taquin.solve("1 2/0 3", { maxSeconds: Infinity }).status, "optimal");
});

test("the deepest IDA* that the options allow does not overflow the stack", () => {
  for (let seed = 0; seed < 4; seed++) {
    const options = { algorithm: "ida-star", heuristic: "manhattan", weight: 10, maxNodes: 2e6 };
    assert.notEqual(taquin.solve(taquin.shuffle({ size: "8x8", seed }), options).status, "optimal");
  }
});

test("the algorithms and conventions of graphs work at the Taquin", () => {
  const board = "4 1 3/7 2 5/0 8 6";
  const solve = (options) => taquin.solve(board, options);
  // Every move costs 1, so the least g is the least depth.
  assert.deepEqual(solve({ algorithm: "uniform-cost" }), solve({ algorithm: "breadth-first" }));
  const { status, iterations } = solve({ algorithm: "iterative-deepening" });
  assert.deepEqual([status, iterations.map(({ bound }) => bound)], ["optimal", [0, 1, 2, 3, 4, 5, 6]]);
  const within = (depthLimit) => solve({ algorithm: "depth-first", duplicates: "path", depthLimit });
  assert.deepEqual([within(5).status, within(6).length], ["stopped", 6]);

  const trace = (options) => taquin.trace(board, { heuristic: "none", ...options });
  // The start's two children tie, and the blank goes up before it goes right.
  assert.equal(trace({ ties: "oldest" })[1].board, "4 1 3/0 2 5/7 8 6");
  assert.equal(trace({ ties: "oldest", moveOrder: "RULD" })[1].board, "4 1 3/7 2 5/8 0 6");
  assert.equal(trace({ ties: "name", moveOrder: "RULD" })[1].board, "4 1 3/0 2 5/7 8 6");
  const closed = trace({ duplicates: "closed", reverse: true });
  assert.ok(closed[1].open.some((node) => node.board === board));
  assert.equal(new Set(closed.map((row) => row.board)).size, closed.length);
  assert.ok(!trace({ duplicates: "path", reverse: true })[1].open.some((node) => node.board === board));
});
