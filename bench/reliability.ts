// Whatever the first release wins within a million nodes, asked in any way, must be won however it is asked now.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { go, phutball } from "../pkg/index.js";
import { count, median, peakMemory } from "./measure.ts";
import { type Problem, search, seededProblems } from "./positions.ts";

const RELEASE = "5a33ffe";
const FILE = "bench/released-wins.tsv";
const MILLION = 1e6;

const lambda = (order: number) => Array(order + 1).fill(Infinity);

/** Searches 200 seeded positions of each game with the release, and writes down its wins. It takes half an hour. */
export async function record(each = 200): Promise<void> {
  const source = execFileSync("git", ["show", `${RELEASE}:pkg/index.js`], { maxBuffer: 1 << 24 });
  const released = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  await released.init();
  const lines = [
    `# Written by \`npm run bench -- --record\`: position, target, least order and least nodes of ${RELEASE}'s wins.`,
  ];
  for (const problem of [...seededProblems("phutball", each), ...seededProblems("go", each)]) {
    const wins = [{}, { limits: lambda(2) }, { limits: lambda(3) }]
      .map((options) => search(released, problem, { ...options, maxNodes: MILLION }))
      .filter(({ verdict }) => verdict === "win");
    const least = (key: "order" | "nodes") => Math.min(...wins.map((win) => win[key] ?? 0));
    if (wins.length > 0)
      lines.push([problem.position, problem.target, least("order"), least("nodes")].join("\t"));
  }
  writeFileSync(FILE, `${lines.join("\n")}\n`);
}

/** The default, and each λ up to 4 that holds the win, have ten times the release's best count, or a million nodes. */
export function reliability(): void {
  const rows = readFileSync(FILE, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  let misses = 0;
  for (const game of ["Phutball", "Go"]) {
    const ratios: number[] = [];
    let ways = 0;
    for (const [position = "", target, order, nodes] of rows.filter(
      (row) => !row[1] === (game === "Phutball"),
    )) {
      const problem: Problem = { position, ...(target && { target }) };
      const allowance = Math.max(10 * Number(nodes), MILLION);
      const orders = [2, 3, 4].filter((wider) => wider >= Number(order));
      for (const options of [{}, ...orders.map((wider) => ({ limits: lambda(wider) }))]) {
        const result = search({ go, phutball }, problem, {
          ...options,
          maxNodes: allowance,
          check: true,
        });
        ways++;
        if (!("limits" in options)) ratios.push(result.nodes / Number(nodes));
        if (result.verdict === "win") continue;
        misses++;
        console.log(`Missed within ${count(allowance)} nodes: ${position} ${target}`, options);
      }
    }
    console.log(
      `${game}: ${ratios.length} wins of ${RELEASE}, asked in ${ways} ways. The default takes a median`,
      `${median(ratios).toFixed(2)} of its best count.`,
    );
  }
  console.log(`Process peak ${peakMemory()}`);
  if (misses > 0) throw new Error(`${misses} wins were missed`);
}
