// The lab's exercise in iterative widening: the reader's own, beside the two that the search has.
import type { Verdict } from "#core";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import type { State } from "../../model/state.ts";
import { TEST_POSITIONS } from "./examples.ts";

export const WIDENING = "widening";
/** The budget of each method, in each position. */
export const MAX_NODES = 200_000;

export interface Effort {
  verdict: Verdict;
  nodes: number;
}

export interface WideningTrial {
  name: string;
  position: string;
  /** The limit vectors that the reader's function asked for. */
  limits: string[];
  efforts: [own: Effort, orders: Effort, gradual: Effort];
}

/** The positions that are done, and the job that the next one is waiting for or has been ended by. */
export function wideningTrials(
  { searchRan: program }: State,
  asker: Asker,
): { trials: WideningTrial[]; pending?: Answer } {
  const trials: WideningTrial[] = [];
  if (!program) return { trials };
  const query = { purpose: WIDENING, showsOwnError: true };
  for (const { name, position } of TEST_POSITIONS) {
    const own = asker.ask({
      ...query,
      kind: "PhutballWidening",
      args: [position, { maxNodes: MAX_NODES }],
      program,
    });
    const ours = (widening: "orders" | "gradual") =>
      asker.ask({
        ...query,
        kind: "PhutballSearch",
        args: [position, { widening, maxNodes: MAX_NODES }],
        press: program.press,
      });
    const others = [ours("orders"), ours("gradual")];
    const [searches, [orders, gradual]] = [resultOf(own), others.map(resultOf)];
    if (!searches || !orders || !gradual)
      return { trials, pending: [own, ...others].find((answer) => !resultOf<unknown>(answer)) as Answer };
    const nodes = searches.reduce((sum, search) => sum + search.nodes, 0);
    const verdict = searches.some((search) => search.verdict === "win")
      ? "win"
      : nodes >= MAX_NODES
        ? "stopped"
        : "no-win";
    trials.push({
      name,
      position,
      limits: searches.map(({ limits }) => limits),
      efforts: [{ verdict, nodes }, orders, gradual],
    });
  }
  return { trials };
}
