import type { Graph } from "#core";

/** The edges of a graph, for a screen reader. */
export const edgeList = ({ nodes, edges }: Graph, oneWay: string, bothWays: string) =>
  edges
    .map(
      ({ from, to, cost, directed }) =>
        `${nodes[from]?.name} ${directed ? oneWay : bothWays} ${nodes[to]?.name}, ${cost}`,
    )
    .join("; ");

export const graph = {
  title: "Graph",
  noun: "node",
  start: "Start",
  goal: "Goal",
  chooseEnds: "Choose the start and the goal.",
  described: (graph: Graph) => `Graph. Its edges, with their costs: ${edgeList(graph, "to", "and")}.`,
  node: (name: string, h: string, isStart: boolean, isGoal: boolean) =>
    `${name}, h ${h}${isStart ? ", the start" : ""}${isGoal ? ", a goal" : ""}`,
  notDrawn: (nodes: number, maxNodes: number, maxEdges: number) =>
    `This graph of ${nodes} nodes is too large to draw: the limits are ${maxNodes} nodes and ${maxEdges} edges. It can still be searched and audited.`,
  preset: "Rules of",
  usual: "Minorant",
  presets: {
    aima: "Russell and Norvig",
    berkeley: "Berkeley CS188",
    mit: "MIT 6.034",
    poole: "Poole and Mackworth",
    alphabetical: "Alphabetical, closed set",
  },
  successors: {
    name: "Successors",
    choices: { written: "As written", name: "Alphabetical", reversed: "Last written first" },
    rules: {
      written: "Successors come in the order of their edges.",
      name: "Successors come in alphabetical order.",
      reversed: "Successors come in the reverse order of their edges.",
    },
  },
  examples: {
    first: "A first graph",
    romania: "Romania’s roads, from Russell and Norvig",
    greedy: "Greedy search follows h to a dearer path",
    fewest: "The fewest moves are not the cheapest",
    early: "The goal is tested too early",
    overestimate: "One h is too high, and A* is misled",
    reopening: "An inconsistent h makes A* reopen a node",
    closed: "The same h, with no reopening",
    cycle: "Tree search goes round a cycle",
  },
  play: {
    terms: { g: "cost so far", h: "estimate of the rest", f: "estimate of the total" },
    guide: [
      "Walk from the start, which has an arrow, to a goal, which has a ring. Each edge has a cost.",
      "The h beside a node estimates the cost from there to a goal. A* always goes on from the least f = g + h. Watch shows how.",
      "h is admissible if it is never over the true cost, and consistent if no edge makes it fall by more than the edge costs.",
    ],
    invitation: (start: string) => `Choose a node that ${start} leads to, or press Solve.`,
    soFar: (path: string, cost: string) =>
      `${path} costs ${cost} so far. Choose the next node, or an earlier one to go back.`,
    arrived: (path: string, cost: string) => `${path} reaches a goal, and costs ${cost}.`,
    cheapest: (path: string, cost: string) => `${path} costs ${cost}.`,
    noneCheaper: "No path is cheaper.",
    cheaper: (optimum: string) => `The cheapest path costs ${optimum}.`,
    noEdge: (from: string, to: string) => `No edge leads from ${from} to ${to}.`,
    notFromStart: "This path does not begin at the start.",
  },
  compare: {
    columns: ["Search", "Path", "Cost", "Expanded", "Generated"],
    without: { "no-path": "no path", stopped: "stopped" },
    key: (nodes: string) =>
      `Each bar shows the nodes generated, up to ${nodes} a run. A tick and a full bar mean a cheapest path; a hollow bar, a dearer path or none; a dotted bar, a search that was stopped.`,
  },
  audit: {
    title: "Is h admissible?",
    admissible: (holds: boolean) => `h is ${holds ? "" : "not "}admissible`,
    consistent: (holds: boolean) => `h is ${holds ? "" : "not "}consistent`,
    tooHigh: (node: string, h: string, distance: string) =>
      `h(${node}) = ${h}, but the cheapest path from ${node} to a goal costs ${distance}.`,
    steep: (from: string, to: string, fall: string, cost: string) =>
      `From ${from} to ${to}, h falls by ${fall}, but the edge costs only ${cost}.`,
    missing: (names: string) => `No h is given for ${names}, so it counts as 0.`,
    misled: (node: string, h: string, distance: string) =>
      `The cause is h(${node}) = ${h}, which is over the true cost from there, ${distance}.`,
    notReopened: (from: string, to: string) =>
      `The cause is that h is inconsistent from ${from} to ${to}, and a closed node is never reopened.`,
    aStar: (path: string) => `A* returns ${path}.`,
    hint: "Click a number to change it. An h that is too high is in a dark box, and an inconsistent edge is dashed.",
    ranges: "What each h may be",
    columns: ["Node", "h", "Admissible", "Consistent"],
    range: (least: string, greatest: string) => `${least} to ${greatest}`,
    none: "none",
    key: "An admissible h is at most the true cost to a goal. A consistent h falls, along an edge, by at most its cost, and is admissible too if it is 0 at the goals. Each range supposes that the other values stay as they are.",
  },
  exercise: {
    kind: "Exercise",
    another: "Another graph",
    kinds: { order: "A*’s order", "too-high": "The h that is too high" },
    tasks: {
      order: "Click the nodes in the order that A* expands them.",
      "too-high": "One h is too high. Click its node.",
    },
    notes: {
      order:
        "Begin with S. A* expands the open node with the least f = g + h, and stops when that node is G. There are no ties.",
      "too-high": "An h is too high if it is over the cost of the cheapest path from its node to G.",
    },
    soFar: "Right so far. Which is next?",
    allRight: "Right. G then has the least f, so the search ends.",
    notNext: (given: string, expected: string | null) =>
      expected ? `Not ${given}: ${expected} comes next.` : `${given} is not expanded.`,
    right: "Right.",
    notTooHigh: "That h is not too high.",
    trueCost: (node: string, h: string, distance: string) =>
      `h(${node}) = ${h}, and the cheapest path from ${node} to G costs ${distance}.`,
  },
  editor: {
    title: "Edit the graph",
    hint: "Click for a node. Drag from one node to another for an edge, or to an empty place to move it. Click a number to change it.",
    text: "Text",
    forms: "Type edges as S -> A 3, or paste CSV, a dictionary or DOT.",
    clear: "New graph",
    addNode: "Add a node",
    arrows: "New edges go one way",
    name: "Name",
    h: "Value of h",
    cost: "Cost",
    oneWay: "One way",
    reverse: "Reverse",
    edgeTo: "Edge to…",
    remove: "Delete",
  },
};
