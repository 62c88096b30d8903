const list = (points: readonly string[]) => points.join(", ");

export const phutball = {
  sides: { up: "Up", down: "Down" },
  goals: { up: "Up wins here", down: "Down wins here" },
  thinking: (side: string) => `${side} is thinking…`,
  won: (side: string) => `${side} has won.`,
  bound: (men: number) => (men === 0 ? "" : `(at least ${men} more ${men === 1 ? "man" : "men"})`),
  help: "Choose a point to place a man, or the ball to jump.",
  computerMove: "Computer’s move",
  motives: {
    win: (order: number) => `It has proved a win of order ${order}.`,
    parry: (order: number) => `It parries a win of order ${order}.`,
    resist: (_order: number) => "It found no defence.",
    bound: (_order: number) => "It plays by the bound.",
  },
  chain: {
    end: "End jump",
    back: "Take back",
    reached: (ball: string, landings: readonly string[]) =>
      `Ball at ${ball}. ${landings.length > 0 ? `It can land on ${list(landings)}.` : "It can go no further."}`,
    help: (landings: readonly string[], mayEnd: boolean) =>
      landings.length > 0
        ? `Choose where to land (${list(landings)})${mayEnd ? ", or the ball to stop here" : ""}.`
        : "The ball can go no further: choose it to end the jump.",
    decisive: (side: string) => `Ending here wins for ${side}.`,
  },

  summary: (ball: string, men: readonly string[]) =>
    `Ball at ${ball}. ${men.length > 0 ? `Men at ${list(men)}.` : "No men."}`,
  contents: { ball: "ball", man: "man" },
  marks: { path: "Path set", route: "Route of h", landings: "Landing point" },
  partialPath: "There are too many jumps to follow, so the path set may lack points.",

  game: "Opponent, size and rules",
  opponent: "Opponent",
  opponents: { friend: "A friend", computer: "The computer" },
  side: "My side",
  youPlay: (side: string) => `You play ${side}.`,
  words: {
    question: (attacker: string) => `Can ${attacker} force a win?`,
    defence: (move: string) => (move.includes("-") ? `The jump ${move}` : `A man on ${move}`),
    elsewhere: "A man anywhere else",
  },
  rulesPicture: "The ball jumps diagonally over two men, then sideways over one. The men leave the board.",
  rules: [
    "Place a man on any vacant point, or jump the ball. The men belong to nobody: either side may jump them.",
    "A jump goes in any of eight directions, over an unbroken line of men, who leave the board. You may then jump again. The ball cannot leave by the sides.",
    "When a move ends with the ball on or beyond the top row Up wins, and on or beyond row 1 Down wins, whoever made it.",
  ],
  ending: (move: string, winner: string) => `${move} takes the ball to ${winner}’s goal, so ${winner} wins.`,
  editor: {
    text: "Type a position, or paste a diagram of . X and @",
    columns: "Columns",
    rows: "Rows",
    side: "To move",
    tools: { man: "Adds or removes a man", ball: "Moves the ball" },
    clear: "Remove all men",
  },

  /** A title, and what to notice. */
  examples: {
    jump: ["A winning jump", "Order 0 is the winning move itself. Here it is a chain of three hops."],
    goalLine: [
      "Touching a goal line",
      "The goal is judged when the move ends, so Up may run along row 1 and still win.",
    ],
    corner: ["No way through the corner", "The ball may not land outside the columns, so no jump wins."],
    threat: [
      "A first threat",
      "C4 threatens to jump, and nothing stops it. The win takes two moves, yet is order 1: h leaves out the winning move.",
    ],
    series: [
      "A series of threats",
      "λ1 allows any number of order-1 threats. One is not enough here: try the limits 1,1.",
    ],
    orderTwo: [
      "Threatening a threat",
      "No single man lets Up jump to the goal. An order-2 move threatens to win by order-1 threats.",
    ],
    limits: [
      "Limits that are too tight",
      "The same board, with one order-1 threat fewer. No win within the limits is not a loss: 1,2,1 wins.",
    ],
    bound: [
      "The bound rules it out",
      "The cheapest route needs 5 men, so no order below 5 can win, and λ2 fails without trying a move.",
    ],
    escape: [
      "A defence from behind",
      "Up has threats, but C5 prepares an escape far from their line. So a zone must hold the defender’s paths too.",
    ],
    jumpThreat: [
      "A jump as a threat",
      "An order-1 threat is never a jump. At order 2 it can be: only E4-E7 wins.",
    ],
    offPath: [
      "Off the path",
      "Path moves find no win. Allow every placement in the options: E8 wins, outside the path set.",
    ],
    standard: [
      "The standard board",
      "Three rows from the goal, Up wins at order 2. Zones spare most of Down’s 283 placements.",
    ],
    widening: [
      "Iterative widening",
      "With no limits, the search widens them by itself. Order 2 wins on the empty 9x9.",
    ],
    eleven: [
      "The empty 11x11",
      "The first player wins here too, at order 3. The proof takes millions of nodes, and a few seconds.",
    ],
  } satisfies Record<string, [string, string]>,
};
