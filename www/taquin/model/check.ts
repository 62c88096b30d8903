// A student's written solution, judged and played.
import type { Check } from "#core";
import type { Answer, Asker } from "../../model/answers.ts";
import { type Change, isOpen } from "../../model/state.ts";
import { boardOf, type TaquinState } from "./game.ts";
import { UNASKED_NODES } from "./solver.ts";

/** The name of the panel, of its request, and of the track that plays the answer. */
export const CHECK = "check";

export function checkOf(state: TaquinState, asker: Asker): Answer<Check> | undefined {
  const { attempt, goal, notation, asked } = state;
  if (!(CHECK in asked)) return undefined;
  const options = { goal, notation: notation ?? undefined, maxNodes: UNASKED_NODES };
  const query = { purpose: "attempt", press: asked[CHECK], tables: true, handled: true };
  return asker.ask({ ...query, kind: "TaquinCheck", args: [boardOf(state), attempt, options] });
}

/** The answer plays by itself, as far as it is legal. */
export function playAttempt(state: TaquinState, asker: Asker): Change<TaquinState> | undefined {
  const report = isOpen(state, CHECK) && state.attemptStep === null && checkOf(state, asker)?.report;
  return report ? { attemptStep: 0, playing: report.moves.length > 0 ? CHECK : null } : undefined;
}
