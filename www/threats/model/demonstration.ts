// Turns the result of a search into moves to watch.
//
// For a win, they are the attacker's moves against the longest defence. For a failure, they are the best threat and
// the defence that refutes it.
import type { ThreatReport } from "#core";
import { type Asker, resultOf } from "../../model/answers.ts";
import { whyIllegal } from "../../model/line.ts";
import { PASS, snapshotsOf, type ThreatGame } from "./game.ts";
import { ProofStep } from "./proof.ts";
import { type Question, queryOf } from "./searches.ts";

/** One move of a demonstration, with the facts that its caption needs. */
export type Moment = { move: string } & (
  | { kind: "attack" | "defence"; step: ProofStep }
  /** These two come from a search that found no win. `threat` starts the win that would follow a pass. */
  | { kind: "try"; order: number; threat: ProofStep }
  | { kind: "refutation"; limits: string }
);

/**
 * Follows `line` as far as it is in the proof, then the longest defences, and returns the step that ends the game.
 */
function lastStep(game: ThreatGame, position: string, root: ProofStep, line: readonly string[]): ProofStep {
  let step = root;
  for (let isChosen = true; step.longestDefence; ) {
    const [attack, defence] = line.slice(step.line.length - 1);
    const reached = () => snapshotsOf(game, position, step.line).at(-1)?.position ?? position;
    isChosen &&=
      attack === step.answer?.move &&
      !!defence &&
      (defence === PASS || !whyIllegal(game, reached(), defence));
    step = isChosen && defence ? step.after(defence) : step.longestDefence;
  }
  return step;
}

/** The demonstration of a win. */
export function winOf(
  game: ThreatGame,
  position: string,
  root: ProofStep,
  line: readonly string[],
): Moment[] {
  return lastStep(game, position, root, line).pathFromRoot.flatMap((step): Moment[] => [
    ...(step.defence ? [{ kind: "defence", move: step.defence, step } as const] : []),
    ...(step.answer ? [{ kind: "attack", move: step.answer.move, step } as const] : []),
  ]);
}

/**
 * The demonstration of a failure. It is empty if no move was even a threat. The report holds no proof of the threat,
 * so a second search finds one, and the result is undefined until that ends.
 */
export function failureOf(
  game: ThreatGame,
  position: string,
  question: Question,
  { trace }: ThreatReport,
  asker: Asker,
): Moment[] | undefined {
  if (!trace?.refutation) return [];
  const { attack, order, threatLimits, defence, limits } = trace.refutation;
  const passed = game.pass(game.play(position, attack));
  const answer = asker.ask(
    queryOf(game, "threat", passed, { ...question, limits: threatLimits, check: false }),
  );
  const proof = resultOf(answer)?.proof;
  if (!proof) return answer.running ? undefined : [];
  return [
    { kind: "try", move: attack, order, threat: ProofStep.rootOf(proof) },
    { kind: "refutation", move: defence, limits },
  ];
}

/** The moves that follow a moment if the defender passes at every turn. */
export function threatOf(moment: Moment | undefined) {
  if (moment?.kind === "attack") return moment.step.threat;
  return moment?.kind === "try" && moment.threat.answer
    ? [moment.threat.answer, ...moment.threat.threat]
    : [];
}
