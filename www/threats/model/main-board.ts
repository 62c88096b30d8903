// What the figure's main board shows: the game, or a point in the demonstration of a search's result.
import type { ThreatReport } from "#core";
import { packError, refusal } from "../../engine/errors.ts";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { play, positionOf } from "../../model/line.ts";
import { failureOf, type Moment, threatOf, winOf } from "./demonstration.ts";
import {
  type ShownBoard,
  shownOn,
  snapshotsOf,
  type ThreatChange,
  type ThreatModel,
  type ThreatState,
} from "./game.ts";
import { ProofStep } from "./proof.ts";
import { programOf, queryOf, questionOf, searchOf } from "./searches.ts";

export const MAIN_BOARD = "position";
/** The value of `playing` in the state while the demonstration plays by itself. */
export const DEMONSTRATION = "demonstration";
/** Its value while only the attacker's next move is to be played. The board then waits for the reader to defend. */
export const NEXT_ATTACK = "next attack";

export interface MainBoard extends ShownBoard {
  search: Answer<ThreatReport> | undefined;
  root: ProofStep | undefined;
  /** The moves of the demonstration. They are absent while they are being worked out. */
  moments: readonly Moment[] | undefined;
  /** How many of those moves have been played. `moment` is the last one played. */
  at: number;
  moment: Moment | undefined;
}

function resultsOf(
  model: ThreatModel,
  state: ThreatState,
  asker: Asker,
): Pick<MainBoard, "search" | "root" | "moments"> {
  const [position, question] = [positionOf(model, state), questionOf(state)];
  const search = searchOf(model, state, asker);
  const report = search && resultOf(search);
  const root = report?.proof ? ProofStep.rootOf(report.proof) : undefined;
  if (root && question) {
    let [shown, first] = [search, root];
    const moments = winOf(model, position, root, state.proof, (from, move, orders) => {
      const entries =
        question.limits?.split(",") ?? (orders < Infinity ? Array(orders).fill("inf") : undefined);
      const limits = entries?.slice(0, orders).join();
      const answer = asker.ask(queryOf(model, "line", from, { ...question, limits, first: move }));
      const proof = resultOf(answer)?.proof ?? null;
      // The verdict names the first move, so it must be that of the proof on the board.
      if (proof && from === position) [shown, first] = [answer, root.answeredBy(proof)];
      return answer.running ? undefined : proof;
    });
    return { search: shown, root: first, moments };
  }
  // No failure is shown for the reader's own move selection, since the full search might answer the refutation.
  if (question && report?.verdict === "no-win" && !programOf(state))
    return { search, root, moments: failureOf(model, position, question, report, asker) };
  return { search, root, moments: search?.running ? undefined : [] };
}

export function mainBoard(model: ThreatModel, state: ThreatState, asker: Asker): MainBoard {
  const results = resultsOf(model, state, asker);
  const shown = results.moments?.slice(0, state.proofPly ?? state.proof.length) ?? [];
  const moment = shown.at(-1);
  const played = snapshotsOf(model, state.start, state.played).slice(0, state.ply + 1);
  const line = snapshotsOf(model, positionOf(model, state), movesOf(shown));
  const step = moment?.kind === "attack" && !moment.step.final ? moment.step : undefined;
  const board: MainBoard = {
    ...{ ...results, id: MAIN_BOARD, at: shown.length, moment, snapshots: [...played, ...line.slice(1)] },
    threat: (moment ? threatOf(moment) : [results.root?.answer ?? []].flat()).map(({ move }) => move),
    zone: step?.answer?.zone,
  };
  const onMove = (move: string): ThreatChange => {
    // This throws if the move is illegal.
    model.play(shownOn(board).position, move);
    if (!step) return play(state, [move], "reader");
    // The reader has played a defence, so the demonstration continues from it.
    return { ...visit(state, step.after(move).line, shown.length + 1), playing: NEXT_ATTACK };
  };
  return step || (!moment && !model.isComputersTurn?.(state)) ? { ...board, onMove } : board;
}

export const movesOf = (moments: readonly Moment[] = []) => moments.map(({ move }) => move);

/** Shows a line up to a ply. It also asks for the search, so that the result stays even if the line is empty. */
export function visit({ asked }: ThreatState, line: readonly string[], ply = line.length): ThreatChange {
  return {
    proof: line,
    proofPly: ply < line.length ? ply : null,
    playing: null,
    asked: { search: 0, ...asked },
  };
}

/**
 * Handles a click on the main board. If a defence has just been shown, the click replaces that defence. If the
 * demonstration is over, the click returns to the game.
 */
export function chooseOn(model: ThreatModel, state: ThreatState, asker: Asker, point: string): ThreatChange {
  const board = mainBoard(model, state, asker);
  if (board.onMove || !board.moment) return model.choose(state, board, point);
  if (board.moment.kind !== "defence") return visit(state, []);
  const back = visit(state, movesOf(board.moments), board.at - 1);
  return { ...back, ...chooseOn(model, { ...state, ...back }, asker, point) };
}

/**
 * Starts the demonstration when the search ends. If a link names a line that is not in the proof, this cuts it short.
 */
export function followResult(model: ThreatModel, state: ThreatState, asker: Asker): ThreatChange | undefined {
  const { proof, autoplay } = state;
  const { moments, root } = proof.length > 0 || autoplay ? resultsOf(model, state, asker) : {};
  if (!moments) return undefined;
  const line = movesOf(moments);
  if (autoplay)
    return {
      ...visit(state, line, 0),
      autoplay: false,
      playing: root ? NEXT_ATTACK : line.length > 0 ? DEMONSTRATION : null,
    };
  const firstWrong = proof.findIndex((move, i) => move !== line[i]);
  if (firstWrong < 0) return undefined;
  const text = proof.join(" ").slice(0, 40);
  const problem = packError(
    refusal(`"${text}" is not a line of any proof found here.`, { reason: "not-in-proof", text }),
  );
  return { ...visit(state, proof.slice(0, firstWrong)), notice: { ...problem, place: "figure" } };
}
