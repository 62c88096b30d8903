import type { Check, MoveNotation, Ties } from "#core";

/** The first step at which a student's trace leaves the search. */
export interface Difference {
  reason: "start" | "higher-f" | "tie" | "closed" | "unseen" | "cut-off" | "not-next" | "short" | "long";
  expected: { f: number } | null;
  given: { f?: number } | null;
}

export type Judged = Omit<Check, "moves" | "nodes">;

const moves = (count: number) => (count === 1 ? "1 move" : `${count} moves`);

const AS: Record<MoveNotation, string> = {
  blank: "the blank’s directions",
  tile: "the tiles’ directions",
  number: "the tiles’ numbers",
  cell: "cells counted from 0",
};

const TIES: Record<Ties, string> = {
  "least-h": "the least h, then to the oldest node",
  oldest: "the oldest node",
  newest: "the newest node",
};

export const homework = {
  notation: "Notation",
  notations: {
    blank: "Blank’s directions",
    tile: "Tiles’ directions",
    number: "Tile numbers",
    cell: "Cell indexes",
  },
  check: {
    title: "Check an answer",
    label: "Your solution of this board, such as UULDR, up up left, or the tiles’ numbers",
    check: "Check",
    verdict({ verdict, length, optimum, step, notation, solvesAs }: Judged): [string, string] {
      const headlines = {
        optimal: `Right, and optimal: ${moves(length)}.`,
        longer: `It reaches the goal in ${moves(length)}, but ${optimum} would do.`,
        unproved: `It reaches the goal in ${moves(length)}. Whether that is shortest is not known.`,
        unfinished: `After its ${moves(length)}, the board is not the goal.`,
        illegal: `Move ${step} is illegal: ${notation === "blank" || notation === "tile" ? "no tile is there to slide" : "that is no tile beside the blank"}.`,
      };
      const other = solvesAs ? ` As ${AS[solvesAs]}, it would reach the goal.` : "";
      return [headlines[verdict], `Read as ${AS[notation]}.${other}`];
    },
  },
  trace: {
    title: "Hand trace",
    csv: "Save the table as CSV",
    markdown: "Save as Markdown",
    partial: "It ends where the steps do.",
    label: "The boards that you expanded, in order, one a line",
    check: "Check my trace",
    same: "Your trace is the search’s, step for step.",
    differs: (step: number) => `The first difference is at step ${step}.`,
    yours: "Yours",
    expected: "Expected",
    why(
      { reason, expected, given }: Difference,
      { algorithm, ties }: { algorithm: string; ties: Ties },
    ): string {
      const stacked =
        "Your board is on the stack, but not on top: the first move of the deepest node comes next.";
      const isStack = algorithm === "depth-first";
      return {
        start: "The first board to be expanded is the start.",
        "higher-f": isStack
          ? stacked
          : `Your board is on the open list with f = ${given?.f}, but this one has f = ${expected?.f}.`,
        tie: isStack ? stacked : `Both have f = ${given?.f}, and ties go to ${TIES[ties]}.`,
        closed: "Your board has been expanded already, and is not on the open list.",
        unseen: "Your board has not been generated yet.",
        "cut-off": `Your board has f = ${given?.f}, which is over the bound, so it is cut off.`,
        "not-next":
          "IDA* goes to the first untried child within the bound, backs up if there is none, and then starts again.",
        short: "Your trace ends here, but the search goes on.",
        long: "The search has found the goal, so it expands no more boards.",
      }[reason];
    },
  },
};
