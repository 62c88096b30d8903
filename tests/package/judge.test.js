// `graph.judge`, on the sample searches of tests/searches. Each counterexample is replayed here without the core.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { graph, init } from "minorant";
import Papa from "papaparse";
import { right } from "../searches/right.js";
import { wrong } from "../searches/wrong.js";

await init();

function parse(text) {
  const listed = (keyword) => new RegExp(`${keyword}: ([^;]*)`).exec(text)[1].split(", ");
  return {
    edges: Array.from(text.matchAll(/(\w+) -> (\w+) ([\d.]+)/g), ([, from, to, cost]) => ({
      from,
      to,
      cost: Number(cost),
    })),
    h: Object.fromEntries(listed("h").map((item) => [item.split("=")[0], Number(item.split("=")[1])])),
    start: listed("start")[0],
    goals: listed("goal"),
  };
}

/** Every path from the start that has no cycle, with its cost. */
function pathsOf({ edges, start }) {
  const paths = [{ nodes: [start], cost: 0 }];
  for (const { nodes, cost } of paths)
    for (const edge of edges.filter(({ from, to }) => from === nodes.at(-1) && !nodes.includes(to)))
      paths.push({ nodes: [...nodes, edge.to], cost: cost + edge.cost });
  return paths;
}

/** Runs a search on one graph, and says how it fails, if it does. It tries every path to find what is right. */
function replay(search, algorithm, given) {
  const { edges, h, start, goals } = given;
  const expanded = [];
  const successors = (node) => {
    assert.ok(node in h && expanded.push(node) < 2000);
    return edges.filter(({ from }) => from === node).map(({ to, cost }) => [to, cost]);
  };
  let path;
  try {
    const returned =
      search({ start, successors, isGoal: (node) => goals.includes(node), h: (node) => h[node] }) ?? [];
    path = typeof returned === "string" ? [returned, "text"] : [...returned];
  } catch {
    return "no answer";
  }
  const [all, measure] = [pathsOf(given), MEASURES[algorithm] ?? (({ cost }) => cost)];
  const solutions = all.filter(({ nodes }) => goals.includes(nodes.at(-1)));
  if (path.length === 0) return solutions.length > 0 ? "wrong answer" : null;
  const own = solutions.find(({ nodes }) => String(nodes) === String(path));
  const optimum = Math.min(...solutions.map((each) => measure(each, h)));
  if (!own || (algorithm !== "greedy" && measure(own, h) > optimum)) return "wrong answer";
  const f = (each) => measure(each, h) + (algorithm.endsWith("a-star") ? h[each.nodes.at(-1)] : 0);
  const needed = all.filter((each) => f(each) <= optimum).map(({ nodes }) => nodes.at(-1));
  return expanded.every((node) => needed.includes(node)) ? null : "needless work";
}

const MEASURES = {
  "depth-first": () => 0,
  "breadth-first": ({ nodes }) => nodes.length,
  greedy: ({ nodes }, h) => Math.max(0, ...nodes.slice(1).map((node) => h[node])),
};

for (const [name, [algorithm, search]] of Object.entries(right)) {
  test(`${name} is right`, () => {
    const { verdict, message, counterexample, cause } = graph.judge(search, { algorithm });
    assert.deepEqual([verdict, counterexample, cause], ["right", null, null], message);
  });
}

for (const [name, [algorithm, mistake, search]] of Object.entries(wrong)) {
  test(`${name} is wrong, on a graph from which no edge can go`, () => {
    const judgement = graph.judge(search, { algorithm });
    assert.deepEqual([judgement.verdict, judgement.mistake], ["wrong", mistake], judgement.message);
    assert.equal(judgement.cause === null, mistake === null);
    const { graph: text, optimum } = judgement.counterexample;
    assert.equal(optimum, graph.solve(text, { algorithm: "uniform-cost" }).cost);
    assert.ok(graph.audit(text).consistent, text);

    const found = parse(text);
    const failure = replay(search, algorithm, found);
    assert.ok(failure && Object.keys(found.h).length <= 6, text);
    for (const edge of mistake === "keeps-state" ? [] : found.edges) {
      const edges = found.edges.filter((other) => other !== edge);
      assert.notEqual(
        replay(search, algorithm, { ...found, edges }),
        failure,
        `${text} without ${edge.from} -> ${edge.to}`,
      );
    }
  });
}

