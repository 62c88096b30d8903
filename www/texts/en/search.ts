/** What a sentence about a step of the search may use. */
export interface Facts {
  /** The number of the node, the move that made it, and what the game calls a state. */
  n: number;
  move: string;
  noun: string;
  /** The number of the earlier node that has the same state. */
  other: number;
  iteration: number;
  f: string;
  bound: string;
}

const moves = (count: number) => `${count} move${count === 1 ? "" : "s"}`;
const child = ({ move, n, f }: Facts) => `${move} makes node ${n}, with f = ${f}`;

export const search = {
  title: "Watch the search",
  algorithm: "Algorithm",
  weight: "Weight on h",
  algorithms: {
    "ida-star": "IDA*",
    "a-star": "A*",
    "breadth-first": "Breadth-first",
    "depth-first": "Depth-first",
    greedy: "Greedy",
  },
  treeTitle: "Tree",
  tree: (n: number) =>
    `Search tree of ${n} ${n === 1 ? "node" : "nodes"}. Left and right step, up and down choose a node, Shift with an arrow pans, and + and - zoom.`,
  withHeuristic: (algorithm: string, heuristic: string) => `${algorithm} (${heuristic})`,
  settings: (noun: string) => `The ${noun}`,
  nodeNumber: (n: number) => `Node ${n}`,
  moves: (moves: string[]) => `Moves: ${moves.join(" ")}`,
  playSolution: "Play this solution",
  playPath: "Play this path",
  counts: "Counts",
  treeOf: (search: string, count: number, nodes: string) =>
    `${search} generates ${nodes} ${count === 1 ? "node" : "nodes"} from the top one, and finds the thick red path.`,
  treeSoFar: (search: string, _count: number, nodes: string) =>
    `The first ${nodes} nodes of ${search}, from the top one.`,
  legend: { open: "open", closed: "expanded", dropped: "dropped", line: "path" },
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Whole tree",
  follow: "Current node",
  generated: "Generated",
  expanded: "Expanded",
  bound: "Bound",
  next: "Next bound, so far",
  pathTitle: "Current path",
  listsTitle: "Lists",
  lists: { line: "Deepest first", open: "Open", closed: "Closed" },
  maxDepth: "Greatest depth",
  node: "Node",
  says: {
    started: ({ f }: Facts) => `The start, node 1, goes on the open list with f = ${f}.`,
    restarted: ({ iteration, bound }: Facts) =>
      `Iteration ${iteration} starts afresh. The bound rises to ${bound}, the least f that was cut off.`,
    selected: ({ n, f }: Facts) => `Node ${n}, with f = ${f}, is first on the open list and is taken off.`,
    expanded: ({ n }: Facts) => `Node ${n} is not the goal, so it is expanded.`,
    kept: (facts: Facts) => `${child(facts)}. Its ${facts.noun} is new, so it goes on the open list.`,
    cutOff: (facts: Facts) => `${child(facts)}: over the bound of ${facts.bound}, so it is cut off.`,
    duplicate: (facts: Facts) =>
      `${child(facts)}. Node ${facts.other} has that ${facts.noun} already, so it is dropped.`,
    replaces: (facts: Facts) =>
      `${child(facts)}. It replaces node ${facts.other}, a longer path to that ${facts.noun}.`,
    backtracked: ({ n }: Facts) => `Every move of node ${n} has been tried, so the search backs up.`,
    solved: ({ n }: Facts) => `Node ${n} is the goal.`,
    exhausted: (_: Facts) => "Nothing is left to try, so there is no path.",
  },
  treeSays: { kept: (facts: Facts) => `${child(facts)}. It goes on the open list.` },
  deepeningSays: {
    started: ({ bound }: Facts) => `The first bound is the f of the start: ${bound}.`,
    kept: (facts: Facts) => `${child(facts)}: within the bound of ${facts.bound}, so the search goes down.`,
  },
  deepening: [
    "bound ← f(start)",
    "repeat: next ← ∞; search(start); bound ← next",
    "search(node):",
    "  if node is the goal: stop",
    "  for each child of node:",
    "    if f > bound: next ← min(next, f)",
    "    else: search(child)",
    "  return",
  ],
  bestFirst: {
    start: "open ← {start}",
    testStart: "if start is the goal: stop",
    repeat: "repeat:",
    take: "  take the least f off open",
    pop: "  take the deepest node off open",
    test: "  if it is the goal: stop",
    each: "  for each child:",
    add: "    add it to open",
    addNew: "    if it is new: add it to open",
    replace: "    else if shorter: replace the old",
    drop: "    else: drop it",
    testChild: "    if it is the goal: stop",
  },
  conventions: {
    title: "Conventions",
    moveOrder: "Move order",
    spelt: (order: string) =>
      [...order].map((letter) => ({ U: "up", L: "left", R: "right", D: "down" })[letter]).join(", "),
    ties: {
      name: "Ties in f",
      choices: { "least-h": "Least h, then oldest", oldest: "Oldest", newest: "Newest" },
    },
    duplicates: {
      name: "States met again",
      choices: { drop: "Dropped: graph search", keep: "Kept: tree search" },
    },
    goalTest: { name: "Goal test", choices: { expansion: "At expansion", generation: "At generation" } },
    reverse: "Also generate the move straight back",
  },
  rules: {
    order: (order: string, reverse: boolean) =>
      `The blank tries ${order}, and ${reverse ? "may go" : "never goes"} straight back.`,
    deepening:
      "IDA* tests for the goal on entering a node within the bound, and does not detect repeated boards.",
    stack: "Depth-first search expands the first move first.",
    ties: {
      "least-h": "Ties in f go to the least h, then the oldest.",
      oldest: "Ties in f go to the oldest.",
      newest: "Ties in f go to the newest.",
    },
    goalTest: {
      expansion: "The goal is tested when a node leaves the open list.",
      generation: "The goal is tested when a node is generated.",
    },
    duplicates: {
      drop: (noun: string) => `The open list takes a ${noun} again only in place of a longer path.`,
      keep: (noun: string) => `The open list takes a ${noun} as often as it is met.`,
    },
    counts:
      "Generated counts every child, kept or not, and the start once. Expanded counts each time a node’s moves are tried.",
  },
  partial: (nodes: string) => `Steps end at ${nodes} nodes. Run to the end for a summary of the rest.`,
  running: "Searching at full speed…",
  optimal: (length: number) => `${moves(length)}, proved shortest.`,
  found: (length: number) => `${moves(length)}, not proved shortest.`,
  stopped: {
    user: (nodes: string) => `Stopped after ${nodes} nodes.`,
    nodes: (nodes: string) => `Stopped at the limit of ${nodes} nodes.`,
    time: (nodes: string) => `Stopped after ${nodes} nodes: the time is spent.`,
    memory: (nodes: string) =>
      `Stopped after ${nodes} nodes: those stored fill the memory allowed. IDA* stores only its path.`,
  },
  atLeast: (length: number) => `A solution takes at least ${moves(length)}.`,
  byIteration: "Iteration, by its bound",
  byDepth: "Depth",
  depth: "depth",
  searching: "Searching…",
};
