// The `graph` namespace. The Rust tests set its searches against a naive one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { graph, init } from "minorant";

await init();

const TEXT = "S -> A 1; S -> G 5; A -- G 2.5; h: S=3, A=2; start: S; goal: G";
/** Its h is admissible, but falls by 5 from A to C, which is therefore first reached the dear way. */
const STEEP = "S -> A 1; A -> C 1; S -> C 4; C -> G 6; h: A=5; start: S; goal: G";
const TOO_HIGH = TEXT.replace("A=2", "A=9");

test("a graph is solved as text or as an object", () => {
  assert.deepEqual(graph.solve(TEXT), {
    status: "optimal",
    path: ["S", "A", "G"],
    cost: 3.5,
    optimum: 3.5,
    order: ["S", "A"],
    generated: 4,
    expanded: 2,
    message: null,
    cause: null,
  });
  const edges = [
    ["S", "A"],
    ["S", "G", 5],
    ["A", "G", 2.5],
  ];
  assert.deepEqual(
    graph.solve({ directed: true, edges, h: { S: 3, A: 2 }, start: "S", goals: ["G"] }),
    graph.solve(TEXT),
  );
  assert.deepEqual(graph.solve({ edges: [[1, 2]], start: 2, goals: [1] }).path, ["2", "1"]);
});

test("start, goal and directed override the graph's own", () => {
  const { status, path, cost, optimum, message } = graph.solve(TEXT, { start: "G", goal: "S" });
  assert.deepEqual([status, path, cost, optimum, message], ["no-path", [], null, null, null]);
  assert.deepEqual(graph.solve(TEXT, { start: "G", goal: "S", directed: false }).path, ["G", "A", "S"]);
  assert.deepEqual(graph.solve(TEXT, { goal: ["G", "A"] }).path, ["S", "A"]);
});

test("a preset gives a course's conventions, and other options override it", () => {
  const fan = "S -> B; S -> A; S -> C; nodes: G; start: S; goal: G";
  const order = (options) => graph.solve(fan, { algorithm: "depth-first", ...options }).order.join("");
  assert.deepEqual(
    [{}, { preset: "mit" }, { preset: "berkeley" }, { preset: "berkeley", successors: "name" }].map(order),
    ["SBAC", "SABC", "SCAB", "SABC"],
  );
});

test("a dearer path comes with its cause", () => {
  for (const [text, options, kind, message] of [
    [TOO_HIGH, {}, "overestimate", /costs 5, .* costs 3.5: h overestimates at A, where it is 9 .* is 2.5\.$/],
    [STEEP, { preset: "berkeley" }, "inconsistent", /falls by 5 from A to C on an edge that costs 1/],
    [TEXT, { goalTest: "generation" }, "goal-test", /as soon as it was generated/],
    [TEXT, { weight: 3 }, "weight", /weight/],
    [TEXT, { algorithm: "breadth-first", goalTest: "generation" }, undefined, /fewest moves/],
  ]) {
    const found = graph.solve(text, options);
    assert.deepEqual([found.status, found.cause?.kind], ["found", kind]);
    assert.match(found.message, message);
  }
  assert.equal(graph.solve(STEEP).status, "optimal");
});

test("a stopped search says why", () => {
  const cycle = "S -- A; A -> G; start: S; goal: G";
  for (const [options, message] of [
    [{ duplicates: "keep" }, /round a cycle for ever/],
    [{ preset: "poole", successors: "written", maxNodes: 50 }, /round a cycle for ever/],
    [{ duplicates: "keep", maxNodes: 1 }, /limit on nodes, with 1 generated\.$/],
    [{ depthLimit: 1 }, /depth limit of 1/],
  ]) {
    const stopped = graph.solve(cycle, { algorithm: "depth-first", ...options });
    assert.deepEqual([stopped.status, stopped.path, stopped.optimum], ["stopped", [], 2]);
    assert.match(stopped.message, message);
  }
  assert.equal(graph.solve(cycle, { algorithm: "depth-first", depthLimit: 2 }).status, "optimal");
});

test("the audit names the node and the edge at fault, and each node's range", () => {
  const { admissible, consistent, counterexample, inconsistency, nodes } = graph.audit(STEEP);
  assert.deepEqual([admissible, consistent, counterexample], [true, false, null]);
  assert.deepEqual(inconsistency, { from: "A", to: "C", cost: 1, fall: 5 });
  assert.deepEqual(nodes[2], {
    node: "C",
    h: 0,
    missing: true,
    distance: 6,
    tooHigh: false,
    leastConsistent: 4,
    greatestConsistent: 6,
  });
  assert.equal(graph.audit(TOO_HIGH).counterexample.node, "A");
  assert.equal(graph.audit(TEXT, { goal: "A" }).admissible, false);
});

