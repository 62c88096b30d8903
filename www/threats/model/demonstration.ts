// A search's result as a game to watch: a win against the most stubborn defence, or the best threat and its refutation.
import type { ThreatReport } from "#core";
import { type Asker, resultOf } from "../../model/answers.ts";
import { objection } from "../../model/line.ts";
import { PASS, scenesOf, type ThreatGame } from "./game.ts";
import { Step } from "./proof.ts";
import { type Question, queryOf } from "./searches.ts";

/** A move, and what there is to say of it. */
export type Moment = { move: string } & (
  | { kind: "attack" | "defence"; step: Step }
  /** These two come from a search that found no win. `threat` starts the win that would follow a pass. */
  | { kind: "try"; order: number; threat: Step }
  | { kind: "refutation"; limits: string }
);

/** The last step of the game that follows a line as far as the proof does, and the most stubborn defence from there. */
function playOut(game: ThreatGame, position: string, root: Step, line: readonly string[]): Step {
  let step = root;
  for (let isChosen = true; step.stubborn; ) {
    const [attack, defence] = line.slice(step.line.length - 1);
    const reached = () => scenesOf(game, position, step.line).at(-1)?.position ?? position;
    isChosen &&=
      attack === step.answer?.move && !!defence && (defence === PASS || !objection(game, reached(), defence));
    step = isChosen && defence ? step.after(defence) : step.stubborn;
  }
  return step;
}

export function winOf(game: ThreatGame, position: string, root: Step, line: readonly string[]): Moment[] {
  return playOut(game, position, root, line).way.flatMap((step): Moment[] => [
    ...(step.defence ? [{ kind: "defence", move: step.defence, step } as const] : []),
    ...(step.answer ? [{ kind: "attack", move: step.answer.move, step } as const] : []),
  ]);
}

/** Empty if no move was even a threat, and absent until the threat has been found again. */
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
    { kind: "try", move: attack, order, threat: Step.rootOf(proof) },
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
