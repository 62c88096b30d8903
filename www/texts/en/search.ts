/** What a sentence about a step of the search may use. */
export interface Facts {
  /** The node's name or number, and what the game calls a state. */
  n: string;
  noun: string;
  f: string;
  /** The start of a sentence, which says how the node was made. */
  child: string;
  /** The earlier node that has the same state: its number, its f, and whether it has been expanded. */
  other: number;
  otherF: string;
  reopens: boolean;
  iteration: number;
  bound: string;
}

const moves = (count: number) => `${count} move${count === 1 ? "" : "s"}`;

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
    "uniform-cost": "Uniform-cost",
    "iterative-deepening": "Iterative deepening",
  },
  treeTitle: "Tree",
  tree: (n: number) =>
    `Search tree of ${n} ${n === 1 ? "node" : "nodes"}. Left and right step, up and down choose a node, Shift with an arrow pans, and + and - zoom.`,
  withHeuristic: (algorithm: string, heuristic: string) => `${algorithm} (${heuristic})`,
  settings: "Board and settings",
  mapTitle: "Picture",
  by: (parent: string) => `by ${parent}`,
  nodeNumber: (n: string) => `Node ${n}`,
  moves: (moves: string[]) => `Moves: ${moves.join(" ")}`,
  playSolution: "Play this solution",
  playPath: "Play this path",
  counts: "Counts",
  treeOf: (search: string, count: number, nodes: string) =>
    `${search} generates ${nodes} ${count === 1 ? "node" : "nodes"}, counting the start at the top, and finds the thick red path.`,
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
  child: (move: string, n: string, f: string) => `${move} makes node ${n}, with f = ${f}`,
  namedChild: (parent: string, n: string, f: string) => `${parent} leads to ${n}, with f = ${f}`,
  says: {
    started: ({ n, f }: Facts) => `The start, node ${n}, goes on the open list with f = ${f}.`,
    restarted: ({ iteration, bound }: Facts) =>
      `Iteration ${iteration} starts afresh. The bound rises to ${bound}, the least f that was cut off.`,
    selected: ({ n, f }: Facts) => `Node ${n}, with f = ${f}, is first on the open list and is taken off.`,
    expanded: ({ n }: Facts) => `Node ${n} is not the goal, so it is expanded.`,
    kept: (facts: Facts) => `${facts.child}. Its ${facts.noun} is new, so it goes on the open list.`,
    cutOff: (facts: Facts) => `${facts.child}: over the bound of ${facts.bound}, so it is cut off.`,
    duplicate: (facts: Facts) =>
      `${facts.child}. Node ${facts.other} has that ${facts.noun} already, so it is dropped.`,
    replaces: (facts: Facts) =>
      `${facts.child}. It replaces node ${facts.other}, a longer path to that ${facts.noun}.`,
    backtracked: ({ n }: Facts) => `Every move of node ${n} has been tried, so the search backs up.`,
    solved: ({ n }: Facts) => `Node ${n} is the goal.`,
    exhausted: (_: Facts) => "Nothing is left to try, so there is no path.",
    skipped: ({ n, noun, other }: Facts) =>
      `Node ${n} is taken off and skipped: node ${other} had that ${noun}, and has been expanded.`,
    atLimit: ({ n }: Facts) => `Node ${n} is not the goal. It is at the depth limit, so it is not expanded.`,
    cutShort: (_: Facts) => "Nothing is left to try within the depth limit.",
  },
  /** Where states have names, the sentences use them. */
  namedSays: {
    kept: ({ child, n }: Facts) => `${child}. ${n} is new, so it goes on the open list.`,
    duplicate: ({ child, n, otherF }: Facts) =>
      `${child}. ${n} has been reached already, with f = ${otherF}, so this path is dropped.`,
    replaces: ({ child, n, otherF, reopens }: Facts) =>
      `${child}. That beats the earlier f = ${otherF}, so ${reopens ? `${n} is reopened` : "it replaces that path"}.`,
    skipped: ({ n }: Facts) =>
      `${n} comes off the open list again. It has been expanded already, so it is skipped.`,
  },
  pathSays: {
    duplicate: ({ child, noun }: Facts) => `${child}. That ${noun} is on its own path, so it is dropped.`,
  },
  treeSays: { kept: (facts: Facts) => `${facts.child}. It goes on the open list.` },
  deepeningSays: {
    started: ({ bound }: Facts) => `The first bound is the f of the start: ${bound}.`,
    kept: (facts: Facts) => `${facts.child}: within the bound of ${facts.bound}, so the search goes down.`,
  },
  limitSays: {
    started: (_: Facts) => "The first limit is 0, so only the start is tested.",
    restarted: ({ iteration, bound }: Facts) =>
      `Iteration ${iteration} starts afresh. The limit rises to ${bound}.`,
    kept: ({ child }: Facts) => `${child}, and the search goes down.`,
  },
  deepening: {
    start: "bound ← f(start)",
    repeat: "repeat: next ← ∞; search(start); bound ← next",
    eachLimit: "for limit ← 0, 1, 2…: search(start)",
    search: "search(node):",
    test: "  if node is the goal: stop",
    limit: "  if node is at the limit: return",
    each: "  for each child of node:",
    drop: "    if it is on the path: drop it",
    cut: (isElse: boolean) => `    ${isElse ? "else " : ""}if f > bound: next ← min(next, f)`,
    descend: (isElse: boolean) => `    ${isElse ? "else: " : ""}search(child)`,
    back: "  return",
  },
  bestFirst: {
    start: "open ← {start}",
    testStart: "if start is the goal: stop",
    repeat: "repeat:",
    take: "  take the least f off open",
    pop: "  take the deepest node off open",
    test: "  if it is the goal: stop",
    skip: "  if it was expanded before: skip it",
    limit: "  if it is at the limit: skip it",
    addOffPath: "    if not on its path: add it to open",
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
      choices: {
        "least-h": "Least h, then oldest",
        oldest: "Oldest",
        newest: "Newest",
        name: "Alphabetical",
      },
    },
    duplicates: {
      name: "States met again",
      choices: {
        drop: "Dropped: graph search",
        closed: "Skipped once closed",
        path: "Dropped if on the path",
        keep: "Kept: tree search",
      },
    },
    goalTest: { name: "Goal test", choices: { expansion: "At expansion", generation: "At generation" } },
    depthLimit: "Depth limit",
    noLimit: "None",
    reverse: "Also generate the move straight back",
  },
  rules: {
    order: (order: string, reverse: boolean) =>
      `The blank tries ${order}, and ${reverse ? "may go" : "never goes"} straight back.`,
    deepening: (algorithm: string, noun: string, checksPath: boolean) =>
      `${algorithm} tests for the goal on entering a node within the bound, and ${checksPath ? `drops a ${noun} that is on its own path` : `does not detect repeated ${noun}s`}.`,
    depthLimit: (limit: number) => `A node at depth ${limit} is tested, but not expanded.`,
    stack: "Depth-first search expands the first move first.",
    ties: {
      "least-h": "Ties in f go to the least h, then the oldest.",
      oldest: "Ties in f go to the oldest.",
      newest: "Ties in f go to the newest.",
      name: "Ties in f go to the first in the alphabet, then the oldest.",
    },
    goalTest: {
      expansion: "The goal is tested when a node leaves the open list.",
      generation: "The goal is tested when a node is generated.",
    },
    duplicates: {
      drop: (noun: string) => `The open list takes a ${noun} again only in place of a longer path.`,
      keep: (noun: string) => `The open list takes a ${noun} as often as it is met.`,
      closed: (noun: string) => `Every child goes on the open list, but no ${noun} is expanded twice.`,
      path: (noun: string) => `A child is dropped only if its ${noun} is on its own path.`,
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
    nodes: (nodes: string) => `Stopped at the limit of ${nodes} generated nodes.`,
    time: (nodes: string) => `Stopped after ${nodes} nodes: the time is spent.`,
    depth: (_nodes: string) =>
      "No goal was found, but the depth limit cut a path short, so there may be one.",
    memory: (nodes: string) =>
      `Stopped after ${nodes} nodes: those stored fill the memory allowed. IDA* stores only its path.`,
  },
  atLeast: (length: number) => `A solution takes at least ${moves(length)}.`,
  byIteration: "Iteration, by its bound",
  byDepth: "Depth",
  depth: "depth",
  searching: "Searching…",
};
