const have = (nodes: number[]) =>
  nodes.length > 1
    ? `Nodes ${new Intl.ListFormat("en-GB").format(nodes.map(String))} have`
    : `Node ${nodes[0]} has`;

/** The Taquin's panels that study a heuristic. */
export const panels = {
  building: (percent: string) =>
    `Building the pattern tables, ${percent}. Until then h is Manhattan distance.`,
  reason: {
    title: "Why this h?",
    rules: {
      none: "With no heuristic, h is always 0.",
      misplaced: "Each tile that is not home must move at least once. The blank does not count.",
      manhattan:
        "Each tile must cross the rows and columns between it and its home. The blank does not count.",
      "linear-conflict":
        "An arc joins two tiles that are in their home row or column, but in the wrong order. One must step out and back: 2 more moves.",
      "pattern-database":
        "A table gives the fewest moves of a group’s own tiles that bring the group home. No move counts twice, so the groups add up.",
    },
    misplaced: "Misplaced tiles",
    distances: "Distances from home",
    conflicts: "Pairs in conflict",
    leavers: "Fewest tiles that must step out",
    none: "none",
    groups: (reflected: boolean, won: boolean, groups: string) =>
      `${reflected ? "Reflected groups" : "Groups"}${won ? ", which give h" : ""}: ${groups}`,
    total: "Total",
  },
  admissibility: {
    title: "Is h admissible?",
    distance: "True distance",
    counting: "Counting the boards…",
    admissible: (boards: string) => `Admissible on the 3×3: no overestimate among its ${boards} boards.`,
    overestimates: (over: string, boards: string) =>
      `Not admissible: it overestimates on ${over} of the ${boards} boards of the 3×3.`,
    key: "A larger mark stands for more boards. A cross, above the diagonal, is an overestimate. Choose a point to load one of its boards.",
    chosen: (boards: string, distance: number, h: string) =>
      `Distance ${distance}, ${h}. Boards like this one: ${boards}.`,
  },
  profile: {
    title: "g, h and f along a solution",
    moves: "moves",
    key: "If h never overestimates, f never rises above the solution’s length. The dots mark the current board.",
  },
  compare: {
    title: "Compare searches",
    algorithms: {
      "breadth-first": "Breadth-first",
      "depth-first": "Depth-first",
      "iterative-deepening": "Iterative deepening",
      "uniform-cost": "Uniform-cost",
      greedy: "Greedy",
      "a-star": "A*",
      "ida-star": "IDA*",
    },
    heuristics: {
      misplaced: "misplaced",
      manhattan: "Manhattan",
      "linear-conflict": "conflicts",
      "pattern-database": "patterns",
      own: "your h",
    },
    meanings: {
      misplaced: "“Misplaced” counts the tiles that are not home.",
      manhattan: "“Manhattan” adds up the rows and columns between each tile and its home.",
      "linear-conflict":
        "“Conflicts” is Manhattan, plus 2 for each tile that must step out of its line to let another pass.",
      "pattern-database": "“Patterns” adds up the fewest moves of groups of tiles, which tables give.",
      own: "“Your h” is the lab’s.",
    },
    budget: "Nodes for each run",
    titles: { algorithms: "Algorithms", others: "More algorithms", heuristics: "Heuristics" },
    columns: ["Search", "Length", "Nodes", "Most held", "ms", "b*"],
    limits: { nodes: "budget", memory: "memory", time: "time", depth: "limit", user: "…" },
    key: (board: string, goal: string, nodes: string) =>
      `On ${board} (goal: ${goal}), within ${nodes} nodes a run. “Most held” is the most nodes in memory at once. A hollow bar or ≤ means not proved shortest; a dotted bar, unfinished. Times leave out the pattern tables. b* is the effective branching factor.`,
  },
  exercise: {
    title: "Exercises",
    kind: "Exercise",
    kinds: {
      estimate: "Work out h",
      "a-star": "A*’s next node",
      "ida-star": "IDA*’s next bound",
      solve: "Shortest solution",
    },
    another: "Another",
    answer: "Your answer",
    check: "Check",
    number: "Type a number.",
    right: "Right.",
    wrong: (answer: string) => `No: the answer is ${answer}.`,
    estimate: "What is h on this board?",
    open: (expanded: number, h: string) =>
      `A* started from this board, with f = g + ${h}, and has expanded ${expanded} nodes. Here is its open list, oldest first. Ties in f go to the least h, then to the oldest. Which node does it expand next?`,
    node: (index: number) => `Node ${index}`,
    theNode: (index: number) => `node ${index}`,
    chosen: (f: string) => `Yours has f = ${f}.`,
    leastF: (nodes: number[], f: string) => `${have(nodes)} the least f, ${f}.`,
    leastH: (nodes: number[], h: number) => `Of those, ${have(nodes).toLowerCase()} the least h, ${h}.`,
    oldest: (node: number) => `Of those, node ${node} is the oldest.`,
    bound: (h: string) =>
      `IDA* starts from this board, with f = g + ${h}. What is the bound of its second iteration?`,
    cutOff: (bound: string, values: string) =>
      `The first bound is the start’s f, ${bound}. That iteration cuts off nodes with f = ${values}. The next bound is the least of these.`,
    solve: (moves: number) => `Reach the goal in exactly ${moves} moves.`,
    onTrack: (left: number) => `On a shortest path, with ${left} to go.`,
    astray: (wrong: number, g: number, left: number, moves: number) =>
      `Move ${wrong} leads away from the goal. From here the best total is ${g} + ${left} = ${g + left} moves, not ${moves}.`,
  },
};
