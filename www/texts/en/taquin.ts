const moves = (count: number) => (count === 1 ? "1 move" : `${count} moves`);
const here = (fromHere: boolean) => (fromHere ? " from here" : "");
const rows = (tiles: number[][]) =>
  tiles.map((row, i) => `Row ${i + 1}: ${row.map((tile) => tile || "blank").join(", ")}.`).join(" ");

export const taquin = {
  shuffle: "Shuffle",
  solve: "Solve",
  hint: "Hint",
  quick: "Quick solution",

  board: (columns: number, rows: number) =>
    `Sliding puzzle, ${columns} columns by ${rows} rows. Arrow keys slide a tile into the blank.`,
  rows,
  moved: (tiles: number[], g: number, h: number) => `Slid ${tiles.join(", ")}. g ${g}, h ${h}.`,
  g: "moves made",
  h: "lower bound on moves left",
  f: "lower bound on the total",

  invitation: "Click a tile in line with the blank, or use the arrow keys.",
  atGoal: "This is the goal. Shuffle to begin.",
  searching: "Searching for a shortest solution…",
  searchingQuickly: "Looking for a quick solution…",
  stopped: "Stopped before a solution was found.",
  optimal: (length: number, fromHere: boolean) => `Optimal solution${here(fromHere)}: ${moves(length)}.`,
  optimalNote: "No shorter one exists.",
  found: (length: number, fromHere: boolean) =>
    `A solution${here(fromHere)} in ${moves(length)}, not proved shortest.`,
  countsFrom: (from: number, total: number) => `It counts from move ${from}, which makes ${total} in all.`,
  goalIs: (goal: string) => `Goal: ${goal}.`,
  nearer: (goal: string, length: number) =>
    `The starting board is only ${moves(length)} from another goal: ${goal}.`,
  useGoal: "Use that goal",
  atLeast: (bound: number) => `Every solution takes at least ${moves(bound)}.`,
  hinted: (tile: number) => `Slide tile ${tile}.`,
  away: (length: number) => `The goal is exactly ${moves(length)} away.`,
  finished: (g: number) => `Solved in ${moves(g)}.`,
  reviewing: "Comparing with the optimum…",
  perfect: "That is optimal.",
  excess: (extra: number, best: number) => `That is ${extra} more than the optimal ${best}.`,
  quickNote: "Comes at once, but is not proved shortest.",
  bound: "Proved lower bound",
  tables: "Pattern tables",
  building: (partition: string, percent: string) => `building ${partition}, ${percent}`,

  settings: {
    title: "Options",
    size: "Size",
    columns: "Columns",
    rows: "Rows",
    goal: "Goal",
    customGoal: "Custom",
    heuristic: "Heuristic h",
    depth: "Shuffling",
    uniform: "Any solvable board",
    walk: (count: number) => `${count} random moves`,
    distances: "Show each tile’s Manhattan distance",
    goalPicture: (tiles: number[][]) => `The goal. ${rows(tiles)}`,
  },
  goals: { "blank-last": "Blank last", "blank-first": "Blank first", snail: "Snail" },
  heuristics: {
    misplaced: "Misplaced tiles",
    manhattan: "Manhattan distance",
    "linear-conflict": "Linear conflict",
    "pattern-database": "Pattern database",
  },
  editor: {
    title: "Edit the board",
    text: "Type or paste a board, with 0 for the blank",
    arrange: "Or click two tiles to swap them.",
    keys: "Board to arrange. Arrow keys move the cursor. Enter picks a tile, then another to swap them.",
    cell: (tile: number, row: number, column: number) => `${tile || "Blank"}, row ${row}, column ${column}.`,
    picked: (tile: number) => `${tile || "Blank"} picked.`,
    dropped: "Nothing picked.",
    swapped: (first: number, second: number) => `Swapped ${first || "blank"} and ${second || "blank"}.`,
    load: "Load board",
    asGoal: "Use as goal",
    loadWithGoal: (goal: string) => `Load it with the ${goal} goal`,
    startAtGoal: "Start a new game at that goal",
  },
};
