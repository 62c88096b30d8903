// The Check panel's model: it has the core mark a solution that the student wrote, and then plays it.
import type { Check } from "#core";
import type { Answer, Asker } from "../../model/answers.ts";
import { type Change, isOpen } from "../../model/state.ts";
import type { TaquinState } from "./game.ts";
import { DEFAULT_MAX_NODES } from "./solver.ts";

/** The name of the panel, of its request in `asked`, and of the animation that plays the student's moves. */
export const CHECK = "check";

export function checkOf(state: TaquinState, asker: Asker): Answer<Check> | undefined {
  const { attempt, goal, notation, asked } = state;
  if (!(CHECK in asked)) return undefined;
  const options = { goal, notation: notation ?? undefined, maxNodes: DEFAULT_MAX_NODES };
  const query = { purpose: "attempt", press: asked[CHECK], tables: true, showsOwnError: true };
  return asker.ask({ ...query, kind: "TaquinCheck", args: [state.start, attempt, options] });
}

/** Once the solution is marked, starts to play it, up to its first illegal move. */
export function playAttempt(state: TaquinState, asker: Asker): Change<TaquinState> | undefined {
  const report = isOpen(state, CHECK) && state.attemptStep === null && checkOf(state, asker)?.report;
  return report ? { attemptStep: 0, playing: report.moves.length > 0 ? CHECK : null } : undefined;
}
