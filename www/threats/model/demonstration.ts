// Turns the result of a search into moves to watch.
//
// For a win, they are the attacker's moves against the longest defence. For a failure, they are the best threat and
// the defence that refutes it.
import type { Proof, ThreatReport } from "#core";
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
 * Looks for a proof that starts with a move, and has only orders below `orders`. The result is undefined while it runs,
 * and null if there is none.
 */
export type Prover = (position: string, first: string, orders: number) => Proof | null | undefined;

/** After a pass, the attacker may use only the orders below that of his threat. */
function ordersLeft({ pathFromRoot }: ProofStep): number {
  const passes = pathFromRoot.filter(({ defence }) => defence === PASS);
  return Math.min(...passes.map(({ parent }) => parent?.answer?.order ?? 0));
}

/**
 * Follows `line` as far as it wins, then the longest defences, and returns the step that ends the game.
 *
 * A link may hold a line of another proof than the one that the search has found. Each of the attacker's moves that
 * differs is then proved by a search of its own, and the result is undefined until that ends.
 */
function lastStep(
  game: ThreatGame,
  position: string,
  root: ProofStep,
  line: readonly string[],
  prove?: Prover,
) {
  const after = (moves: readonly string[]) => snapshotsOf(game, position, moves).at(-1)?.position ?? position;
  const isLegal = (moves: readonly string[], move: string) => !whyIllegal(game, after(moves), move);
  let step = root;
  for (let isChosen = true; step.answer; ) {
    const before = step.line.slice(0, -1);
    const [attack, defence] = line.slice(before.length);
    if (isChosen && prove && attack && attack !== step.answer.move && isLegal(before, attack)) {
      const proof = prove(after(before), attack, ordersLeft(step));
      if (proof === undefined) return undefined;
      if (proof) step = step.answeredBy(proof);
    }
    if (!step.longestDefence) break;
    isChosen &&=
      attack === step.answer?.move && !!defence && (defence === PASS || isLegal(step.line, defence));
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
  prove?: Prover,
) {
  return lastStep(game, position, root, line, prove)?.pathFromRoot.flatMap((step): Moment[] => [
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
