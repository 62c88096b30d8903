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
