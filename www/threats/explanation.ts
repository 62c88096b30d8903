// The chosen step of a proof, in words.
import { html, nothing } from "lit";
import type { Texts } from "../texts/index.ts";
import { button } from "../ui/controls.ts";
import { PASS } from "./model/game.ts";
import type { Step } from "./model/proof.ts";
import { visit } from "./model/table.ts";
import type { Threats } from "./skin.ts";

type Sides = [attacker: string, defender: string];

/** The defence, if there was one, and then the answer. */
export function explanation(texts: Texts, step: Step, [attacker, defender]: Sides): string {
  const t = texts.threats.proof;
  const { defence = "", answer } = step;
  if (!answer) return t.selfDefeat(defender, defence, attacker);
  const tried =
    defence === PASS
      ? t.passes(defender)
      : defence && t[step.outsideZone ? "outside" : "tries"](defender, defence);
  const [threat] = step.threat;
  return `${tried} ${threat ? t.threat(answer, threat, attacker, defender) : t.finishes(answer.move, attacker)}`.trim();
}

export function stepCaption({ t }: Threats, step: Step, sides: Sides) {
  const searched = step.answer?.defences.length ?? 0;
  return html`<p class="sentence">${explanation(t, step, sides)}</p>
    ${step.final ? nothing : html`<p class="note">${t.threats.proof.challenge(searched, sides[1])}</p>`}`;
}

/** Walks the proof in reading order. It sits by the board, which on a phone is far from the outline. */
export function stepControls(figure: Threats, step: Step) {
  const t = figure.t.threats.proof;
  const go = (to: Step | undefined) => () => figure.act((state) => visit(state, to));
  const [previous, next] = [step.previous(() => true), step.next(true)];
  return html`<div class="row">
    ${button(t.previous, go(previous), { enabled: !!previous })} ${button(t.next, go(next), { enabled: !!next })}
    ${button(t.leave, go(undefined), { kind: "quiet" })}
  </div>`;
}
