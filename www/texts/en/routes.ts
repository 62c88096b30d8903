export const routes = {
  solve: "Solve",
  show: "Show",
  optimal: (cost: string) => `The path costs ${cost}, and none is cheaper.`,
  dearer: (cost: string, optimum: string) => `The path costs ${cost}, but the cheapest costs ${optimum}.`,
  noPath: "No path leads to a goal.",
  endless: "Tree search remembers no state, so it can go round a cycle for ever.",
  traceTask: (algorithm: string) =>
    `Run ${algorithm} by hand. The algorithm and its conventions can be changed under Watch.`,
  /** Why an algorithm that is not meant to find a cheapest path has not. */
  unpromised: {
    greedy: "Greedy search looks only at h, and not at the cost so far.",
    "breadth-first": "Breadth-first search counts moves, not costs.",
    "iterative-deepening": "Iterative deepening counts moves, not costs.",
    "depth-first": "Depth-first search takes the first path that it comes to.",
  } as Record<string, string>,
  causes: {
    "goal-test": "The goal was accepted as it was generated, before a cheaper path could reach it.",
    weight: "With a weight over 1, the weighted h overestimates.",
  },
};
