import { type Moment, threatOf } from "./model/demonstration.ts";
import { PASS, type ShownBoard, shownOn } from "./model/game.ts";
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
    case "try":
      return threat ? t.threat(move, threat, attacker, defender) : ending(move, attacker);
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
