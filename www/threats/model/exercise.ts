// The exercise: the reader finds a winning move, and then answers the computer's defences.
// Each of the reader's moves is judged by a search that tries only that move.
import type { ThreatReport, ThreatResult } from "#core";
import type { Problem } from "../../engine/errors.ts";
import { type Asker, resultOf } from "../../model/answers.ts";
import { wordsOf } from "../../model/fields.ts";
import { positionOf, whyIllegal } from "../../model/line.ts";
import {
  type ShownBoard,
  type Snapshot,
  snapshotsOf,
  type ThreatGame,
  type ThreatModel,
  type ThreatState,
} from "./game.ts";
import { ProofStep } from "./proof.ts";
import { type Question, queryOf } from "./searches.ts";

/** The reader is to move in a position that is proved won within `limits`. `hint` is one winning move. */
interface Turn {
  limits: string;
  hint: string;
}

/**
 * The state of the exercise. Before any move it is `set` if there is a win to find, and `none` if there is not. It is
 * `unknown` if a search ran out of budget. The other kinds judge the reader's last move.
 */
export type ExerciseStatus =
  | { kind: "set" | "running" | "none" | "unknown" }
  | { kind: "solved" | "ownGoal" | "noThreat"; move: string }
  | { kind: "refuted"; move: string; defence: string; ended: boolean }
  | { kind: "right"; move: string; defence: string; order: number };

interface Outcome {
  status: ExerciseStatus;
  /** The defender's reply. */
  defence?: string | undefined;
  turn?: Turn | undefined;
  /** Why a player might not accept the win that is set, or that the reader has found. */
  caveat?: { name: NonNullable<ThreatResult["caveat"]>; move: string } | undefined;
}

export interface Exercise extends ShownBoard, Outcome {
  /** The reader's moves that were accepted. If a link holds a further move that is illegal, `problem` says why. */
  moves: string[];
  /** The limits of the question that stands, or that the last move failed to answer. */
  limits: string | undefined;
  problem: Problem | undefined;
}

/** The position that a seed gives, and its search. Both are absent until the core has found them. */
function seeded(game: ThreatGame, seed: number, limits: string | undefined, asker: Asker) {
  const answer = asker.ask({ purpose: "exercise", kind: game.exerciseJob, args: [seed, { limits }] });
  const exercise = resultOf(answer);
  return { position: exercise?.position, answer: { ...answer, report: exercise?.search } };
}

/** Replays the reader's moves, and returns how the exercise stands after them. */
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
  let outcome = answer.running ? RUNNING : firstOutcome(resultOf(answer));
  let [position, problem] = [start, undefined as Problem | undefined];
  let limits: string | undefined;
  for (const move of wordsOf(state.answer).map(model.normaliseMove)) {
    problem = outcome.turn && whyIllegal(model, position, move);
    if (!outcome.turn || problem) break;
    limits = outcome.turn.limits;
    const judged = ask(position, { limits, first: move, trace: 0 });
    position = model.play(position, move);
    outcome = judged.running ? RUNNING : judge(model, { position, move }, resultOf(judged));
    moves.push(move);
    line.push(move, ...(outcome.defence ? [outcome.defence] : []));
    position = snapshotsOf(model, start, [...line]).at(-1)?.position ?? position;
  }
  const onMove = (move: string) => {
    // This throws if the move is illegal.
    model.play(position, move);
    return { answer: [...moves, move].join(" ") };
  };
  return {
    ...outcome,
    id: "puzzle",
    snapshots: snapshotsOf(model, start, line),
    onMove: outcome.turn && onMove,
    moves,
    limits: outcome.turn?.limits ?? (outcome.status.kind === "solved" ? undefined : limits),
    problem,
  };
}

const RUNNING: Outcome = { status: { kind: "running" } };

function firstOutcome(report: ThreatResult | undefined): Outcome {
  if (!report?.move) return { status: { kind: report?.verdict === "no-win" ? "none" : "unknown" } };
  return {
    status: { kind: "set" },
    turn: { limits: report.limits?.[0] ?? "", hint: report.move },
    caveat: caveatOf(report),
  };
}

const caveatOf = ({ caveat, move }: ThreatResult) => (caveat && move ? { name: caveat, move } : undefined);

/** Judges the reader's move, from the report of the search that tried only that move. */
function judge(
  game: ThreatGame,
  { position, move = "" }: Snapshot,
  report: ThreatReport | undefined,
): Outcome {
  if (!report || report.verdict === "stopped") return { status: { kind: "unknown" } };
  const defence = report.trace?.latest.defence;
  if (report.proof)
    return {
      ...afterRightMove(ProofStep.rootOf(report.proof), move, report.limits?.[1] ?? ""),
      caveat: caveatOf(report),
    };
  if (game.winner(position)) return { status: { kind: "ownGoal", move } };
  if (!defence) return { status: { kind: "noThreat", move } };
  const ended = game.winner(game.play(position, defence)) !== null;
  return { status: { kind: "refuted", move, defence, ended }, defence };
}

/** The reader's move wins, so the computer plays the longest defence, if any is left. */
function afterRightMove(
  { longestDefence, answer: attack }: ProofStep,
  move: string,
  limits: string,
): Outcome {
  const { defence, answer } = longestDefence ?? {};
  if (!defence || !answer) return { status: { kind: "solved", move } };
  return {
    status: { kind: "right", move, order: attack?.order ?? 0, defence },
    defence,
    turn: { limits, hint: answer.move },
  };
}
