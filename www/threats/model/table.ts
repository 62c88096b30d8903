// The game's board, which shows either the game or a moment of what the search found.
import type { ThreatReport } from "#core";
import { packError, refusal } from "../../engine/errors.ts";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { play, positionOf } from "../../model/line.ts";
import { failureOf, type Moment, threatOf, winOf } from "./demonstration.ts";
import {
  scenesOf,
  shownOn,
  type Table,
  type ThreatChange,
  type ThreatModel,
  type ThreatState,
} from "./game.ts";
import { Step } from "./proof.ts";
import { programOf, questionOf, searchOf } from "./searches.ts";

export const GAME_TABLE = "position";
/** The name of the track that plays the moments. */
export const DEMONSTRATION = "demonstration";

export interface GameTable extends Table {
  search: Answer<ThreatReport> | undefined;
  root: Step | undefined;
  /** Absent while they are being worked out. */
  moments: readonly Moment[] | undefined;
  /** How many of them are played, and the last of those. */
  at: number;
  moment: Moment | undefined;
}

function resultsOf(
  model: ThreatModel,
  state: ThreatState,
  asker: Asker,
): Pick<GameTable, "search" | "root" | "moments"> {
  const [position, question] = [positionOf(model, state), questionOf(state)];
  const search = searchOf(model, state, asker);
  const report = search && resultOf(search);
  const root = report?.proof ? Step.rootOf(report.proof) : undefined;
  if (root) return { search, root, moments: winOf(model, position, root, state.proof) };
  // What refutes one of the reader's moves may not refute the full search's.
  if (question && report?.verdict === "no-win" && !programOf(state))
    return { search, root, moments: failureOf(model, position, question, report, asker) };
  return { search, root, moments: search?.running ? undefined : [] };
}

export function gameTable(model: ThreatModel, state: ThreatState, asker: Asker): GameTable {
  const results = resultsOf(model, state, asker);
  const shown = results.moments?.slice(0, state.proofPly ?? state.proof.length) ?? [];
  const moment = shown.at(-1);
  const played = scenesOf(model, state.start, state.played).slice(0, state.ply + 1);
  const line = scenesOf(model, positionOf(model, state), movesOf(shown));
  const step = moment?.kind === "attack" && !moment.step.final ? moment.step : undefined;
  const table: GameTable = {
    ...{ ...results, id: GAME_TABLE, at: shown.length, moment, scenes: [...played, ...line.slice(1)] },
    threat: (moment ? threatOf(moment) : [results.root?.answer ?? []].flat()).map(({ move }) => move),
    zone: step?.answer?.zone,
  };
  const take = (move: string): ThreatChange => {
    model.play(shownOn(table).position, move);
    if (!step) return play(state, [move], "reader");
    // The game goes on from the reader's defence.
    return { ...visit(state, step.after(move).line, shown.length + 1), playing: DEMONSTRATION };
  };
  return step || (!moment && !model.waits?.(state)) ? { ...table, take } : table;
}

export const movesOf = (moments: readonly Moment[] = []) => moments.map(({ move }) => move);

/** Shows a line up to a ply. The result stays, even if only that line had asked for it. */
export function visit({ asked }: ThreatState, line: readonly string[], ply = line.length): ThreatChange {
  return {
    proof: line,
    proofPly: ply < line.length ? ply : null,
    playing: null,
    asked: { search: 0, ...asked },
  };
}

/** What choosing a point does. Just after a defence it tries another in its place, and after the end it leaves. */
export function chooseOn(model: ThreatModel, state: ThreatState, asker: Asker, point: string): ThreatChange {
  const table = gameTable(model, state, asker);
  if (table.take || !table.moment) return model.choose(state, table, point);
  if (table.moment.kind !== "defence") return visit(state, []);
  const back = visit(state, movesOf(table.moments), table.at - 1);
  return { ...back, ...chooseOn(model, { ...state, ...back }, asker, point) };
}

/** Starts the result playing once it has come, and cuts a line back to the part that it holds. */
export function followResult(model: ThreatModel, state: ThreatState, asker: Asker): ThreatChange | undefined {
  const { proof, autoplay } = state;
  const { moments } = proof.length > 0 || autoplay ? resultsOf(model, state, asker) : {};
  if (!moments) return undefined;
  const line = movesOf(moments);
  if (autoplay)
    return { ...visit(state, line, 0), autoplay: false, playing: line.length > 0 ? DEMONSTRATION : null };
  const stray = proof.findIndex((move, i) => move !== line[i]);
  if (stray < 0) return undefined;
  const text = proof.join(" ").slice(0, 40);
  const problem = packError(
    refusal(`"${text}" is not a line of any proof found here.`, { reason: "not-in-proof", text }),
  );
  return { ...visit(state, proof.slice(0, stray)), notice: { ...problem, place: "figure" } };
}
