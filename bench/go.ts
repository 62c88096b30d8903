import { readFileSync } from "node:fs";
import { go } from "../pkg/index.js";
import { count, median, seconds, timed } from "./measure.ts";

/** The white stone at C3 is chased to the opposite corner. */
const LADDER = "(;SZ[19]AB[bq][cr][dr]AW[cq])";

/** Reads a corner-to-corner ladder, from the SGF to the proof, and has the checker replay it. */
export function ladder(): void {
  const [{ proof, order, nodes }, time] = timed(() => go.capture(LADDER, { target: "C3" }));
  const length = proof?.nodes[0]?.length ?? 0;
  if (order !== 1 || length < 30) throw new Error(`The ladder has order ${order} and ${length} moves`);
  go.capture(LADDER, { target: "C3", check: true });
  // The first call also pays for compiling the code that it runs.
  const again = Array.from({ length: 9 }, () => timed(() => go.capture(LADDER, { target: "C3" }))[1]);
  console.log(
    `19x19 ladder: ${length} moves; ${count(nodes)} nodes in ${seconds(time)} at first, then ${seconds(median(again))}`,
  );
}

const CAPTURE_NODES = 300_000;

/** A file of problems: an id, SGF, a target, the answer (1 is a capture), its moves, and another program's answer. */
export function captures(file: string): void {
  const rows = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("#"))
    .map((line) => line.trim().split("\t"));
  const tally = { captures: 0, proved: 0, clean: 0, theirs: 0, longest: 0 };
  for (const [id, sgf = "", target = "", answer, , theirs] of rows) {
    const [result, time] = timed(() => go.capture(sgf, { target, maxNodes: CAPTURE_NODES, check: true }));
    const { verdict, move, caveat, nodes } = result;
    console.log(
      [id, `answer ${answer}`, verdict, move, caveat, count(nodes), seconds(time)].filter(Boolean).join("\t"),
    );
    const isClean = verdict === "win" && !caveat;
    if (isClean && answer !== "1") throw new Error(`${id}: a clean capture, where the answer is ${answer}`);
    tally.longest = Math.max(tally.longest, time);
    if (answer !== "1") continue;
    tally.captures++;
    tally.proved += Number(verdict === "win");
    tally.clean += Number(isClean);
    tally.theirs += Number(theirs === "1");
  }
  console.log(
    `${tally.proved} of ${tally.captures} captures proved, ${tally.clean} with no caveat; the other program finds`,
    `${tally.theirs}. The longest search, with the checker, takes ${seconds(tally.longest)}.`,
  );
}
