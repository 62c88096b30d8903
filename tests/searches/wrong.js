// Wrong searches. Each is `[algorithm, the mistake that the judge should name or null, search]`.

import { Heap, pathTo } from "./parts.js";

/** Best-first search with a closed set. With no `changes` it is a right A*. */
const bestFirst =
  (changes = {}) =>
  (problem) => {
    const {
      f = ({ g, h }) => g + h,
      closes = "when expanded",
      testsEarly,
      Queue = Heap,
      end = (path) => path,
    } = changes;
    const [open, closed] = [new Queue(), new Set(closes === "when generated" ? [problem.start] : [])];
    open.push(0, { path: [problem.start], g: 0, f: problem.h(problem.start), h: problem.h(problem.start) });
    while (open.size > 0) {
      const parent = open.pop();
      const node = parent.path.at(-1);
      if (problem.isGoal(node)) return end(parent.path);
      if (closes === "when expanded" && closed.has(node)) continue;
      closed.add(node);
      for (const [next, cost] of problem.successors(node)) {
        if (closes === "when generated" && closed.has(next)) continue;
        if (closes === "when generated") closed.add(next);
        const child = { path: [...parent.path, next], g: parent.g + cost, h: problem.h(next), cost, parent };
        if (testsEarly && problem.isGoal(next)) return child.path;
        open.push(f(child), { ...child, f: f(child) });
      }
    }
    return null;
  };

/** With no `changes` it is a right IDA*. */
const idaStar =
  ({
    raise = (_, cut) => Math.min(...cut),
    testsEarly,
    remembers = "path",
    h = (problem, node) => problem.h(node),
  }) =>
  (problem) => {
    for (let bound = h(problem, problem.start); ; ) {
      const [cut, seen] = [[], new Set()];
      const search = (path, g) => {
        const node = path.at(-1);
        if (testsEarly && problem.isGoal(node)) return path;
        if (g + h(problem, node) > bound) return void cut.push(g + h(problem, node));
        if (problem.isGoal(node)) return path;
        seen.add(node);
        for (const [next, cost] of problem.successors(node)) {
          const isKnown = { path: path.includes(next), all: seen.has(next), nothing: false }[remembers];
          const found = !isKnown && search([...path, next], g + cost);
          if (found) return found;
        }
      };
      const found = search([problem.start], 0);
      if (found || cut.length === 0) return found;
      bound = raise(bound, cut);
    }
  };

class OneSidedHeap extends Heap {
  lesserChild = (at) => 2 * at + 1;
}

class TextOrder extends Heap {
  push(key, value) {
    super.push(String(key), value);
  }
}

const visitedByAnyCall = new Set();

