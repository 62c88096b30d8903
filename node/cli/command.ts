// What a command is, and how its flags become the API's options.
import type { Cell } from "#core";

export const EXIT = { yes: 0, no: 1, badInput: 2, stopped: 3 };

/** By name: what stands for its value, if it takes one, and what it does. */
export type Flags = Record<string, [value: string, help: string]>;
export type Given = Record<string, string | boolean | undefined>;

/** What came of one input, in each form of output. */
export interface Outcome {
  exit: number;
  json: object;
  text: string;
  cells: Record<string, Cell>;
}

export interface Results {
  /** `problem` is why an input was refused. `source` holds the row that it came in, and `name` says which that is. */
  rows: { name: string; source: [head: string, cell: string][]; outcome?: Outcome; problem?: string }[];
  isBatch: boolean;
  /** That of the table which was read. */
  delimiter?: string | undefined;
}

export interface Command {
  summary: string;
  usage: string;
  flags: Flags;
  /** A string is printed as it is. */
  run(inputs: string[], given: Given): Promise<Results | string>;
}

export class Refusal extends Error {
  readonly code = "malformed";
}

export const BUDGET: Flags = {
  "max-nodes": ["N", "Give up after so many nodes"],
  "max-seconds": ["N", "Give up after so long"],
};

/** The options that these flags give. The API judges their values. */
export function optionsOf<Options>(flags: Flags, given: Given): Options {
  const entries = Object.entries(flags).flatMap(([flag, [kind]]) => {
    const value = given[flag];
    const number = kind === "N" && value !== "" && !Number.isNaN(Number(value)) ? Number(value) : undefined;
    return value === undefined
      ? []
      : [[flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), number ?? value]];
  });
  return Object.fromEntries(entries);
}

export const count = (number: number) => number.toLocaleString("en");
