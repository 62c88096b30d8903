// The boards that the workbench offers, from the easiest to the hardest.
import { DEFAULT_GOAL, load } from "./game.ts";

/** The first is the 8-puzzle of Nilsson's textbooks, and the last is from Korf's paper on IDA* (1985). */
export const EXAMPLES = {
  textbook: ["2 8 3/1 6 4/7 0 5", "snail"],
  detour: ["5 2 3/1 0 4/7 8 6", DEFAULT_GOAL],
  conflict: ["3 2 1/4 0 5/8 7 6", DEFAULT_GOAL],
  hardest: ["8 6 7/2 5 4/3 0 1", DEFAULT_GOAL],
  fifteen: ["5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", DEFAULT_GOAL],
  korf: ["14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", "blank-first"],
} as const;

export function showExample(name: keyof typeof EXAMPLES) {
  const [board, goal] = EXAMPLES[name];
  return load(board, goal);
}
