const moves = (count: number) => (count === 1 ? "1 move" : `${count} moves`);
const here = (fromHere: boolean) => (fromHere ? " from here" : "");
const rows = (tiles: number[][]) =>
  tiles.map((row, i) => `Row ${i + 1}: ${row.map((tile) => tile || "blank").join(", ")}.`).join(" ");

export const taquin = {
  noun: "board",
  sliding: (tile: number) => `Sliding ${tile}`,
  shuffle: "Shuffle",
  solve: "Solve",
  hint: "Hint",
  quick: "Quick solution",

  board: (columns: number, rows: number) =>
    `Sliding puzzle, ${columns} columns by ${rows} rows. Arrow keys slide a tile into the blank.`,
  rows,
  moved: (tiles: number[], g: number, h: number | undefined) =>
    `Slid ${tiles.join(", ")}. g ${g}${h === undefined ? "" : `, h ${h}`}.`,
  g: "moves made",
  h: "lower bound on moves left",
  f: "lower bound on the total",
  own: "Your h",
  unproved: { g: "moves made", h: "your estimate of moves left", f: "estimate of the total" },
  ownReason: "h is whatever your function in the lab returns.",
  unrun: "h is Manhattan distance until the lab’s code has been run.",

  invitation: "Put the tiles in order: slide one that is in line with the blank, or press Solve.",
  keys: "The arrow keys slide them too.",
  /** The letter of each direction. */
  letters: { U: "U", L: "L", R: "R", D: "D" },
  atGoal: "This is the goal. Shuffle to begin.",
  searching: "Searching for a shortest solution…",
  searchingQuickly: "Looking for a quick solution…",
  stopped: "Stopped before a solution was found.",
  optimal: (length: number, fromHere: boolean) => `Optimal solution${here(fromHere)}: ${moves(length)}.`,
  optimalNote: "No solution is shorter.",
  found: (length: number, fromHere: boolean) =>
    `A solution${here(fromHere)} in ${moves(length)}, not proved shortest.`,
  countsFrom: (from: number, total: number) => `It counts from move ${from}, which makes ${total} in all.`,
  goalIs: (goal: string) => `Goal: ${goal}.`,
  nearer: (goal: string, length: number) =>
    `The starting board is only ${moves(length)} from another goal: ${goal}.`,
  useGoal: "Use that goal",
  atLeast: (bound: number) => `Every solution takes at least ${moves(bound)}.`,
  solution: "The solution",
  copy: "Copy",
  selected: "No clipboard here. The text is selected.",
  hinted: (tile: number) => `Slide tile ${tile}.`,
  away: (length: number) => `The goal is exactly ${moves(length)} away.`,
  finished: (g: number) => `Solved in ${moves(g)}.`,
  reviewing: "Comparing with the optimum…",
  perfect: "That is optimal.",
  excess: (extra: number, best: number) => `That is ${extra} more than the optimal ${best}.`,
  quickNote: "Comes at once, but is not proved shortest.",
  unweighted: (weight: string) =>
    `This search used no weight. Yours, ${weight}, is for Watch, Compare and the exercises.`,
  moreMemory: "Use up to 1 GB",
  moreCores: (cores: number, now: number) => `With that memory, ${cores} cores search instead of ${now}.`,
  cores: "Cores",
  forecast: (bound: number, current: string, next: string) =>
    `Up to about ${current} more to try ${moves(bound)}. If that is too few, about ${next} for the next length.`,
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
    heuristic: "Heuristic",
    depth: "Shuffling",
    uniform: "Any solvable board",
    exactly: (count: number) => `Exactly ${count} moves from the goal`,
    walk: (count: number) => `${count} random moves`,
    distances: "Show each tile’s Manhattan distance",
    goalPicture: (tiles: number[][]) => `The goal. ${rows(tiles)}`,
  },
  goals: { "blank-last": "Blank last", "blank-first": "Blank first", snail: "Snail" },
  guide: {
    title: "How it works",
    paragraphs: [
      "A tile slides into the blank. A green tile, with a dot, is where the goal has it.",
      "A heuristic h estimates the moves that are left. If it never overestimates, no solution that goes on from here is shorter than f = g + h.",
      "Solve uses f to skip most boards, and still finds a shortest solution. Watch shows how.",
    ],
  },
  examples: {
    textbook: "The textbooks’ 8-puzzle: 5 moves",
    detour: "A detour that h does not see: 10 moves",
    conflict: "Tiles in each other’s way: 22 moves",
    hardest: "The hardest 3×3: 31 moves",
    fifteen: "An easy 4×4: 15 moves",
    korf: "A shuffled 4×4: 45 moves",
  },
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
