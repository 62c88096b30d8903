interface Attack {
  move: string;
  order: number;
}

export const threats = {
  search: "Search",
  rules: "Rules",
  invitation: (attacker: string, defender: string) =>
    `Search tries only the moves that leave ${defender} no choice but to defend. If ${attacker} wins that way, it proves it.`,
  obstacles: {
    over: (): string => "The game is over.",
    noTarget: (): string => "Choose a stone on the board as the target.",
    defenderToMove: (defender: string) =>
      `The search starts from the attacker’s turn. Play for ${defender} first.`,
  },
  badLimits: "Nothing can be searched until the limits are mended.",
  board: (columns: number, rows: number) =>
    `Board, ${columns} columns by ${rows} rows. Arrow keys move the cursor, and Enter chooses its point.`,

  play: {
    turn: (side: string) => `${side} to move.`,
    played: (side: string, move: string) => `${side} played ${move}.`,
    passed: (side: string) => `${side} passed.`,
    moves: "Moves",
  },
  editor: {
    title: "Edit the position",
    size: "New board",
    tool: "A click",
    load: "Load position",
  },
  overlays: "Overlays",
  example: "Example",
  chooseExample: "Choose an example…",
  atStart: "At the start:",
  marks: { threat: "Threat", zone: "Zone" },
  meanings: { threat: "How the win would go", zone: "Where a defence must be checked (the zone)" },
  /** The textbook's words, each in one sentence. */
  terms: {
    title: "The search",
    glossary: "Vocabulary",
    threat: "A threat is a move after which the attacker could force a win, if the defender passed.",
    order:
      "A move of order 0 wins at once. A threat of order 1 threatens such a move, and one of order 2 threatens a win by threats of order 1.",
    limits:
      "Limits such as (1,2,1) say how many moves of order 0, 1, 2… the attacker may play along one line.",
    bound: "No win has an order below h, so the search skips those orders.",
    shortCuts:
      "Two short cuts save work: the bound h rules out orders that are too low, and the table remembers positions.",
  },
  defences: {
    title: "Defences",
    heading: (move: string) => `Every defence to ${move}, and its answer`,
    back: (move: string) => `‹ Back to ${move}`,
    pass: "Doing nothing",
    loses: "Loses at once",
    wins: (move: string) => `${move} wins`,
    continues: (move: string) => `${move}, another threat ›`,
    more: (count: string) => `${count} more…`,
  },
  vacant: "vacant",

  states: { win: "win", "no-win": "no win", stopped: "stopped", running: "searching" },
  caveats: { ko: "win, by ko", snapback: "win, with a snapback" },
  cleaner: "Looking for a cleaner capture",
  andCleaner: (nodes: string) =>
    `The search for a cleaner capture took ${nodes} more nodes, which are not counted here.`,
  ruledOut: "ruled out at once",
  columns: { order: "Order", method: "Method", outcome: "Outcome", depth: "Depth", nodes: "Nodes" },
  total: (time: string) => `Total, in ${time}`,
  trials: {
    title: "Limits tried",
    key: "These searches run side by side. Only one that tries every move can show that there is no win.",
    methods: {
      full: "every move",
      narrow: "likely moves",
      opening: "any first move",
      "proof-numbers": "proof numbers",
    },
    unsettled: "unsettled",
    avoids: { ko: "with no ko", snapback: "with no ko or snapback" },
  },
  verdict: {
    running: "Searching…",
    win: (attacker: string, move: string) => `${attacker} wins with ${move}. Proved.`,
    winDetail: (attacker: string, defender: string, length: number, limits: string | undefined) =>
      length === 1
        ? "It wins at once."
        : `Whatever ${defender} does, ${attacker} needs at most ${length} moves${limits ? `, within the limits (${limits})` : ""}.`,
    caveats: {
      ko: (attacker: string, move: string): [string, string] => [
        `${attacker} captures with ${move}, but by ko.`,
        "The proof takes a ko, or needs the rule that forbids retaking one at once. In a real game, a threat elsewhere lifts that ban.",
      ],
      snapback: (attacker: string, move: string): [string, string] => [
        `${attacker} captures with ${move}, but may be captured back.`,
        "In at least one line of the proof, the capturing stones are left with one liberty, and can be taken at once: a snapback.",
      ],
    },
    alive: "This chain can never be captured.",
    whyAlive: "It is unconditionally alive: it keeps two eyes even if its owner passes for ever.",
    checked: "The checker replayed it against every legal defence.",
    rejected: "The checker did not accept the proof.",
    noWin: "No win within these limits.",
    scope: (limits: string, moves: "all" | "path" | "own") =>
      `Every line within (${limits}) fails${{ all: "", path: ", with path moves only", own: ", among your moves only" }[moves]}.`,
    notLoss: (attacker: string) => `That does not mean that ${attacker} loses.`,
    nearest: (move: string, defender: string, defence: string) =>
      `The most promising threat is ${move}, but ${defender} answers ${defence}.`,
    noThreat: "No move is even a threat within them.",
    outOfReach: "The bound shows it without trying a move: the win is too far away.",
    stopped: "Stopped without a verdict.",
    causes: {
      reader: "The search was interrupted.",
      time: "The time budget is spent.",
      nodes: "The node budget is spent.",
      memory: "The memory allowed is full.",
      depth: "The greatest depth was reached.",
    },
    unknown: "There may still be a win.",
  },

  proof: {
    title: "Proof",
    key: (attacker: string, defender: string) =>
      `${attacker}’s moves are square, and ${defender}’s are round. Only the line on the board is unfolded.`,
    pass: "pass",
    order: (order: number) => `order ${order}`,
    defend: "Try to defend",
    leave: "Back to the game",
    passes: (defender: string) => `Suppose that ${defender} passes.`,
    tries: (defender: string, move: string) => `${defender} tries ${move}.`,
    outside: (defender: string, move: string) =>
      `${defender} tries ${move}, which is outside the zone and so no better than a pass.`,
    selfDefeat: (defender: string, move: string, attacker: string) =>
      `${defender} tries ${move}, which ends the game in ${attacker}’s favour.`,
    threat: (move: string, next: Attack, attacker: string, defender: string) =>
      next.order > 0
        ? `${move} is a threat: if ${defender} did nothing, ${attacker} would force a win, starting with ${next.move}.`
        : `${move} is a threat: if ${defender} did nothing, ${attacker} would win with ${next.move}.`,
    challenge: (defender: string) => `Can you stop it? Play any move for ${defender}.`,
    refutes: (defender: string, move: string, attacker: string, limits: string) =>
      `${defender} answers ${move}, and ${attacker} has no win left within (${limits}).`,
    threatens: (moves: string[]) => `threat: ${moves.join(", ")}`,
    ownGoal: "own goal",
  },

  settings: {
    title: "Search options",
    limits: "Limits",
    none: "none",
    preset: "Preset",
    widening: "Widening",
    typed: "Typed",
    help: "Limits such as 1,2,1 or inf,inf,0 say how many moves of order 0, 1, 2… the attacker may play along one line. With none, the search widens them until it wins.",
    switches: {
      selection: "Select moves by order",
      bound: "Skip orders below the bound h",
      zones: "Defend only in the relevancy zone",
      table: "Keep a transposition table",
    },
    gradual: "Widen gradually, not by whole orders",
    path: "Place only in the path set (can miss a win)",
    check: "Check the proof against every defence",
    maxNodes: "Node budget",
    maxSeconds: "Time budget",
    seconds: (count: number) => `${count} s`,
    unlimited: "Unlimited",
  },

  comparison: {
    title: "Compare methods",
    help: "Each method searches the game’s position in turn, with the same budget.",
    key: (limits: string | undefined) =>
      `The first row is the search of Play, which widens gradually and follows the moves that look cheapest to prove. Lambda search is the textbook’s, which Watch shows. Each row under it changes or removes one of its ways to save work, which need not pay on every position. Both ${limits ? `keep within the limits (${limits})` : "widen their limits"}. Alpha-beta has a depth, not limits: it tries moves of every order, so its verdict may differ. A hollow bar means no win; a dotted bar, no verdict.`,
    methods: {
      full: "Play’s search",
      orders: "Lambda search, all savings",
      path: "…and path moves only",
      selection: "…without move selection",
      bound: "…without the bound",
      zones: "…without zones",
      table: "…without the table",
      plain: "Plain lambda search",
    },
    unchecked: { ko: "win, perhaps by ko", snapback: "win, perhaps with a snapback" },
    alphaBeta: (depth: number) => `Alpha-beta, ${depth === 1 ? "1 move" : `${depth} moves`} deep`,
  },
};
