// What a command is, and how its flags become the API's options.
import type { Cell } from "#core";

export const EXIT = { yes: 0, no: 1, badInput: 2, stopped: 3 };

/** For each flag, by name: the word that stands for its value in the help, or "" if it takes none, and what it does. */
export type Flags = Record<string, [value: string, help: string]>;
/** The flags on the command line, with their values. */
export type FlagValues = Record<string, string | boolean | undefined>;

/** What came of one input, in each form of output. */
export interface Outcome {
  exit: number;
  json: object;
  text: string;
  cells: Record<string, Cell>;
}

export interface Results {
  /** `problem` is why an input was refused. `source` holds the row that it came in, and `name` says which that is. */
  rows: {
    name: string;
    source: [header: string, cell: string][];
    outcome?: Outcome | undefined;
    problem?: string | undefined;
  }[];
  isBatch: boolean;
  /** The separator of the table that was read, if one was. */
  separator?: string | undefined;
  /** Whether it is written as CSV without being asked to. */
  isCsv?: boolean;
  /** What to write in place of the rows. */
  table?: Cell[][] | undefined;
  text?: string | undefined;
  /** What the user should know besides. It goes to the standard error, so that it stays out of their file. */
  summary?: string | undefined;
}

/** Text, whole or in pieces, is printed as it is. */
export type Output = Results | Iterable<string>;

export const singleResult = (outcome: Outcome): Results => ({
  isBatch: false,
  rows: [{ name: "", source: [], outcome }],
});

export interface Command {
  summary: string;
  usage: string;
  flags: Flags;
  /** For a command that serves several games: what it is for each. The help lists them in turn. */
  games?: Record<string, Command>;
  run(inputs: string[], given: FlagValues): Promise<Output>;
}

/** An error that is the user's to mend. It is printed without a stack trace. */
export class Refusal extends Error {
  readonly code = "malformed";
}

export const BUDGET: Flags = {
  "max-nodes": ["N", "Give up after so many nodes"],
  "max-seconds": ["N", "Give up after so long"],
};

export const TRACE_BUDGET: Flags = { "max-nodes": ["N", "Trace only so many nodes, at most 10,000"] };

export const ALGORITHMS =
  "a-star, ida-star, uniform-cost, greedy, breadth-first, depth-first or iterative-deepening";

export const CONVENTIONS: Flags = {
  ties: ["NAME", "least-h (default), oldest, newest or name. In marking a trace, any"],
  duplicates: ["NAME", "drop (default) or closed for graph search, path or keep for tree search"],
  "goal-test": ["NAME", "expansion (default) or generation"],
  "depth-limit": ["N", "The most moves in a path of depth-first search or iterative deepening"],
};

export const optionName = (flag: string) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The options that these flags give. Their values are checked by the API. */
export function optionsOf<Options>(flags: Flags, given: FlagValues): Options {
  const entries = Object.entries(flags).flatMap(([flag, [kind]]) => {
    const value = given[flag];
    const number = kind === "N" && value !== "" && !Number.isNaN(Number(value)) ? Number(value) : undefined;
    return value === undefined ? [] : [[optionName(flag), number ?? value]];
  });
  return Object.fromEntries(entries);
}

export const formatCount = (number: number) => number.toLocaleString("en");
