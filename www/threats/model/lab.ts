// The lab: it runs the reader's own move selection on test positions, and compares it with the full search.
import type { ThreatReport } from "#core";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { demonstrate, LAB } from "../../model/lab.ts";
import { type Change, isOpen, type State } from "../../model/state.ts";
import { winOf } from "./demonstration.ts";
import type { TestPosition, ThreatGame, ThreatState } from "./game.ts";
import { ProofStep } from "./proof.ts";

/** Far more than the full search takes on any test position. */
const MAX_NODES = 200_000;

export interface Trial extends TestPosition {
  full: ThreatReport | undefined;
  own: Answer<ThreatReport>;
}

/** The tests that have started. Each waits for the one before, and an error or Stop ends the series. */
export function trialsOf(game: ThreatGame, { ran: program }: State, asker: Asker): Trial[] {
  const trials: Trial[] = [];
  for (const test of program ? game.testPositions : []) {
    const { position, limits } = test;
    const options = { limits, widening: "orders", selection: false, maxNodes: MAX_NODES } as const;
    const ask = (more: object) =>
      asker.ask({
        purpose: LAB,
        kind: game.job,
        args: [position, options],
        showsOwnError: true,
        ...more,
      });
    const [full, own] = [resultOf(ask({ press: program?.press })), ask({ program })];
    trials.push({ ...test, full, own });
    if (!full || !resultOf(own)) break;
  }
  return trials;
}

export const isComplete = (game: ThreatGame, trials: Trial[]) =>
  trials.length === game.testPositions.length && trials.every(({ full, own }) => full && resultOf(own));

export const isMissed = ({ full, own }: Trial) =>
  full?.verdict === "win" && resultOf(own)?.verdict === "no-win";

/** The win that the reader's selection missed and that is being shown, with its demonstration. */
export function missedWin(game: ThreatGame, { labCase }: ThreatState, trials: Trial[]) {
  const missed = isComplete(game, trials) ? trials.filter(isMissed) : [];
  const trial = missed.find((each) => each === trials[labCase]) ?? missed[0];
  const proof = trial?.full?.proof;
  return trial && proof
    ? { trial, missed, moments: winOf(game, trial.position, ProofStep.rootOf(proof), []) ?? [] }
    : undefined;
}

/** Once the reader's code has run on every position, this lets Search use it, and plays any win that it missed. */
export function followTrials(game: ThreatGame, state: ThreatState, asker: Asker): Change | undefined {
  const trials = isOpen(state, LAB) ? trialsOf(game, state, asker) : [];
  if (!state.own && isComplete(game, trials)) return { own: state.ran };
  return demonstrate(state, missedWin(game, state, trials)?.moments.length ?? 0);
}
