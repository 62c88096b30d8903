import type { ThreatEvent } from "#core";

/** What a sentence about an event of the search may use, besides the event itself. */
interface Facts {
  attacker: string;
  defender: string;
  /** The last move of the line. */
  move: string;
  limits: string;
}

type Sentences = { [Event in ThreatEvent as Event["kind"]]: (facts: Facts & Event) => string };

const moves = (count: number) => (count === 1 ? "1 move" : `${count} moves`);

export const stepper = {
  title: "Step through the search",
  over: "Step over",
  code: [
    "for longer and longer lines: wins(start, limits)",
    "wins(position, limits):",
    "  if a short cut settles it: return",
    "  for each order allowed, and each move:",
    "    if the move wins at once: return yes",
    "    threat ← wins(after a pass, lower orders)",
    "    if not threat: try the next move",
    "    for each defence:",
    "      if not wins(after it, limits left): next move",
    "    return yes",
    "  return no",
  ],
  nextOrder: "Next order",
  algorithm: "Threat search",
  move: "Move",
  end: "The steps end here.",
  line: "Current line",
  legend: { open: "undecided", closed: "no win found", proved: "win ✓" },
  role: "Tried as",
  start: "Start",
  defence: "defence",
  recorded: (steps: string) => `Only the first ${steps} steps are recorded.`,
  rest: "Run to the end counts the rest.",
  counts: {
    attacks: "Moves tried",
    defences: "Defences tried",
    cuts: "Cuts by the bound",
    hits: "Table hits",
  },
  events: {
    widened: (f) => `Order ${f.order}: can ${f.attacker} win within the limits ${f.limits}?`,
    deepened: (f) => `From the start, with lines of up to ${moves(f.depth)} by ${f.attacker}.`,
    narrowed: (f) => `From the start, with the likeliest moves only and lines of up to ${moves(f.depth)}.`,
    cut: (f) => `Cut: h ≥ ${f.h}, so no win fits within ${f.limits}.`,
    bounded: (f) => `h = ${f.h}, so the orders below ${f.h} are skipped.`,
    "too-deep": (f) => `No win fits in the ${moves(f.depth)} left to this iteration.`,
    repeated: () => "This position is already on the line, so it proves nothing.",
    remembered: (f) => `The table knows this position: ${f.wins ? "a win" : "no win"}.`,
    tried: (f) =>
      `${f.attacker} tries ${f.move}${f.order ? ` as a threat of order ${f.order}` : ", which does not win at once"}.`,
    finished: (f) => `${f.attacker} tries ${f.move}, and ${f.wins ? "wins" : "loses"} at once.`,
    passed: (f) =>
      `Suppose that ${f.defender} passes. Does ${f.attacker} win at a lower order, within ${f.limits}?`,
    checked: (f) =>
      f.isThreat
        ? `${f.move} is a threat. Now every defence needs an answer.`
        : `No win follows the pass, so ${f.move} is dropped.`,
    defended: (f) =>
      `${f.defender} defends with ${f.move}. The threat is paid for, which leaves ${f.limits}.`,
    answered: (f) =>
      f.wins ? `The defence ${f.move} fails.` : `No answer to ${f.move} is found, so the threat is dropped.`,
    proved: (f) => `No defence works: ${f.move} wins at order ${f.order}.`,
    exhausted: (f) => `${f.attacker} has nothing left to try here.`,
  } satisfies Sentences as Sentences,
};

export const exercise = {
  title: "Exercise: find the win",
  hint: "Hint",
  another: "Another position",
  task: (attacker: string, limits: string) =>
    `Play a move that wins for ${attacker} within the limits (${limits}).`,
  byThreats: (order: number) =>
    `That allows any number of threats of order ${order}${order > 1 ? " or less" : ""}.`,
  hinted: (move: string) => `${move} wins.`,
  none: "There is no win to find within these limits.",
  unknown: "The search reached no verdict within its budget.",
  whatNext: "Give it a larger budget, or try another move or another position.",
  longer: "Search longer",
  right: (move: string, order: number) => `Right: ${move} is a winning threat of order ${order}.`,
  defends: (defender: string, defence: string) => `${defender} defends with ${defence}.`,
  helpless: (defender: string) => `No move helps ${defender} more than a pass would, so finish the game.`,
  solved: "Solved.",
  qualified: "The only capture that was found here has a drawback.",
  ownGoal: (move: string, defender: string) => `${move} gives ${defender} the game.`,
  noThreat: (move: string, attacker: string, defender: string) =>
    `${move} is no threat within the limits: even if ${defender} passes, ${attacker} has no win of a lower order.`,
  refuted: (move: string, defence: string, ended: boolean, attacker: string, defender: string) =>
    `${move} is a threat, but ${defender} answers ${defence} and ${ended ? "wins" : `${attacker} has no win left within the limits`}.`,
};
