// Find the winning move, then beat the computer's defences. The search judges every move.
import type { ThreatReport } from "#core";
import type { Problem } from "../../engine/errors.ts";
import { type Asker, resultOf } from "../../model/answers.ts";
import { wordsOf } from "../../model/fields.ts";
import { objection, positionOf } from "../../model/line.ts";
import {
  type Scene,
  scenesOf,
  type Table,
  type ThreatGame,
  type ThreatModel,
  type ThreatState,
} from "./game.ts";
import { Step } from "./proof.ts";
import { type Question, queryOf } from "./searches.ts";

/** The attacker's turn in a position that is proved won, and one winning move. */
interface Turn {
  limits: string;
  hint: string;
}

/** How the exercise stands after the reader's last move, or before the first. */
export type Standing =
  | { kind: "set" | "running" | "none" | "unknown" }
  | { kind: "solved" | "ownGoal" | "noThreat"; move: string }
  | { kind: "refuted"; move: string; defence: string; ended: boolean }
  | { kind: "right"; move: string; defence: string; order: number };

interface Outcome {
  standing: Standing;
  /** The defender's reply. */
  defence?: string | undefined;
  turn?: Turn | undefined;
}

export interface Exercise extends Table, Outcome {
  /** The reader's moves that count, and why a link's next one does not. */
  moves: string[];
  problem: Problem | undefined;
}

/** The position that a seed gives, and its search. Both are absent until the core has found them. */
function seeded(game: ThreatGame, seed: number, limits: string | undefined, asker: Asker) {
  const answer = asker.ask({ purpose: "exercise", kind: game.exerciseJob, args: [seed, { limits }] });
  const exercise = resultOf(answer);
  return { position: exercise?.position, answer: { ...answer, report: exercise?.search } };
}

export function exerciseOf(
  model: ThreatModel,
  state: ThreatState,
  question: Question,
  asker: Asker,
): Exercise {
  const own = positionOf(model, state);
  const ask = (position: string, more = {}) =>
    asker.ask(queryOf(model, "exercise", position, { ...question, moves: "all", ...more }));
  const { position: start = own, answer } =
    state.seed === null ? { answer: ask(own) } : seeded(model, state.seed, question.limits, asker);

  const [moves, line]: [string[], string[]] = [[], []];
  let outcome = answer.running ? RUNNING : setting(resultOf(answer));
  let [position, problem] = [start, undefined as Problem | undefined];
  for (const move of wordsOf(state.answer).map(model.spell)) {
    problem = outcome.turn && objection(model, position, move);
    if (!outcome.turn || problem) break;
    const { limits } = outcome.turn;
    const judged = ask(position, { limits, first: move, trace: 0 });
    position = model.play(position, move);
    outcome = judged.running ? RUNNING : judgement(model, { position, move }, resultOf(judged));
    moves.push(move);
    line.push(move, ...(outcome.defence ? [outcome.defence] : []));
    position = scenesOf(model, start, [...line]).at(-1)?.position ?? position;
  }
  const take = (move: string) => {
    model.play(position, move);
    return { answer: [...moves, move].join(" ") };
  };
  return {
    ...outcome,
    id: "puzzle",
    scenes: scenesOf(model, start, line),
    take: outcome.turn && take,
    moves,
    problem,
  };
}

const RUNNING: Outcome = { standing: { kind: "running" } };

function setting(report: ThreatReport | undefined): Outcome {
  if (!report?.move) return { standing: { kind: report?.verdict === "no-win" ? "none" : "unknown" } };
  return {
    standing: { kind: "set" },
    turn: { limits: report.limits?.[0] ?? "", hint: report.move },
  };
}

/** What comes of the reader's move, given the search that tried it alone. */
function judgement(
  game: ThreatGame,
  { position, move = "" }: Scene,
  report: ThreatReport | undefined,
): Outcome {
  if (!report || report.verdict === "stopped") return { standing: { kind: "unknown" } };
  const defence = report.trace?.latest.defence;
  if (report.proof) return resistance(Step.rootOf(report.proof), move, report.limits?.[1] ?? "");
  if (game.winner(position)) return { standing: { kind: "ownGoal", move } };
  if (!defence) return { standing: { kind: "noThreat", move } };
  const ended = game.winner(game.play(position, defence)) !== null;
  return { standing: { kind: "refuted", move, defence, ended }, defence };
}

function resistance({ stubborn, answer: attack }: Step, move: string, limits: string): Outcome {
  const { defence, answer } = stubborn ?? {};
  if (!defence || !answer) return { standing: { kind: "solved", move } };
  return {
    standing: { kind: "right", move, order: attack?.order ?? 0, defence },
    defence,
    turn: { limits, hint: answer.move },
  };
}
