// The search's result, played on the board and told in words.
import { html, nothing } from "lit";
import { shows } from "../model/state.ts";
import { button } from "../ui/controls.ts";
import { playback } from "../ui/playback.ts";
import { type Moment, threatOf } from "./model/demonstration.ts";
import { PASS, type ShownBoard, shownOn } from "./model/game.ts";
import { DEMONSTRATION, type MainBoard, movesOf, visit } from "./model/main-board.ts";
import type { Skin, Threats } from "./skin.ts";

type Sides = [attacker: string, defender: string];

/** How long each kind of moment stays on show, in milliseconds: a threat takes reading. */
const PACE = { start: 500, attack: 2200, try: 2600, defence: 1100, refutation: 0 };

export const paceOf = (moment: Moment | undefined) => PACE[moment?.kind ?? "start"];

export function explanation(
  figure: Threats,
  skin: Skin,
  table: ShownBoard,
  moment: Moment,
  [attacker, defender]: Sides,
): string {
  const t = figure.t.threats.proof;
  const { move } = moment;
  const { ending } = skin.words(figure);
  const [threat] = threatOf(moment);
  switch (moment.kind) {
    case "attack":
    case "try": {
      const order = moment.kind === "try" ? moment.order : (moment.step.answer?.order ?? 0);
      return threat ? t.threat({ move, order }, threat, attacker, defender) : ending(move, attacker);
    }
    case "defence":
      if (move === PASS) return t.passes(defender);
      if (!moment.step.answer) return t.selfDefeat(defender, move, attacker);
      return t[moment.step.outsideZone ? "outside" : "tries"](defender, move);
    case "refutation":
      return skin.model.winner(shownOn(table).position)
        ? ending(move, defender)
        : t.refutes(defender, move, attacker, moment.limits);
  }
}

export function momentCaption(figure: Threats, table: MainBoard, sentence: string, [, defender]: Sides) {
  const { t, state } = figure;
  const invites = table.onMove && !state.playing && shows(state, "controls", "button");
  return html`<p class="sentence">${sentence}</p> ${invites ? html`<p class="note">${t.threats.proof.challenge(defender)}</p>` : nothing}`;
}

/** It sits by the board, which on a phone is far from the rest. */
export function demonstrationControls(figure: Threats, { moments = [], at, moment }: MainBoard) {
  if (moments.length === 0) return nothing;
  const { t, state } = figure;
  const seek = (to: number) => visit(state, movesOf(moments), to);
  const leave = button(t.threats.proof.leave, () => figure.act((now) => visit(now, [])), { kind: "quiet" });
  return html`<div class="demonstration">
    ${playback(figure, { name: DEMONSTRATION, length: moments.length, position: at, seek, pace: paceOf(moment) })}
    ${moment && shows(state, "controls", "button", "history") ? leave : nothing}
  </div>`;
}
