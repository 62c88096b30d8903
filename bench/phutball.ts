import { phutball, taquin } from "../pkg/index.js";
import { count, peakMemory, seconds, timed } from "./measure.ts";
import { searchInPage, withChromium } from "./page.ts";

const EMPTY = ["7x7 up ball D4", "9x9 up ball E5"];
const LARGE = ["11x11 up ball F6", "11x11 up ball F6 men F7 D6"];
/** Each is tried on the textbook's search, which is the one that they are all part of. */
const SWITCHES: [string, phutball.SearchOptions][] = [
  ["The default", { widening: "gradual" }],
  ['`widening: "orders"`, as in every row below', {}],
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
    const { verdict, nodes } = phutball.search(position, {
      widening: "orders",
      ...options,
      maxNodes: MAX_NODES,
      check: true,
    });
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
  const length = (position: string) =>
    phutball.search(position, { widening: "orders" }).proof?.nodes[0]?.length ?? 0;
  row(
    "Alpha-beta, to the proof's length",
    positions.map((position) => cell(position, { alphaBeta: length(position) })),
  );
  console.log(`Process peak ${peakMemory()}`);
}

/** Proves one position with no budget, and has the checker replay the proof. */
export function prove(position: string, unit?: number): void {
  const [result, time] = timed(() => phutball.search(position, { maxNodes: Infinity, check: true }));
  const { proof, verdict, order, move, nodes } = result;
  if (proof === null) throw new Error(`${position}: ${verdict} after ${count(nodes)} nodes`);
  console.log(
    `${position}: ${move} wins at order ${order} in ${proof.nodes[0]?.length} moves, by a proof of`,
    `${count(proof.nodes.length)} nodes; ${count(nodes)} nodes in ${seconds(time)} with the checker,`,
    unit ? `which is ${(time / unit).toFixed(2)} units,` : "",
    `process peak ${peakMemory()}`,
  );
}

/** The two large proofs on one thread, and then the first of them in the page. `unit` is a time to compare with. */
export async function largeBoards(unit?: number): Promise<void> {
  for (const position of LARGE) prove(position, unit);
  await withChromium(async (browser) => {
    const time = await searchInPage(browser, "eleven");
    console.log(
      `In the page, click to verdict: ${seconds(time)}`,
      unit ? `= ${(time / unit).toFixed(2)} units` : "",
    );
  });
}

/** A standard board with the ball a few rows from Up's goal, and men scattered near it. */
function seededPosition(seed: number): string {
  const point = (cell: number) => `${"EFGHJKL"[cell % 7]}${13 + Math.floor(cell / 7)}`;
  // A shuffled Taquin is a seeded permutation of these 49 points.
  const cells = taquin.shuffle({ size: "7x7", seed }).split(/[ /]/).map(Number);
  const ball = cells.find((cell) => cell >= 7 && cell < 28) ?? 0;
  const men = cells.filter((cell) => cell !== ball).slice(0, 4);
  return `15x19 up ball ${point(ball)} men ${men.map(point).join(" ")}`;
}

/** On the first seeded wins of four moves or more, gives alpha-beta a thousand times the nodes. */
export function againstAlphaBeta(): void {
  const [positions, factor] = [8, 1000];
  for (let [seed, found] = [1, 0]; found < positions; seed++) {
    const position = seededPosition(seed);
    const { proof, nodes } = phutball.search(position, { widening: "orders", maxNodes: 30_000, check: true });
    const length = proof?.nodes[0]?.length ?? 0;
    if (length < 4) continue;
    found++;
    const plain = phutball.search(position, { alphaBeta: length, maxNodes: factor * nodes });
    if (plain.verdict === "no-win") throw new Error(`${position}: alpha-beta denies the win`);
    const ratio = `${plain.verdict === "stopped" ? "over " : ""}${count(plain.nodes / nodes)}`;
    console.log(
      `${position}: ${length} moves, ${count(nodes)} nodes; alpha-beta takes ${ratio} times as many`,
    );
  }
}

/** A million nodes on lattices of men, against as many on the empty board. */
export function nodeCost(): void {
  const lattice = (parity: number) =>
    [..."ABCDEFGHJKLMNOP"]
      .flatMap((letter, column) =>
        Array.from({ length: 11 }, (_, i) => i + 2)
          .filter((row) => column % 2 === 1 || row % 2 === parity)
          .map((row) => letter + row),
      )
      .filter((point) => point !== "G6");
  const time = (position: string) => timed(() => phutball.search(position, { maxNodes: 1e6 }))[1];
  // The first run compiles the code.
  const [, empty = 0] = [0, 1].map(() => time("15x19 up ball H10"));
  const ratios = [1, 0].map((parity) => time(`15x19 up ball G6 men ${lattice(parity).join(" ")}`) / empty);
  console.log(
    `A million nodes: ${seconds(empty)} on the empty 15x19, and`,
    `${ratios.map((ratio) => ratio.toFixed(2)).join(" and ")} times that on two lattices of men`,
  );
}
