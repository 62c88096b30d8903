const CORNER = "(;SZ[9]AB[bf][bg][ch][dh]MA[cg]AW[cg]";

/** tests/browser/go.spec.js checks what the texts say of each. */
export const EXAMPLES = [
  { name: "ladder", sgf: `${CORNER})`, limits: "∞,∞,0" },
  { name: "breaker", sgf: `${CORNER}[gc])`, limits: "∞,∞,0" },
  { name: "net", sgf: `${CORNER}[gc])`, limits: "∞,∞,∞,0" },
  { name: "snapback", sgf: "(;SZ[7]AB[ae:ce][cf]AW[af][bf][cg][dg][df]MA[bf])", limits: "∞,∞,0" },
] as const;
