// The positions of Go's menu of examples.
import type { Example, TestPosition } from "../../threats/model/game.ts";

const corner = (more: string) => `(;GM[1]FF[4]SZ[9]PL[B]AB[ch][dh][bg][bf]AW[cg]${more}MA[cg])`;

export const LADDER = corner("");

/** The positions are in canonical form. tests/browser/go.spec.js checks what the texts say of each. */
export const EXAMPLES: readonly (Example & TestPosition)[] = [
  { name: "ladder", position: LADDER, limits: "∞,∞,0" },
  { name: "breaker", position: corner("[gc]"), limits: "∞,∞,0" },
  { name: "net", position: corner("[gc]"), limits: "∞,∞,∞,0" },
  {
    name: "snapback",
    position: "(;GM[1]FF[4]SZ[7]PL[B]AB[cf][ae][be][ce]AW[cg][dg][af][bf][df]MA[bf])",
    limits: "∞,∞,0",
  },
];

/** The lab's positions: the examples that have a capture within their limits. */
export const TEST_POSITIONS = EXAMPLES.filter(({ name }) => name !== "breaker");
