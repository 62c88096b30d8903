import type { GoView } from "#core";

const list = (points: readonly string[]) => points.join(", ") || "none";

export const go = {
  sides: { black: "Black", white: "White" },
  help: "Choose a point to play. The target is marked ◆.",
  words: {
    question: (attacker: string) => `Can ${attacker} capture the marked chain?`,
    defence: (move: string) => `A stone on ${move}`,
    elsewhere: "Any other move",
  },
  rules: [
    "Black and White take turns to place a stone, or pass. Stones of one colour that touch along the lines form a chain.",
    "The vacant points beside a chain are its liberties. A chain that loses its last liberty is captured, and leaves the board.",
    "No move may leave its own chain without a liberty, or retake a ko at once. Here the attacker wins by capturing the chain marked ◆.",
  ],
  ending: (move: string, winner: string) =>
    `${move} fills the last liberty, and ${winner} captures the chain.`,
  captured: (attacker: string) => `${attacker} has captured the target.`,
  bound: (count: number) => `(${count} ${count === 1 ? "liberty" : "liberties"})`,
  pass: "Pass",
  target: "Target",
  liberty: "Liberty",
  liberties: "Liberties",
  summary: ({ black, white, chain, liberties }: GoView) =>
    `Target: ${list(chain)}. Liberties: ${list(liberties)}. Black: ${list(black)}. White: ${list(white)}.`,
  editor: {
    text: "Paste a game or a position in SGF",
    move: "After move",
    noHandicap: (stones: number) => `The SGF has HA[${stones}] but no handicap stones, so none are placed.`,
    mainLine: "Main line",
    clear: "Remove all stones",
    tools: {
      black: "Toggles a black stone",
      white: "Toggles a white stone",
      target: "Chooses the target",
    },
  },
  /** A title, and what to notice. */
  examples: {
    ladder: ["A ladder", "Each black move is atari, a threat of order 1, and White runs into the edge."],
    breaker: ["A ladder breaker", "The same ladder meets a white stone on G7, so order 1 finds no capture."],
    net: ["A net", "D4 is not atari, but threatens a ladder. At order 2 it captures in spite of G7."],
    snapback: ["A snapback", "Black gives up a stone on B1. If White takes it, B1 again captures three."],
  } satisfies Record<string, [string, string]>,
};
