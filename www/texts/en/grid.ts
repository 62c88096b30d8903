interface Moves {
  neighbours: 4 | 8;
  cutCorners: boolean;
}

export const grid = {
  map: "Map",
  noun: "cell",
  summary: (columns: number, rows: number, start: string, goal: string) =>
    `A map of ${columns} columns and ${rows} rows. The start is at ${start}, and the goal at ${goal}.`,
  keys: "The arrows move over the map. Enter paints a cell, or picks up S or G. Shift with an arrow drags.",
  ground: (cost: number) => `Ground that costs ${cost}`,
  carrying: "The arrows move it, and Enter puts it down.",
  brush: "Brush",
  brushes: { wall: "Wall", costly: "Swamp", erase: "Erase", start: "Start", goal: "Goal" },
  clear: "Clear",
  shuffle: "Random map",
  size: "New empty map",
  heuristic: "Heuristic",
  heuristics: {
    manhattan: "Manhattan",
    octile: "Octile",
    euclidean: "Euclidean",
    chebyshev: "Chebyshev",
    none: "h = 0",
  },
  neighbours: "Moves",
  moves: { 4: "4 neighbours", 8: "8 neighbours" },
  cutCorners: "A diagonal move may cut a corner",
  legend: {
    wall: "wall",
    costly: "swamp",
    closed: "expanded",
    open: "frontier",
    line: "path",
    cheapest: "a cheapest path",
  },
  work: (search: string, count: number, nodes: string) =>
    `${search} expanded ${nodes} ${count === 1 ? "node" : "nodes"}.`,
  inadmissible:
    "Manhattan is not admissible with 8 neighbours: it counts 2 for a diagonal move that costs √2.",
  weighted: "With a weight over 1, the weighted h may overestimate.",
  costs: ({ neighbours, cutCorners }: Moves) =>
    `A move costs the number in the cell that it enters, or 1 on open ground.${
      neighbours === 4
        ? ""
        : ` A diagonal move costs √2 times that, and ${cutCorners ? "may" : "may not"} cut the corner of a wall.`
    }`,
  coordinates: "A cell is written (column,row), and (0,0) is the top left.",
  ends: (start: string, goal: string) => `S is (${start}), and G is (${goal}).`,
  order: {
    4: "Moves are tried up, left, right, then down.",
    8: "Moves are tried up, left, right and down, then the diagonals in reading order.",
  },
  notes: "Where there is room, each cell that has been reached shows its f.",
  guide: {
    title: "How it works",
    paragraphs: [
      "Drag on the map to paint it, or drag the start S or the goal G. The search is redone as you go.",
      "To expand a cell is to try its moves. The frontier is the cells that were reached but not expanded.",
    ],
  },
  examples: {
    trap: "A trap for greedy search",
    swamp: "Breadth-first wades through a swamp",
    manhattan: "Manhattan finds a dearer path",
    maze: "A maze",
    walled: "No path",
  },
  editor: {
    title: "Type or open a map",
    text: "A map: # is a wall, a dot is open ground, 2 to 9 are swamps, S is the start and G the goal",
    hint: "It also reads 0 and 1, a Moving AI .map file, and then its .scen file. The limit is 500,000 cells.",
    load: "Load",
  },
  scenarios: {
    name: "Scenario",
    published: (map: string, optimum: string, cost: string) =>
      `Published cost for ${map}: ${optimum}. Found here: ${cost}.`,
  },
  compare: "Compare two searches",
  side: (number: number) => `Search ${number}`,
  exercise: {
    title: "Draw a path",
    task: "Draw a cheapest path from S to G.",
    how: "Drag, or click each turn. Click a cell of your path to go back to it.",
    keys: "The arrows draw the path, and 7, 9, 1 and 3 draw diagonally, as on a number pad.",
    soFar: (cost: string) => `Your path costs ${cost}.`,
    illegal: "That path does not begin at S, or has a move that is not allowed.",
    reveal: "Show a cheapest path",
    another: "Another map",
  },
  lab: {
    title: "Heuristics and moves",
    admissible: "Admissible",
    cost: "Cost",
    yes: "yes",
    no: "no",
    formulas: {
      manhattan: "dx + dy",
      octile: "max(dx, dy) + (√2 − 1) × min(dx, dy)",
      euclidean: "√(dx² + dy²)",
      chebyshev: "max(dx, dy)",
      none: "0",
    },
    terms: "The goal is dx columns and dy rows away.",
    note: "Each row is A* on this map. An admissible h overestimates on no map with those moves. ▲ marks a path that is dearer than the cheapest.",
  },
};