test("the verdict says what was returned, and what was right", () => {
  const { message, counterexample } = graph.judge(wrong["A* that tests the goal as it generates it"][2]);
  assert.equal(
    message,
    "On a graph of 3 nodes, your search returned S → G, which costs 3, but S → A → G costs 2.",
  );
  const { path, cost, optimum, expected, order } = counterexample;
  assert.deepEqual([path, cost, optimum, expected, order], [["S", "G"], 3, 2, ["S", "A", "G"], ["S"]]);
});

/** A* that takes its next node from a sorted list. `fOf` makes its f from g, the node and the problem. */
const sortedSearch =
  (fOf, take = "shift") =>
  (problem) => {
    const [open, closed] = [[{ path: [problem.start], g: 0 }], new Set()];
    const f = ({ path, g }) => fOf(g, path.at(-1), problem);
    while (open.length > 0) {
      const { path, g } = open.sort((a, b) => f(a) - f(b))[take]();
      if (problem.isGoal(path.at(-1))) return path;
      if (closed.has(path.at(-1))) continue;
      closed.add(path.at(-1));
      for (const [next, cost] of problem.successors(path.at(-1)))
        open.push({ path: [...path, next], g: g + cost });
    }
    return null;
  };

test("a small weight on h is caught, but not one that only breaks ties", () => {
  const verdictOf = (weight) => graph.judge(sortedSearch((g, node, { h }) => g + weight * h(node))).verdict;
  assert.deepEqual([0.95, 1.0001, 1.05, 1.1].map(verdictOf), ["wrong", "right", "wrong", "wrong"]);
});

test("a search that takes the highest f is not said to use a stack", () => {
  const { verdict, mistake } = graph.judge(sortedSearch((g, node, { h }) => g + h(node), "pop"));
  assert.deepEqual([verdict, mistake], ["wrong", null]);
});

test("a failure that comes from earlier calls is named as such", () => {
  const [cache, right] = [{}, sortedSearch((g, node, { h }) => g + h(node))];
  const cached = sortedSearch((g, node, { h }) => {
    cache[node] ??= h(node);
    return g + cache[node];
  });
  let calls = 0;
  const counted = (problem) => (++calls > 100 ? null : right(problem));
  assert.deepEqual(
    [cached, counted].map((search) => graph.judge(search).mistake),
    ["keeps-state", "keeps-state"],
  );
});

test("A* that never reopens passes with a remark, and fails if h may be inconsistent", () => {
  const [[, closed], [, reopening]] = Object.values(right);
  const { message, limit } = graph.judge(closed);
  assert.match(message, /does not reopen a node/);
  const { admissible, consistent } = graph.audit(limit.graph);
  assert.deepEqual(
    [admissible, consistent, replay(closed, "a-star", parse(limit.graph))],
    [true, false, "wrong answer"],
  );

  const strict = graph.judge(closed, { consistent: false });
  assert.deepEqual(
    [strict.verdict, strict.mistake, strict.counterexample],
    ["wrong", "never-reopens", limit],
  );
  const { verdict, limit: none } = graph.judge(reopening, { consistent: false });
  assert.deepEqual([verdict, none], ["right", null]);
});

