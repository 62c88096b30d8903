// A search as a student writes it on paper: a table with a row for each expansion.
import { type Recording, type Row, type TreeNode, type TreeStep, taquinTiles } from "#core";
import { refusal } from "../../engine/errors.ts";
import { rowsOf } from "../grid.ts";
import { openAt, parentOf, standing, treeAt } from "./tree.ts";

/** So many nodes of an open list are written out. A spreadsheet's cell holds few more. */
const WRITTEN_NODES = 100;

export interface Entry {
  /** Nodes are numbered as they are generated, from 1. */
  node: number;
  board: string;
  g: number;
  h: number;
  f: number;
}

export interface TraceRow extends Entry {
  step: number;
  move: string | null;
  parent: number | null;
  bound: number | null;
  open: Entry[];
}

function entriesOf({ nodes }: Recording, columns: number): Map<TreeNode, Entry> {
  const write = (tiles: number[]) =>
    rowsOf({ columns, rows: tiles.length / columns, tiles })
      .map((row) => row.join(" "))
      .join("/");
  return new Map(
    nodes.map((it) => [it, { node: it.number, board: write(it.tiles), g: it.g, h: it.h, f: it.f }]),
  );
}

/** The steps of some kinds, by their index. */
const stepsOf = ({ steps }: Recording, ...kinds: TreeStep["kind"][]) =>
  steps.flatMap(({ kind }, i) => (kinds.includes(kind) ? [i] : []));

export function traceRows(recording: Recording, columns: number): TraceRow[] {
  const { steps, nodes } = recording;
  const entries = entriesOf(recording, columns);
  const ranked = nodes.toSorted((a, b) => a.rank - b.rank);
  const selections = stepsOf(recording, "selected");
  return stepsOf(recording, "expanded").map((at, i) => {
    const { node, bound } = steps[at] as TreeStep;
    const expanded = nodes[node] as TreeNode;
    // Its children have all been generated just before the next node is selected.
    const after = (selections[i + 1] ?? steps.length) - 1;
    const open =
      bound === null ? ranked.filter((it) => it.made <= after && standing(it, after) === "open") : [];
    return {
      step: i + 1,
      ...(entries.get(expanded) as Entry),
      move: expanded.direction,
      parent: parentOf(recording, expanded)?.number ?? null,
      bound,
      open: open.map((it) => entries.get(it) as Entry),
    };
  });
}

/** With its head. IDA* has a bound where the others have an open list. */
export function traceTable(rows: readonly TraceRow[]): Row[] {
  const written = (open: Entry[]) =>
    open
      .slice(0, WRITTEN_NODES)
      .map(({ node, board, f }) => `#${node} ${board} (f ${f})`)
      .concat(open.length > WRITTEN_NODES ? `+${open.length - WRITTEN_NODES}` : [])
      .join(", ");
  return [
    ["step", "node", "board", "parent", "move", "g", "h", "f", rows[0]?.bound == null ? "open" : "bound"],
    ...rows.map((it) => [
      it.step,
      it.node,
      it.board,
      it.parent,
      it.move,
      it.g,
      it.h,
      it.f,
      it.bound ?? written(it.open),
    ]),
  ];
}

/** The boards in a student's list: one a line, between arrows, as grids, or in a column of a table. */
export function boardsIn(text: string, start: string): string[] {
  const { columns, rows } = taquinTiles(start);
  const read = (piece: string) => {
    try {
      const grid = taquinTiles(piece);
      return grid.columns === columns && grid.rows === rows ? grid.text : undefined;
    } catch {
      return undefined;
    }
  };
  const lines = text.split(/\r\n?|\n|->|=>|→/).filter((line) => /\d/.test(line));
  const boards: string[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as string;
    const bare = line.replace(/^\s*(\d+[.):]\s|[-*]\s)/, "").replace(/[\s,;(]+[fgh]\s*[=:(].*/i, "");
    const inLine = [
      line,
      bare,
      `${columns}x${rows}\n${bare}`,
      ...line.split(/[|;\t"]|\s{2,}/),
      ...line.split(","),
    ].find(read);
    const board = read(inLine ?? lines.slice(at, at + rows).join("\n"));
    // A line such as "Step 2" may head a grid.
    if (!board && !/^\W*\p{L}{2}\D*\d+\D*$/u.test(line)) throw unreadable(line, boards.length + 1);
    if (board) boards.push(board);
    at += board && !inLine ? rows : 1;
  }
  return boards;
}

function unreadable(line: string, number: number) {
  const text = line.trim().slice(0, 40);
  const message = `Board ${number} of the trace, "${text}", cannot be read as a board of this size.`;
  return refusal(message, { reason: "trace-board", number, text });
}

/** Why a student's board is not the one that the search expands next. */
export type Reason =
  "start" | "higher-f" | "tie" | "closed" | "unseen" | "cut-off" | "not-next" | "short" | "long";

export interface Difference {
  /** Counted from 1. */
  step: number;
  reason: Reason;
  expected: Entry | null;
  /** The student's board, with its costs if the search has met it. */
  given: (Partial<Entry> & { board: string }) | null;
}

/** The first step at which a list of boards differs from the search, if any does. The goal may end the list. */
export function firstDifference(
  recording: Recording,
  columns: number,
  boards: readonly string[],
): Difference | undefined {
  const { steps, nodes } = recording;
  const entries = entriesOf(recording, columns);
  const moments = stepsOf(recording, "expanded", "solved");
  const isSolved = steps.at(-1)?.kind === "solved";
  for (const [i, at] of moments.entries()) {
    const [step, board] = [steps[at] as TreeStep, boards[i]];
    const next = nodes[step.node] as TreeNode;
    const expected = entries.get(next) as Entry;
    if (board === expected.board || (!board && step.kind === "solved")) continue;
    if (!board) return { step: i + 1, reason: "short", expected, given: null };
    const has = (node: TreeNode) => entries.get(node)?.board === board;
    const [reason, met] =
      i === 0 ? (["start"] as const) : objection(recording, at, next, has, moments[i - 1] ?? 0);
    return { step: i + 1, reason, expected, given: (met && entries.get(met)) ?? { board } };
  }
  const board = boards[moments.length];
  if (board && !isSolved) {
    const message = `Only the first ${moments.length} expansions are recorded, and the trace is longer.`;
    throw refusal(message, { reason: "trace-too-long", limit: moments.length });
  }
  return board ? { step: moments.length + 1, reason: "long", expected: null, given: { board } } : undefined;
}

/** What stands against another board when `next` is taken at step `at`, and the node that has that board. */
function objection(
  recording: Recording,
  at: number,
  next: TreeNode,
  has: (node: TreeNode) => boolean,
  previous: number,
): [Reason, TreeNode?] {
  if (recording.steps[at]?.bound !== null) {
    const cut = recording.nodes.findLast(
      (node) => has(node) && node.made > previous && node.made < at && node.dropped !== null,
    );
    return cut ? ["cut-off", cut] : ["not-next"];
  }
  const open = openAt(recording, at)
    .filter(has)
    .sort((a, b) => a.rank - b.rank)[0];
  // A goal that is recognised as it is generated is never selected, and ends the search.
  if (next.closed === null) return ["long"];
  if (open) return [open.f > next.f ? "higher-f" : "tie", open];
  const closed = treeAt(recording, at).find((node) => has(node) && standing(node, at) === "closed");
  return closed ? ["closed", closed] : ["unseen"];
}
