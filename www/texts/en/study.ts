/** What a sentence about an event of the search may use. src/threats/observer.rs says what `value` is. */
interface Facts {
  attacker: string;
  defender: string;
  value: number;
  /** The last move of the line. */
  move: string;
  limits: string;
}

const moves = (count: number) => (count === 1 ? "1 move" : `${count} moves`);

export const stepper = {
  title: "Step through the search",
  nextOrder: "Next order",
  line: "Current line",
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
    widened: (f: Facts) => `Order ${f.value}: can ${f.attacker} win within the limits ${f.limits}?`,
    deepened: (f: Facts) => `From the start, with lines of up to ${moves(f.value)} by ${f.attacker}.`,
    scouted: (f: Facts) =>
      `From the start, with the likeliest moves only and lines of up to ${moves(f.value)}.`,
    cut: (f: Facts) => `Cut: h ≥ ${f.value}, so no win fits within ${f.limits}.`,
    bounded: (f: Facts) => `h = ${f.value}, so the orders below ${f.value} are skipped.`,
    "too-deep": (f: Facts) => `No win fits in the ${moves(f.value)} left to this iteration.`,
    repeated: (_: Facts): string => "This position is already on the line, so it proves nothing.",
    remembered: (f: Facts) => `The table knows this position: ${f.value ? "a win" : "no win"}.`,
    tried: (f: Facts) =>
      `${f.attacker} tries ${f.move}${f.value ? ` as a threat of order ${f.value}` : ", which does not win at once"}.`,
    finished: (f: Facts) => `${f.attacker} tries ${f.move}, and ${f.value ? "wins" : "loses"} at once.`,
    passed: (f: Facts) =>
      `Suppose that ${f.defender} passes. Does ${f.attacker} win at a lower order, within ${f.limits}?`,
    checked: (f: Facts) =>
      f.value
        ? `${f.move} is a threat. Now every defence needs an answer.`
        : `No win follows the pass, so ${f.move} is dropped.`,
    defended: (f: Facts) =>
      `${f.defender} defends with ${f.move}. The threat is paid for, which leaves ${f.limits}.`,
    answered: (f: Facts) =>
      f.value ? `The defence ${f.move} fails.` : `No answer to ${f.move} is found, so the threat is dropped.`,
    proved: (f: Facts) => `No defence works: ${f.move} wins at order ${f.value}.`,
    exhausted: (f: Facts) => `${f.attacker} has nothing left to try here.`,
  },
};

export const exercise = {
  title: "Exercise: find the win",
  hint: "Hint",
  another: "Another position",
  task: (attacker: string, limits: string) =>
    `Play a move that wins for ${attacker} within the limits (${limits}).`,
  hinted: (move: string) => `${move} wins.`,
  none: "There is no win to find within these limits.",
  unknown: "The search reached no verdict within its budget.",
  right: (move: string, order: number, defender: string, defence: string) =>
    `Right: ${move} is a winning threat of order ${order}. ${defender} defends with ${defence}.`,
  solved: (attacker: string) => `Solved: ${attacker} has won.`,
  ownGoal: (move: string, _attacker: string, defender: string) => `${move} gives ${defender} the game.`,
  noThreat: (move: string, attacker: string, defender: string) =>
    `${move} is no threat within the limits: even if ${defender} passes, ${attacker} has no win of a lower order.`,
  refuted: (move: string, defence: string, ended: boolean, attacker: string, defender: string) =>
    `${move} is a threat, but ${defender} answers ${defence} and ${ended ? "wins" : `${attacker} has no win left within the limits`}.`,
};
