export interface SearchOptions {
  /**
   * How many moves of each order the attacker may play along one line, from order 0: `[1, 2, 1]`,
   * `[Infinity, Infinity, 0]` or `"inf,inf,0"`. Without it, the search widens until it wins or its budget ends.
   */
  limits?: readonly number[] | string;
  /**
   * "gradual", the default, also searches narrower limits, side by side. "orders" is the textbook's way: the given
   * limits at once or, without any, order 1, then 2, and so on.
   */
  widening?: "gradual" | "orders";
  /** Gives up, with the verdict "stopped", after generating this many positions. 5,000,000 by default. */
  maxNodes?: number;
  /** Gives up likewise after this long, the checker's time included. No limit by default. */
  maxSeconds?: number;
  /** Called about ten times a second with the nodes generated so far. */
  onProgress?: (nodes: number) => void;
  /** The attacker skips the moves that cannot be of the order in hand. On by default. */
  selection?: boolean;
  /** Skips every order below the admissible bound. On by default. */
  bound?: boolean;
  /** The defender places only in the threat's relevancy zone. On by default. */
  zones?: boolean;
  /** Uses a transposition table. On by default. */
  table?: boolean;
  /** Runs plain alpha-beta instead, to a depth of this many attacker's moves. It gives no order or proof. */
  alphaBeta?: number;
  /** Replays the proof against every legal defence before returning it, and throws if it fails. */
  check?: boolean;
}

export const searchOptions: (keyof SearchOptions)[] = [
  "limits",
  "widening",
  "maxNodes",
  "maxSeconds",
  "onProgress",
  "selection",
  "bound",
  "zones",
  "table",
  "alphaBeta",
  "check",
];

/** "no-win" means none within the limits, never a loss. "stopped" means that nothing is known. */
export type Verdict = "win" | "no-win" | "stopped";

/** An attacking move, and why it wins. Other nodes are named by their index in the proof. */
export interface ProofNode {
  move: string;
  /** 0 for the move that ends the game. */
  order: number;
  /** The most moves that the attacker needs from here, this one included. */
  length: number;
  /** The win that follows if the defender passes. It also answers every defence that is not listed. */
  threat: number | null;
  /** The points where a placement might disturb the threat. */
  zone: string[];
  /** `answer` is null if the defence ends the game in the attacker's favour. */
  defences: { move: string; answer: number | null }[];
}

export interface SearchResult {
  verdict: Verdict;
  /** The highest order in the proof. */
  order: number | null;
  /** The winning first move. */
  move: string | null;
  /** The root is the first node. */
  proof: { nodes: ProofNode[] } | null;
  /** The positions generated. */
  nodes: number;
  /** Each order that widening tried, with its outcome and cost; one entry for given limits. */
  orders: { order: number; verdict: Verdict; nodes: number }[];
  /** Each limit vector that was tried, by each method. */
  trials: Trial[];
}

export interface Trial {
  /** As in "∞,∞,2,1". */
  limits: string;
  /** Which methods there are, and which are used, may change. */
  method: string;
  /** "no-win" means none by this method. */
  verdict: Verdict;
  nodes: number;
}

/** The report also holds fields that only the page needs, and that are free to change. */
export function toResult(report: SearchResult & { checked: boolean | null }): SearchResult {
  if (report.checked === false)
    throw new Error("The checker rejected the proof. This is a fault in Minorant.");
  const { verdict, order, move, proof, nodes } = report;
  const orders = report.orders.map(({ order, verdict, nodes }) => ({ order, verdict, nodes }));
  const trials = report.trials.map(({ limits, method, verdict, nodes }) => ({
    limits,
    method,
    verdict,
    nodes,
  }));
  return { verdict, order, move, proof, nodes, orders, trials };
}

export interface ExerciseOptions {
  /** 1 by default. */
  seed?: number;
  /** Threats of order 1 only, by default. */
  limits?: readonly number[] | string;
}

/** A position, and one winning move with its order and length. They are null if the limits allow no win. */
export interface Exercise {
  position: string;
  move: string | null;
  order: number | null;
  length: number | null;
}
