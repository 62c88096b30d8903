import { phutball } from "../pkg/index.js";
import { count, peakMemory, seconds, timed } from "./measure.ts";

const EMPTY = ["7x7 up ball D4", "9x9 up ball E5"];
const SWITCHES: [string, phutball.SearchOptions][] = [
  ["Every option on", {}],
  ['`moves: "path"`', { moves: "path" }],
  ["`selection: false`", { selection: false }],
  ["`bound: false`", { bound: false }],
  ["`zones: false`", { zones: false }],
  ["`table: false`", { table: false }],
  ["All four off", { selection: false, bound: false, zones: false, table: false }],
];
const MAX_NODES = 50_000_000;

/** Proves the empty boards by widening, and has the checker replay each proof. */
export function emptyBoards(): void {
  for (const position of EMPTY) {
    const [{ proof, order, move, nodes }, time] = timed(() => phutball.search(position));
    if (proof === null) throw new Error(`${position}: no win was proved`);
    const [, checked] = timed(() => phutball.search(position, { check: true }));
    console.log(
      `${position}: ${move} wins at order ${order} in ${proof.nodes[0]?.length} moves; ${count(nodes)} nodes in`,
      `${seconds(time)}, ${seconds(checked)} with the checker, process peak ${peakMemory()}`,
    );
  }
}

/** Prints, as a Markdown table, the nodes that a proof takes with each option changed. */
export function savings(): void {
  const positions = [...EMPTY, "15x19 up ball H16"];
  function cell(position: string, options: phutball.SearchOptions): string {
    const { verdict, nodes } = phutball.search(position, { ...options, maxNodes: MAX_NODES, check: true });
    if (verdict === "no-win") throw new Error(`${position}: no win with ${JSON.stringify(options)}`);
    return verdict === "win" ? count(nodes) : `over ${count(nodes)}`;
  }
  const row = (name: string, cells: string[]) => console.log(`| ${name} | ${cells.join(" | ")} |`);
  row("Search", positions);
  for (const [name, options] of SWITCHES) {
    row(
      name,
      positions.map((position) => cell(position, options)),
    );
  }
  const length = (position: string) => phutball.search(position).proof?.nodes[0]?.length ?? 0;
  row(
    "Alpha-beta, to the proof's length",
    positions.map((position) => cell(position, { alphaBeta: length(position) })),
  );
  console.log(`Process peak ${peakMemory()}`);
}
