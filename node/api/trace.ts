// What the traces of every game share: their rows, their text, and the mark of a student's.
import type * as core from "#core";
import { tableCsv, tableMarkdown, traceTable } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import { separatorFor } from "../../www/formats/separator.ts";
import type { TraceCheck, TraceRow } from "./route.ts";

/** No more of an open list is written, so no more is passed to the core. */
const LISTED_NODES = 100;

/** A row for each expansion. `describe` gives the fields that hold a node's state. */
export function rowsOf<Fields>(
  [nodes, expansions]: [core.TreeNode<string>[], core.Expansion[]],
  describe: (state: string) => Fields,
) {
  // The rows share these objects, as the open lists would otherwise take a great deal of memory.
  const entries = nodes.map(({ number, state, g, h, f }) => ({ node: number, ...describe(state), g, h, f }));
  const entry = (index: number) => entries[index] as (typeof entries)[number];
  return expansions.map(({ node, bound, open }, i) => {
    const { move, parent } = nodes[node] as core.TreeNode<string>;
    return {
      step: i + 1,
      ...entry(node),
      move,
      parent: parent === null ? null : entry(parent).node,
      bound,
      open: open.map(entry),
    };
  });
}

type Listed = { node: number; f: number };

/** The rows as a table. `noun` heads the column of their states, which `nameOf` writes. */
export function traceCells<Node extends Listed>(
  rows: readonly (Node & Omit<TraceRow<never>, "state" | "open"> & { open: Node[] })[],
  noun: string,
  nameOf: (node: Node) => string,
): core.Cell[][] {
  const listed = (entry: Node): [number, string, number] => [entry.node, nameOf(entry), entry.f];
  const written = (row: (typeof rows)[number]) => ({
    move: null,
    ...row,
    state: nameOf(row),
    open: row.open.slice(0, LISTED_NODES).map(listed),
    openLength: row.open.length,
  });
  let cells: core.Row[];
  try {
    cells = traceTable(rows.map(written), noun);
  } catch {
    throw refusal("The rows must be those that `trace` gives.", { reason: "not-a-trace" });
  }
  // Only the Taquin's moves have names.
  const unnamed = rows.some((row) => !("move" in row)) ? cells[0]?.indexOf("move") : undefined;
  return cells.map((row) => row.filter((_, column) => column !== unnamed));
}

export const writeCells = (
  cells: core.Row[],
  { format, locale }: { format: "csv" | "markdown"; locale: string },
) => (format === "csv" ? tableCsv(cells, separatorFor(locale)) : tableMarkdown(cells));

export function toTraceCheck<Place>(
  { difference, headline, why }: core.TraceCheck<string>,
  placeOf: (name: string) => Place,
): TraceCheck<Place> {
  const { step = null, expected = null, given = null } = difference ?? {};
  return {
    verdict: difference ? "differs" : "same",
    step,
    expected: expected === null ? null : placeOf(expected),
    given: given === null ? null : placeOf(given),
    message: `${headline} ${why}`.trim(),
  };
}
