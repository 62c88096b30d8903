// The positions of Phutball's menu of examples.
import type { Example } from "../../threats/model/game.ts";

export const OVERLAYS = ["threat", "zone"];

/** From easy to hard. tests/browser/phutball-examples.spec.js checks what the texts say of each. */
export const EXAMPLES: readonly Example[] = [
  { name: "jump", position: "7x9 up ball D4 men D5 C6 B7 B8", limits: "1" },
  { name: "goalLine", position: "7x9 up ball B3 men C1 B2 D2 D4 D5 D6 D7 D8", limits: "1" },
  { name: "corner", position: "7x9 up ball E7 men F8 G9", limits: "1" },
  { name: "threat", position: "5x5 up ball C3", limits: "1,1" },
  { name: "series", position: "7x9 up ball D5 men D6 C7", limits: "∞,∞,0" },
  { name: "orderTwo", position: "7x7 up ball D4", limits: "1,2,1" },
  { name: "limits", position: "7x7 up ball D4", limits: "1,1,1" },
  { name: "bound", position: "15x19 up ball H10", limits: "∞,∞,∞,0", overlays: [...OVERLAYS, "route"] },
  { name: "escape", position: "7x9 up ball D6", limits: "1,1,1" },
  { name: "jumpThreat", position: "5x9 up ball E4 men B4 D4 E5 B6 E6 B7 A8", limits: "1,1,1" },
  {
    name: "offPath",
    position: "7x9 up ball G6 men E5 E7 D9",
    limits: "1,1,1",
    moves: "path",
    overlays: [...OVERLAYS, "path"],
  },
  { name: "standard", position: "15x19 up ball H16", limits: "1,2,1" },
  { name: "widening", position: "9x9 up ball E5" },
  { name: "eleven", position: "11x11 up ball F6", budget: { maxNodes: 5e7, maxSeconds: 60 } },
];

/** The lab's positions, from easy to hard. The fifth needs a jump at order 2, and the sixth a man off the path set. */
export const TEST_POSITIONS = [
  { position: "7x9 up ball D4 men D5 C6 B7 B8", limits: "1" },
  { position: "5x5 up ball C3", limits: "1,1" },
  { position: "7x9 up ball D5 men D6 C7", limits: "∞,∞" },
  { position: "7x7 up ball D4", limits: "1,2,1" },
  { position: "5x9 up ball E4 men B4 D4 E5 B6 E6 B7 A8", limits: "1,1,1" },
  { position: "7x9 up ball G6 men E5 E7 D9", limits: "1,1,1" },
  { position: "9x9 down ball E4", limits: "1,2,1" },
].map((test) => ({ ...test, name: test.position.split(" ")[0] ?? "" }));
