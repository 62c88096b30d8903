// The searches to start from in the lab. All but the last have one classic fault.
import type { Starter } from "../figure/lab.ts";
import type { Texts } from "../texts/index.ts";
import type { PathState } from "./model/state.ts";

/** A* with a sorted list. The starters differ in what they do on taking a node, and on making a child. */
const aStar = (comment: string, taking: string, making: string) => `// ${comment}
function search(problem) {
  const open = [{ path: [problem.start], g: 0, f: 0 }];
  const closed = new Set();
  while (open.length > 0) {
    open.sort((a, b) => a.f - b.f);
    const { path, g } = open.shift();
    const node = path.at(-1);
    if (problem.isGoal(node)) return path;
${taking}    for (const [child, cost] of problem.successors(node)) {
${making}      const f = g + cost + problem.h(child);
      open.push({ path: [...path, child], g: g + cost, f });
    }
  }
  return null;
}`;

export function searchStarters(t: Texts["own"]["starters"]): Starter<PathState>[] {
  const early = aStar(
    t.comment,
    "    if (closed.has(node)) continue;\n    closed.add(node);\n",
    "      if (problem.isGoal(child)) return [...path, child];\n",
  );
  const closesEarly = aStar(
    t.comment,
    "    closed.add(node);\n",
    "      if (closed.has(child)) continue;\n      closed.add(child);\n",
  );
  const breadthFirst = `// ${t.comment}
function search(problem) {
  const queue = [[problem.start]];
  while (queue.length > 0) {
    const path = queue.shift();
    if (problem.isGoal(path.at(-1))) return path;
    for (const [child] of problem.successors(path.at(-1))) {
      queue.push([...path, child]);
    }
  }
  return null;
}`;
  const idaStar = `// ${t.comment}
function search(problem) {
  let bound = problem.h(problem.start);
  let cutOff = [];
  function visit(path, g) {
    const node = path.at(-1);
    if (g + problem.h(node) > bound) {
      cutOff.push(g + problem.h(node));
      return null;
    }
    if (problem.isGoal(node)) return path;
    for (const [child, cost] of problem.successors(node)) {
      if (path.includes(child)) continue;
      const found = visit([...path, child], g + cost);
      if (found) return found;
    }
    return null;
  }
  while (true) {
    const found = visit([problem.start], 0);
    if (found || cutOff.length === 0) return found;
    bound = Math.max(...cutOff);
    cutOff = [];
  }
}`;
  return [
    [t.early, early, { ownAlgorithm: "a-star" }],
    [t.closesEarly, closesEarly, { ownAlgorithm: "a-star" }],
    [t.breadthFirst, breadthFirst, { ownAlgorithm: "breadth-first" }],
    [t.idaStar, idaStar, { ownAlgorithm: "ida-star" }],
    [t.blank, "function search(problem) {\n  \n  return null;\n}"],
  ];
}