test("a path is marked", () => {
  const marks = ["S -> A -> G", ["S", "G"], "S A", "A G", "S G S"].map((path) => graph.check(TEXT, path));
  assert.deepEqual(
    marks.map(({ verdict, step }) => `${verdict} ${step}`),
    ["optimal null", "longer null", "unfinished null", "illegal 0", "illegal 2"],
  );
  const names = ["Rome, Italy", 'L\'"Aquila"'];
  assert.equal(graph.check({ edges: [names], start: names[0], goals: [names[1]] }, names).verdict, "optimal");
});

test("a search is traced, and a student's trace is marked", () => {
  const open = [{ node: 4, state: "G", g: 3.5, h: 0, f: 3.5 }];
  assert.deepEqual(graph.trace(TEXT).slice(1), [
    { step: 2, node: 2, state: "A", g: 1, h: 2, f: 3, parent: 1, bound: null, open },
  ]);
  assert.equal(graph.checkTrace(STEEP, graph.solve(STEEP).order).verdict, "same");
  const { verdict, step, expected, given } = graph.checkTrace(TEXT, "S, G");
  assert.deepEqual([verdict, step, expected, given], ["differs", 2, "A", "G"]);
});

test("bad input is refused with a code, its cause and its line", () => {
  const circular = { edges: [] };
  circular.edges.push(circular);
  for (const [given, message, options] of [
    ["S -> A 1\nA -> G -2", /^Line 2: .* negative/],
    ["S -> A\nstart: X", /^Line 2: The start, X,/],
    ["S -> A\n\nh: B=2", /^Line 3: There is an h for B/],
    ["S -> A", /no start/],
    [circular, /circular/],
    [{ edges: [["S", "A", Number.NaN]] }, /holds NaN/],
    [{ edges: [["S", "A"]], h: { S: Infinity } }, /holds Infinity/],
    [{ edges: [["S", "A", 1n]] }, /holds a BigInt/],
    [{ edges: [["S", "A"]], h: new Map() }, /holds a Map/],
    [new Map(), /is a Map/],
    [null, /is null/],
    [3, /is number/],
    [TEXT, /Unknown option "heuristic"/, { heuristic: "none" }],
    [TEXT, /preset must be one of aima/, { preset: "harvard" }],
  ])
    assert.throws(() => graph.solve(given, options), { code: "malformed", message });
});

test("100,000 edges are searched, and more than the limit is refused", () => {
  const chain = (length) => ({
    edges: Array.from({ length }, (_, i) => [i, i + 1, 0.1]),
    start: 0,
    goals: [length],
  });
  const { status, cost } = graph.solve(chain(100_000));
  assert.deepEqual([status, cost], ["optimal", 10_000]);
  assert.throws(() => graph.trace(chain(10_001)), { code: "too-large" });
  assert.throws(() => graph.solve("S -> G\n".repeat(500_001)), { code: "too-large" });
  assert.throws(() => graph.solve(" ".repeat(17 << 20)), { code: "too-large" });
});

// Users store seeds, so these must never change.
test("a seed always gives the same graph", () => {
  const rest = "; start: S; goal: G; at: S=0 1, A=1.4 0, B=1.4 2, C=3 0, D=3 2, E=4.6 0, F=4.6 2, G=6 1";
  for (const [options, text] of [
    [
      { seed: 1 },
      "S -- A 2; S -- B 7; A -- C 5; B -- D 1; C -- E 6; D -- F 4; E -- G 6; F -- G 3; A -- D 5; D -- E 7; E -- F 9; h: S=9, A=8, B=4, C=9, D=5, E=5, F=1, G=0",
    ],
    [
      { seed: 2 },
      "S -- A 6; S -- B 6; A -- C 6; B -- D 1; C -- E 1; D -- F 8; E -- G 1; F -- G 5; B -- C 7; C -- F 8; C -- D 1; h: S=5, A=7, B=2, C=1, D=1, E=1, F=5, G=0",
    ],
    [
      { seed: 7, exercise: "too-high" },
      "S -- A 3; S -- B 9; A -- C 8; B -- D 6; C -- E 7; D -- F 2; E -- G 9; F -- G 2; B -- C 1; C -- F 3; E -- F 6; h: S=13, A=11, B=10, C=5, D=3, E=4, F=2, G=0",
    ],
  ])
    assert.equal(graph.shuffle(options).replaceAll("\n", "; "), text + rest);
  assert.equal(graph.audit(graph.shuffle({ exercise: "too-high" })).overestimates, 1);
});
