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

/** A file of problems: an id, SGF, a target, the answer (1 is a capture, ? unknown), its moves, and another program's answer. */
export function captures(file: string): void {
  const rows = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("#"))
    .map((line) => line.trim().split("\t"));
  const results = rows.map(([id, sgf = "", target = "", answer, , theirs]) => {
    const [result, time] = timed(() => go.capture(sgf, { target, maxNodes: CAPTURE_NODES, check: true }));
    const { verdict, move, caveat, nodes } = result;
    console.log(
      [id, `answer ${answer}`, verdict, move, caveat, count(nodes), seconds(time)].filter(Boolean).join("\t"),
    );
    const [isProved, isClean] = [verdict === "win", verdict === "win" && !caveat];
    const mayBeCapture = answer === "1" || answer === "?";
    if (isClean && !mayBeCapture) throw new Error(`${id}: a clean capture, where the answer is ${answer}`);
    return { mayBeCapture, isProved, isClean, isTheirs: theirs === "1", time };
  });
  const candidates = results.filter(({ mayBeCapture }) => mayBeCapture);
  const howMany = (holds: (result: (typeof results)[number]) => boolean) => candidates.filter(holds).length;
  console.log(
    `Of ${candidates.length} problems that are or may be captures, ${howMany((it) => it.isProved)} are proved,`,
    `${howMany((it) => it.isClean)} with no caveat. The other program finds ${howMany((it) => it.isTheirs)},`,
    `of which ${howMany((it) => it.isTheirs && it.isProved)} are proved.`,
    `The longest search, with the checker, takes ${seconds(Math.max(...results.map(({ time }) => time)))}.`,
  );
}
