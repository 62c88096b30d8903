import type { Check, TraceCheck } from "#core";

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
    label: (board: string) =>
      `Your solution from the start, ${board}. Write directions, such as UULDR, or the tiles’ numbers.`,
    check: "Check",
    replay: "Your answer, played on the board.",
    /** The core writes English. A translation builds its sentences from the other fields. */
    verdict: ({ headline, reading }: Check): [string, string] => [headline, reading],
  },
  trace: {
    title: "Hand trace",
    csv: "Save the table as CSV",
    markdown: "Save as Markdown",
    partial: "It ends where the steps do.",
    task: (algorithm: string, heuristic: string) =>
      `Run ${algorithm} by hand from this board. Heuristic: ${heuristic}.`,
    elsewhere: "Both can be changed under Watch.",
    label: (noun: string) => `The ${noun}s that you expanded, in order, one a line`,
    check: "Check my trace",
    anyTies: "Any order among ties",
    yours: "Yours",
    expected: "Expected",
    verdict: ({ headline, why }: TraceCheck<string>, _noun: string): [string, string] => [headline, why],
  },
};
