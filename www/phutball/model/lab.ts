// The lab: it runs the reader's own move selection on test positions, and compares it with the full search.
import type { ThreatReport } from "#core";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { demonstrate, LAB } from "../../model/lab.ts";
import { type Change, isOpen, type State } from "../../model/state.ts";
import { winOf } from "../../threats/model/demonstration.ts";
import { ProofStep } from "../../threats/model/proof.ts";
import type { PhutballState } from "./computer.ts";
import { game } from "./game.ts";

/** From easy to hard. The fifth needs a jump at order 2, and the sixth a man off the path set. */
export const TEST_POSITIONS = [
  { position: "7x9 up ball D4 men D5 C6 B7 B8", limits: "1" },
  { position: "5x5 up ball C3", limits: "1,1" },
  { position: "7x9 up ball D5 men D6 C7", limits: "∞,∞" },
  { position: "7x7 up ball D4", limits: "1,2,1" },
  { position: "5x9 up ball E4 men B4 D4 E5 B6 E6 B7 A8", limits: "1,1,1" },
  { position: "7x9 up ball G6 men E5 E7 D9", limits: "1,1,1" },
  { position: "9x9 down ball E4", limits: "1,2,1" },
];

/** Far more than the full search takes on any of them. */
const MAX_NODES = 200_000;

export type Trial = (typeof TEST_POSITIONS)[number] & {
  full: ThreatReport | undefined;
  own: Answer<ThreatReport>;
};

/** The tests that have started. Each waits for the one before, and an error or Stop ends the series. */
export function trialsOf({ ran: program }: State, asker: Asker): Trial[] {
  const trials: Trial[] = [];
  for (const { position, limits } of program ? TEST_POSITIONS : []) {
    const options = { limits, widening: "orders", selection: false, maxNodes: MAX_NODES } as const;
    const ask = (more: object) =>
      asker.ask({
        purpose: LAB,
        kind: "PhutballSearch",
        args: [position, options],
        showsOwnError: true,
        ...more,
      });
    const [full, own] = [resultOf(ask({ press: program?.press })), ask({ program })];
    trials.push({ position, limits, full, own });
    if (!full || !resultOf(own)) break;
  }
  return trials;
}

export const isComplete = (trials: Trial[]) =>
  trials.length === TEST_POSITIONS.length && trials.every(({ full, own }) => full && resultOf(own));

export const isMissed = ({ full, own }: Trial) =>
  full?.verdict === "win" && resultOf(own)?.verdict === "no-win";

/** The win that the reader's selection missed and that is being shown, with its demonstration. */
export function missedWin({ labCase }: PhutballState, trials: Trial[]) {
  const missed = isComplete(trials) ? trials.filter(isMissed) : [];
  const trial = missed.find((each) => each === trials[labCase]) ?? missed[0];
  const proof = trial?.full?.proof;
  return trial && proof
    ? { trial, missed, moments: winOf(game, trial.position, ProofStep.rootOf(proof), []) }
    : undefined;
}

/** Once the reader's code has run on every position, this lets Search use it, and plays any win that it missed. */
export function followTrials(state: PhutballState, asker: Asker): Change | undefined {
  const trials = isOpen(state, LAB) ? trialsOf(state, asker) : [];
  if (!state.own && isComplete(trials)) return { own: state.ran };
  return demonstrate(state, missedWin(state, trials)?.moments.length ?? 0);
}
