// The row of a comparison that is for the reader's own search.
import type { Followed } from "#core";
import type { Result } from "../figure/comparison.ts";
import type { PathFigure } from "./game.ts";

/** `optimum` is what a cheapest path is proved to cost, if that is known. The game gives the cells. */
export function ownResult(
  { t }: PathFigure,
  run: Followed,
  optimum: number | null | undefined,
  cells: (isOptimal: boolean) => unknown[],
): Result {
  const { cost, fault, generated, expanded, path } = run;
  // A sum of decimals may differ from ours in its last digit.
  const isOptimal = cost !== null && typeof optimum === "number" && cost <= optimum * (1 + 1e-12);
  const status = isOptimal ? "optimal" : cost !== null ? "found" : (fault?.kind ?? "no-path");
  return {
    name: t.own.yours,
    nodes: generated,
    kind: isOptimal ? "proved" : fault?.kind === "too-many-calls" ? "hollow dotted" : "hollow",
    cells: cells(isOptimal),
    record: {
      algorithm: "own",
      status,
      path: path.join(" "),
      cost,
      length: cost,
      optimum,
      generated,
      expanded,
    },
  };
}
