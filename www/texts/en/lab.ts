const moves = (count: number) => (count === 1 ? "1 move" : `${count} moves`);
const pair = (title: string, comment: string): [string, string] => [title, comment];

export const lab = {
  code: "Your code, in JavaScript. Ctrl+Enter runs it.",
  run: "Run",
  starter: "Start from",
  given: "The code given",
  version: (number: number) => `Your code ${number}`,
  carried: "Your code from another figure",
  stale: "The code has changed. What follows is about the last code that was run.",
  line: (line: number) => `Line ${line}:`,
  stopped: "Stopped. There is no verdict.",
  codeTitle: "Code",
  verdict: "Verdict",
  notRun: "Press Run, and the verdict on your code appears here.",
  taquin: {
    title: "Lab: write your own h",
    task: "Write h(tiles, goal, columns) in JavaScript. tiles and goal list the cells row by row, with 0 for the blank. Run judges it on every board of the 3×3, and then the board and the searches use it.",
    starters: {
      unfinished: pair("Manhattan, to finish", "Add the rows between cell and home."),
      blank: pair("Manhattan, with a fault", "One thing here should not be counted."),
      gaschnig: pair("Gaschnig’s heuristic", "Moves needed if any tile could jump to the blank."),
    },
    judging: (size: string) => `Judging h on the ${size}…`,
    admissible: (size: string) => `Admissible on the ${size}.`,
    inadmissible: (size: string) => `Not admissible on the ${size}.`,
    unrefuted: (size: string) => `Neither proved nor refuted on the ${size}.`,
    from: (file: string) => `From ${file}.`,
    overestimates: (count: number, over: string, boards: string, complete: boolean) =>
      `It overestimates on ${count ? over : "none"} of the ${boards} boards${complete ? "" : " tried"}.`,
    sampled:
      "This size has too many boards to try them all, so no solution found with this h is called optimal.",
    partialFile: "A proof needs all 181,440.",
    consistent: "Consistent: no move changes h by more than 1.",
    gentle: "No move changes h by more than 1.",
    inconsistent: "Not consistent: a move can change h by more than 1.",
    noInconsistency: "No move that was tried changes h by more than 1.",
    zero: "It is 0 at the goal.",
    notZero: "It is not 0 at the goal.",
    rivals: {
      misplaced: "misplaced tiles",
      manhattan: "Manhattan distance",
      "linear-conflict": "linear conflict",
      "pattern-database": "the pattern database",
    },
    equals: (rivals: string) => `It equals ${rivals}.`,
    dominates: (rivals: string) => `It dominates ${rivals}.`,
    dominated: (rivals: string) => `It is dominated by ${rivals}.`,
    hollow: "Being higher is a merit only in an admissible h.",
    incomparable: "It neither dominates a built-in heuristic nor is dominated by one.",
    witness: (h: string, distance: number) =>
      `On this board h = ${h}, but ${distance ? `the goal is only ${moves(distance)} away` : "it is the goal"}.`,
    watch: "The shortest solution of the board on which h is too high.",
    load: "Load this board",
    falls: (drop: string) =>
      `This move costs 1, yet h falls by ${drop}. With such an h, A* may have to reopen a node.`,
    score: {
      title: "Score",
      mean: "Mean h",
      nodes: (boards: number) => `A* nodes, ${boards} fixed boards`,
      ratio: "Of Manhattan’s",
      tooMany: "too many",
    },
    files: {
      title: "In Python or Java",
      save: "Save the boards",
      judge: "Judge a file",
      example: "A Python example",
      help: "boards.csv has each board of the 3×3 and its distance, the goal first. Write a file of board,h rows, and have it judged.",
    },
  },
  phutball: {
    helpers:
      "You may call phutball.play(position, move). phutball’s ball, men, jumps, path, side, bound, pass and winner take only a position.",
    starters: {
      unfinished: pair("Starter code", "Which moves can be threats of order 1? And of order 2?"),
      path: pair("The path set only", "Only men that give the ball a new jump. Is that enough?"),
    },
  },
  widening: {
    title: "Lab: widen the limits",
    task: "Write widen(search) in JavaScript, and return once you have a win. search(limits) searches within one limit vector, such as [1, 2, 1], and gives verdict, move and nodes. A second argument stops it after so many nodes.",
    starters: {
      unfinished: pair("Starter code", "Some wins need threats of order 2. Which limits would you try next?"),
      orders: pair("Order by order", "Any number of moves of each order. Can smaller steps cost less?"),
    },
    found: (wins: number, all: number) =>
      `Your widening finds ${wins === all ? "all" : `${wins} of the`} ${all} wins.`,
    cost: (wins: number, own: string, orders: string, gradual: string) =>
      `Where all three methods win (${wins}), yours takes ${own} nodes, order by order ${orders}, and gradual widening ${gradual}.`,
    columns: ["Position, and your last limits", "Yours", "By orders", "Gradual"],
    key: (nodes: string) =>
      `Each figure is the nodes spent on a win, of at most ${nodes}. Each of your searches starts with an empty table, while ours keep theirs.`,
  },
  go: {
    helpers:
      "You may call go.liberties(position) and go.chain(position) for the target’s points, go.neighbours(position, point), go.play(position, move) and go.pass(position).",
    starters: {
      unfinished: pair("Starter code", "Which moves can be threats of order 1? And of order 2?"),
      near: pair("Liberties and their neighbours", "From order 2, the points beside the liberties too."),
      liberties: pair("The liberties only", "Every move fills a liberty of the target. Is that enough?"),
    },
  },
  threats: {
    title: "Lab: select the moves",
    task: "Write moves(position, order, legal) in JavaScript, and return the moves that the attacker should try at that order. Run tries it beside the full search.",
    running: "Searching each position…",
    found: (wins: number, all: number) =>
      `Your moves find ${wins === all ? "all" : `${wins} of the`} ${all} wins.`,
    cost: (own: string, full: string, saved: string, saves: boolean) =>
      `On those they take ${own} nodes, and the full search ${full}${saves ? `: ${saved} saved` : ""}.`,
    noProof: "That does not prove that they find every win elsewhere.",
    yoursOnly: "Where a win is missed, the search says “no win”: among your moves only.",
    missed: "missed",
    columns: ["Position", "Your moves", "Nodes", "Full search", "Saved"],
    missedWin: "Missed win",
    missedAt: (number: number) => `The win missed in position ${number}`,
    fullWins: (move: string, order: number) =>
      `The full search wins with ${move}, at order ${order}. Your function leaves out a move of that win: here, in a threat, or after a defence.`,
    use: "Use my moves in Search",
  },
};
