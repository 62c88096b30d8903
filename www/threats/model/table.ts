// The game's board, which shows either the game or a step of its proof.
import type { ThreatReport } from "#core";
import { packError, refusal } from "../../engine/errors.ts";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { objection, play, positionOf } from "../../model/line.ts";
import { same } from "../../model/state.ts";
import {
  PASS,
  scenesOf,
  type Table,
  type ThreatChange,
  type ThreatGame,
  type ThreatModel,
  type ThreatState,
} from "./game.ts";
import { Step } from "./proof.ts";
import { searchOf } from "./searches.ts";

export const GAME_TABLE = "position";

export interface GameTable extends Table {
  search: Answer<ThreatReport> | undefined;
  root: Step | undefined;
  step: Step | undefined;
}

/** The deepest step of a proof that a line leads to. */
function follow(game: ThreatGame, position: string, root: Step, line: readonly string[]): Step | undefined {
  let reached: Step | undefined;
  let step = root;
  while (same(step.line, line.slice(0, step.line.length))) {
    reached = step;
    const defence = line[step.line.length];
    const after = scenesOf(game, position, step.line).at(-1)?.position ?? position;
    if (!defence || step.final || (defence !== PASS && objection(game, after, defence))) break;
    step = step.after(defence);
  }
  return reached;
}

export function gameTable(model: ThreatModel, state: ThreatState, asker: Asker): GameTable {
  const position = positionOf(model, state);
  const search = searchOf(model, state, asker);
  const report = search && resultOf(search);
  const root = report?.proof && report.checked !== false ? Step.rootOf(report.proof) : undefined;
  const step = root && follow(model, position, root, state.proof);
  const played = scenesOf(model, state.start, state.played).slice(0, state.ply + 1);
  const scenes = [...played, ...scenesOf(model, position, step?.line ?? []).slice(1)];
  const take = (move: string) => {
    model.play(scenes.at(-1)?.position ?? position, move);
    return step ? visit(state, step.after(move)) : play(state, [move], "reader");
  };
  return {
    id: GAME_TABLE,
    scenes,
    search,
    root,
    step,
    take: step || !model.waits?.(state) ? take : undefined,
  };
}

/** Shows a step of the proof, or with none the game again. The proof stays, even if only its line had asked for it. */
export function visit({ asked }: ThreatState, step: Step | undefined): ThreatChange {
  return { proof: step?.line ?? [], asked: { search: 0, ...asked } };
}

/** Cuts a line back to the part that is in the proof, and says so. */
export function mendProof(model: ThreatModel, state: ThreatState, asker: Asker): ThreatChange | undefined {
  if (state.proof.length === 0) return undefined;
  const { search, step } = gameTable(model, state, asker);
  if (search?.running || same(step?.line, state.proof)) return undefined;
  const text = state.proof.join(" ").slice(0, 40);
  const problem = packError(
    refusal(`"${text}" is not a line of any proof found here.`, { reason: "not-in-proof", text }),
  );
  return { ...visit(state, step), notice: { ...problem, place: "figure" } };
}