test("with the conventions that the judge names, our search has the student's counts on other graphs", () => {
  const named = Object.values(right).flatMap(([algorithm, search]) => {
    const { conventions } = graph.judge(search, { algorithm });
    return conventions?.ties ? [{ algorithm, search, conventions }] : [];
  });
  assert.ok(new Set(named.map(({ conventions }) => JSON.stringify(conventions))).size >= 4);
  for (const { algorithm, search, conventions } of named) {
    for (let seed = 0; seed < 10; seed++) {
      const text = graph
        .shuffle({ seed })
        .replace(/(\w) -- (\w) (\d+)/g, "$1 -> $2 $3; $2 -> $1 $3")
        .replaceAll("\n", "; ");
      const order = [];
      const watched = (problem) =>
        search({ ...problem, successors: (node) => order.push(node) && problem.successors(node) });
      replay(watched, algorithm, parse(text));
      assert.deepEqual(order, graph.solve(text, { algorithm, ...conventions }).order);
    }
  }
  const { conventions, message } = graph.judge(
    right["A* that scans a set, and breaks its ties at random"][1],
  );
  assert.deepEqual([conventions.ties, conventions.duplicates], [null, "drop"]);
  assert.match(message, /Apart from ties, its expansions agree with our default conventions/);
});

test("an exception has its line, even if the problem threw it", () => {
  const next = Number(/:(\d+):\d+\)?$/m.exec(new Error().stack)[1]) + 1;
  const searches = [() => null.length, (problem) => problem.h("nowhere")];
  const faults = searches.map((search) => graph.judge(search).counterexample.fault);
  assert.deepEqual(
    faults.map(({ kind, line }) => [kind, line]),
    [
      ["threw", next],
      ["threw", next],
    ],
  );
  assert.match(faults[1].error, /given "nowhere", which is neither/);
});

test("a search that catches the refusal, keeps the problem or judges another leaves the module usable", () => {
  let kept;
  const stubborn = (problem) => {
    kept = problem;
    try {
      for (;;) problem.h(problem.start);
    } catch {
      return [problem.start];
    }
  };
  assert.equal(graph.judge(stubborn).counterexample.fault.kind, "too-many-calls");
  assert.throws(() => kept.h("S"), Error);
  const overflow = (problem) => [overflow(problem)];
  assert.match(graph.judge(overflow).message, /RangeError/);
  assert.equal(graph.judge(() => graph.judge(async () => null).verdict).counterexample.fault.got, '"wrong"');
  for (const call of [() => graph.judge("code"), () => graph.judge(overflow, { algorithm: "best" })])
    assert.throws(call, { code: "malformed" });
});

test("the command marks a folder into one CSV, whatever the submissions do", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "minorant-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [, closed] = Object.values(right)[0];
  mkdirSync(join(folder, "eve"));
  const files = {
    "ann.js": `console.log("hello"); setInterval(() => {}, 1000); const search = ${closed}`,
    "bob.mjs": "export function aStar(problem) {\n  return problem.start.path.length;\n}",
    "cy.cjs":
      "module.exports = { search(problem) { while (!problem.isGoal(problem.start)) for (;;); return [problem.start]; } };",
    "di.js": "function search( {",
    "eve/main.js": "process.exit(0)",
    "heap.mjs": "export class Heap {}",
    "notes.txt": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const run = (...args) =>
    spawnSync(process.execPath, ["pkg/cli.js", "judge", ...args], { encoding: "utf8" });

  const { stdout, status } = run(folder);
  const rows = Papa.parse(stdout, { header: true, skipEmptyLines: true }).data;
  assert.deepEqual(
    [status, ...rows.map(({ verdict }) => verdict)],
    [2, "right", "wrong", "wrong", "", "", ""],
  );
  const said = [
    /does not reopen/,
    /TypeError.* on line 2/,
    /did not return in time/,
    /SyntaxError.*on line \d/,
    /ended its process/,
    /exports no function named search/,
  ];
  for (const [i, { message, error }] of rows.entries()) assert.match(message + error, said[i]);
  assert.equal(graph.audit(rows[2].graph).nodes.length, 2);

  assert.equal(run(join(folder, "ann.js")).status, 0);
  assert.equal(run(join(folder, "ann.js"), "--inconsistent").status, 1);
  writeFileSync(join(folder, "slow.js"), "for (;;);");
  assert.match(run(join(folder, "slow.js"), "--max-seconds", "0.5").stderr, /no verdict within 0.5 seconds/);
  assert.match(run("--help").stdout, /runs with your rights/);
});
