/** The Taquin's panels that study a heuristic. */
export const lab = {
  weight: "Weight on h",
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
    counting: (boards: string) => `Counting: ${boards} boards…`,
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
    algorithms: { "breadth-first": "Breadth-first", greedy: "Greedy", "a-star": "A*", "ida-star": "IDA*" },
    heuristics: {
      misplaced: "misplaced",
      manhattan: "Manhattan",
      "linear-conflict": "conflicts",
      "pattern-database": "patterns",
    },
    budget: "Nodes for each run",
    run: "Compare",
    stop: "Stop comparing",
    save: "Save as CSV",
    finished: "The comparison is finished.",
    columns: ["Search", "Length", "Nodes", "Peak kB", "ms", "b*"],
    limits: { nodes: "budget", memory: "memory", user: "…" },
    key: (board: string, nodes: string) =>
      `On ${board}, within ${nodes} nodes a run. A hollow bar or ≤ means not proved shortest; a dotted bar, unfinished. Memory and time leave out the pattern tables. b* is the effective branching factor.`,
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
    seed: (seed: number) => `Seed ${seed}`,
    goal: "Goal",
    answer: "Your answer",
    check: "Check",
    number: "Type a number.",
    right: "Right.",
    wrong: (answer: string) => `No: the answer is ${answer}.`,
    estimate: "What is h on this board?",
    open: (expanded: number, h: string) =>
      `A* started from this board, with f = g + ${h}, and has expanded ${expanded} nodes. Here is its open list, oldest first. Which node does it expand next?`,
    node: (index: number) => `Node ${index}`,
    chosen: (f: string) => `Yours has f = ${f}.`,
    because: {
      f: (f: string) => `It has the least f, ${f}.`,
      h: (f: string) => `Several nodes have the least f, ${f}; of those, it has the least h.`,
      age: (f: string) => `Several nodes have the least f, ${f}, and the same h; it is the oldest.`,
    },
    bound: (h: string) =>
      `IDA* starts from this board, with f = g + ${h}. What is the bound of its second iteration?`,
    cutOff: (bound: string, values: string) =>
      `The first bound is the start’s f, ${bound}. That iteration cuts off nodes with f = ${values}. The next bound is the least of these.`,
    solve: (moves: number) => `Reach the goal in exactly ${moves} moves.`,
    onTrack: (left: number) => `On a shortest path, with ${left} to go.`,
    astray: (g: number, left: number, moves: number) =>
      `From here the best total is ${g} + ${left} = ${g + left} moves, not ${moves}. Undo and try another way.`,
  },
};