export const wrong = {
  "A* that tests the goal as it generates it": ["a-star", "early-goal-test", bestFirst({ testsEarly: true })],
  "A* that closes a node as it generates it": [
    "a-star",
    "first-path-kept",
    bestFirst({ closes: "when generated" }),
  ],
  "A* by h alone": ["a-star", "h-alone", bestFirst({ f: ({ h }) => h })],
  "A* by g alone": ["a-star", "g-alone", bestFirst({ f: ({ g }) => g })],
  "A* that adds h up": [
    "a-star",
    "h-added-up",
    bestFirst({ f: ({ parent, cost, h }) => parent.f + cost + h }),
  ],
  "A* with the parent's h": ["a-star", "parents-h", bestFirst({ f: ({ parent, g }) => g + parent.h })],
  "A* with the last edge for g": ["a-star", "last-edge-alone", bestFirst({ f: ({ cost, h }) => cost + h })],
  "A* with no closed set": ["a-star", "no-memory", bestFirst({ closes: "never" })],
  "A* with a weight of 2": ["a-star", null, bestFirst({ f: ({ g, h }) => g + 2 * h })],
  "A* with a weight of a half": ["a-star", null, bestFirst({ f: ({ g, h }) => g + h / 2 })],
  "A* with a broken heap": ["a-star", null, bestFirst({ Queue: OneSidedHeap })],
  "A* that compares its numbers as text": ["a-star", null, bestFirst({ Queue: TextOrder })],
  "A* whose path is backwards": ["a-star", null, bestFirst({ end: (path) => path.reverse() })],
  "A* whose path lacks the goal": ["a-star", null, bestFirst({ end: (path) => path.slice(0, -1) })],
  "A* that returns text": ["a-star", null, bestFirst({ end: String })],
  "A* that ignores a cheaper path to an open node": [
    "a-star",
    "first-path-kept",
    (problem) => {
      const [open, closed] = [[{ node: problem.start, g: 0, path: [problem.start] }], []];
      while (open.length > 0) {
        const { node, g, path } = open
          .sort((a, b) => b.g + problem.h(b.node) - a.g - problem.h(a.node))
          .pop();
        if (problem.isGoal(node)) return path;
        closed.push(node);
        for (const [next, cost] of problem.successors(node))
          if (!closed.includes(next) && !open.some((entry) => entry.node === next))
            open.push({ node: next, g: g + cost, path: [...path, next] });
      }
      return null;
    },
  ],
  "A* that keeps a node's first parent": [
    "a-star",
    null,
    (problem) => {
      const parents = new Map([[problem.start, undefined]]);
      const successors = (node) => {
        const children = problem.successors(node);
        for (const [next] of children) if (!parents.has(next)) parents.set(next, node);
        return children;
      };
      return bestFirst({ end: (path) => pathTo(parents, path.at(-1)) })({ ...problem, successors });
    },
  ],
  "A* that knows only the goal G": [
    "a-star",
    null,
    (problem) => bestFirst()({ ...problem, isGoal: (node) => /^[GS]/.test(node) && problem.isGoal(node) }),
  ],
  "A* that takes from an empty list": ["a-star", null, (problem) => bestFirst()(problem).slice()],
  "A* that asks for the successors of a pair": [
    "a-star",
    null,
    (problem) => problem.successors([problem.start, 0]),
  ],
  "uniform-cost search on a queue": ["uniform-cost", "queue", bestFirst({ f: ({ path }) => path.length })],
  "greedy search that is A*": ["greedy", "g-plus-h", bestFirst()],
  "breadth-first search on a stack": ["breadth-first", "stack", bestFirst({ f: ({ path }) => -path.length })],
  "breadth-first search that never tests the start": [
    "breadth-first",
    "start-not-tested",
    (problem) => {
      const paths = new Map([[problem.start, [problem.start]]]);
      for (const [node, path] of paths) {
        for (const [next] of problem.successors(node).filter(([next]) => !paths.has(next))) {
          if (problem.isGoal(next)) return [...path, next];
          paths.set(next, [...path, next]);
        }
      }
      return null;
    },
  ],
  "depth-first search that remembers nothing": [
    "depth-first",
    "no-memory",
    (problem) => {
      const visit = (path) =>
        problem.isGoal(path.at(-1))
          ? path
          : problem.successors(path.at(-1)).reduce((found, [next]) => found ?? visit([...path, next]), null);
      return visit([problem.start]);
    },
  ],
  "depth-first search that never backs up": [
    "depth-first",
    null,
    (problem) => {
      const path = [problem.start];
      while (!problem.isGoal(path.at(-1))) {
        const [next] = problem.successors(path.at(-1)).find(([node]) => !path.includes(node)) ?? [];
        if (!next) return null;
        path.push(next);
      }
      return path;
    },
  ],
  "depth-first search whose visited set outlives the call": [
    "depth-first",
    "keeps-state",
    (problem) => {
      for (const stack = [[problem.start]]; stack.length > 0; ) {
        const path = stack.pop();
        if (problem.isGoal(path.at(-1))) return path;
        if (visitedByAnyCall.has(path.at(-1))) continue;
        visitedByAnyCall.add(path.at(-1));
        stack.push(...problem.successors(path.at(-1)).map(([next]) => [...path, next]));
      }
      return null;
    },
  ],
  "IDA* that takes the greatest f cut off": [
    "ida-star",
    "wrong-bound",
    idaStar({ raise: (_, cut) => Math.max(...cut) }),
  ],
  "IDA* that adds 1 to its bound": ["ida-star", "wrong-bound", idaStar({ raise: (bound) => bound + 1 })],
  "IDA* that never raises its bound": ["ida-star", "wrong-bound", idaStar({ raise: (bound) => bound })],
  "IDA* that tests the goal before the bound": ["ida-star", "early-goal-test", idaStar({ testsEarly: true })],
  "IDA* that ignores h": ["ida-star", "g-alone", idaStar({ h: () => 0 })],
  "IDA* that visits each node once an iteration": ["ida-star", null, idaStar({ remembers: "all" })],
  "IDA* that does not check its path": ["ida-star", "no-memory", idaStar({ remembers: "nothing" })],
};
