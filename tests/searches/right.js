// Right searches, in as many styles as students write them. Each is `[algorithm, search]`.

import { Heap, pathTo } from "./parts.js";

export const right = {
  "A* on a sorted array of paths, with a closed set": [
    "a-star",
    ({ start, isGoal, successors, h }) => {
      const [open, closed] = [[{ path: [start], g: 0 }], new Set()];
      while (open.length > 0) {
        open.sort((a, b) => a.g + h(a.path.at(-1)) - (b.g + h(b.path.at(-1))));
        const { path, g } = open.shift();
        const node = path.at(-1);
        if (isGoal(node)) return path;
        if (closed.has(node)) continue;
        closed.add(node);
        for (const [next, cost] of successors(node)) open.push({ path: [...path, next], g: g + cost });
      }
      return null;
    },
  ],
  "A* that reopens, on a heap with lazy deletion": [
    "a-star",
    (problem) => {
      const [best, parents, open] = [new Map([[problem.start, 0]]), new Map(), new Heap()];
      open.push(problem.h(problem.start), [problem.start, 0]);
      while (open.size > 0) {
        const [node, g] = open.pop();
        if (g > best.get(node)) continue;
        if (problem.isGoal(node)) return pathTo(parents, node);
        for (const [next, cost] of problem.successors(node).reverse()) {
          if (g + cost >= (best.get(next) ?? Infinity)) continue;
          best.set(next, g + cost);
          parents.set(next, node);
          open.push(g + cost + problem.h(next), [next, g + cost]);
        }
      }
      return null;
    },
  ],
  "A* that expands its stale entries again, and returns nothing for no path": [
    "a-star",
    (problem) => {
      const [g, parents, open] = [{ [problem.start]: 0 }, new Map(), new Heap()];
      open.push(0, problem.start);
      while (open.size > 0) {
        const node = open.pop();
        const children = problem.successors(node);
        if (problem.isGoal(node) && problem.isGoal(node)) return pathTo(parents, node);
        for (const [next, cost] of children) {
          if (next in g && g[next] <= g[node] + cost) continue;
          g[next] = g[node] + cost;
          parents.set(next, node);
          open.push(g[next] + problem.h(next), next);
        }
      }
    },
  ],
  "A* that scans a set, and breaks its ties at random": [
    "a-star",
    (problem) => {
      const [open, g, parents] = [new Set([problem.start]), new Map([[problem.start, 0]]), new Map()];
      const f = (node) => g.get(node) + problem.h(node);
      while (open.size > 0) {
        const tied = [...open].filter((node) => [...open].every((other) => f(node) <= f(other)));
        const node = tied[Math.floor(Math.random() * tied.length)];
        if (problem.isGoal(node)) return pathTo(parents, node);
        open.delete(node);
        for (const [next, cost] of problem.successors(node)) {
          if (g.get(next) <= g.get(node) + cost) continue;
          g.set(next, g.get(node) + cost);
          parents.set(next, node);
          open.add(next);
        }
      }
      return [];
    },
  ],
  "A* as a tree search, which works out each g afresh": [
    "a-star",
    (problem) => {
      const costOf = (path) =>
        path.slice(1).reduce((sum, node, i) => sum + new Map(problem.successors(path[i])).get(node), 0);
      const f = (path) => costOf(path) + problem.h(path.at(-1));
      for (let paths = [[problem.start]]; paths.length > 0; ) {
        const [best, ...others] = paths.sort((a, b) => f(a) - f(b));
        if (problem.isGoal(best.at(-1))) return best;
        const onwards = problem.successors(best.at(-1)).filter(([node]) => !best.includes(node));
        paths = [...others, ...onwards.map(([node]) => [...best, node])];
      }
      return null;
    },
  ],
  "uniform-cost search that notes each goal, and stops once nothing open is cheaper": [
    "uniform-cost",
    (problem) => {
      const [open, closed] = [[[0, [problem.start]]], new Set()];
      let [bound, found] = problem.isGoal(problem.start) ? open[0] : [Infinity, null];
      while (open.sort(([a], [b]) => b - a).at(-1)?.[0] < bound) {
        const [g, path] = open.pop();
        if (closed.has(path.at(-1))) continue;
        closed.add(path.at(-1));
        for (const [next, cost] of problem.successors(path.at(-1))) {
          if (problem.isGoal(next) && g + cost < bound) [bound, found] = [g + cost, [...path, next]];
          else open.push([g + cost, [...path, next]]);
        }
      }
      return found;
    },
  ],
  "breadth-first search with an early goal test": [
    "breadth-first",
    (problem) => {
      if (problem.isGoal(problem.start)) return [problem.start];
      const paths = new Map([[problem.start, [problem.start]]]);
      for (const [node, path] of paths) {
        for (const [next] of problem.successors(node)) {
          if (problem.isGoal(next)) return [...path, next];
          if (!paths.has(next)) paths.set(next, [...path, next]);
        }
      }
      return null;
    },
  ],
  "breadth-first search by whole levels, as a generator": [
    "breadth-first",
    function* (problem) {
      const seen = new Set();
      for (let level = [[problem.start]]; level.length > 0; ) {
        const found = level.find((path) => problem.isGoal(path.at(-1)));
        if (found) return yield* found;
        for (const path of level) seen.add(path.at(-1));
        const longer = level.flatMap((path) =>
          problem.successors(path.at(-1)).map(([next]) => [...path, next]),
        );
        level = longer.filter((path) => !seen.has(path.at(-1)));
      }
    },
  ],
  "recursive depth-first search": [
    "depth-first",
    (problem) => {
      const seen = new Set();
      const visit = (node) => {
        if (problem.isGoal(node)) return [node];
        seen.add(node);
        for (const [next] of problem.successors(node)) {
          const rest = !seen.has(next) && visit(next);
          if (rest) return [node, ...rest];
        }
        return null;
      };
      return visit(problem.start);
    },
  ],
  "greedy search": [
    "greedy",
    (problem) => {
      const [open, parents] = [[problem.start], new Map([[problem.start, undefined]])];
      while (open.length > 0) {
        const node = open.sort((a, b) => problem.h(a) - problem.h(b) || a.localeCompare(b)).shift();
        if (problem.isGoal(node)) return pathTo(parents, node);
        for (const [next] of problem.successors(node).filter(([next]) => !parents.has(next))) {
          parents.set(next, node);
          open.push(next);
        }
      }
      return null;
    },
  ],
  "IDA*, which tries the least h first": [
    "ida-star",
    (problem) => {
      const path = [problem.start];
      const search = (g, bound) => {
        const f = g + problem.h(path.at(-1));
        if (f > bound) return f;
        if (problem.isGoal(path.at(-1))) return "found";
        let least = Infinity;
        for (const [next, cost] of problem
          .successors(path.at(-1))
          .sort(([a], [b]) => problem.h(a) - problem.h(b))) {
          if (path.includes(next)) continue;
          path.push(next);
          const result = search(g + cost, bound);
          if (result === "found") return result;
          least = Math.min(least, result);
          path.pop();
        }
        return least;
      };
      let bound = 0;
      while (Number.isFinite(bound)) bound = search(0, bound);
      return bound === "found" ? path : null;
    },
  ],
  "iterative deepening": [
    "iterative-deepening",
    (problem) => {
      for (let limit = 0, isCut = true; isCut; limit++) {
        isCut = false;
        for (const stack = [[problem.start]]; stack.length > 0; ) {
          const path = stack.pop();
          if (problem.isGoal(path.at(-1))) return path;
          if (path.length > limit) isCut = true;
          else
            for (const [next] of problem.successors(path.at(-1)))
              if (!path.includes(next)) stack.push([...path, next]);
        }
      }
      return null;
    },
  ],
  "iterative deepening that gives up at a fixed depth": [
    "iterative-deepening",
    (problem) => {
      const within = (path, depth) => {
        if (problem.isGoal(path.at(-1))) return path;
        for (const [next] of depth > 0 ? problem.successors(path.at(-1)) : []) {
          const found = !path.includes(next) && within([...path, next], depth - 1);
          if (found) return found;
        }
        return null;
      };
      for (let depth = 0; depth < 1000; depth++) {
        const found = within([problem.start], depth);
        if (found) return found;
      }
      return null;
    },
  ],
};
