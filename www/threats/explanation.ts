import { html, nothing } from "lit";
import type { Texts } from "../texts/index.ts";
import { button } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { PASS, type View } from "./game.ts";
import type { Step } from "./proof.ts";
import type { Session } from "./session.ts";

/** What a step of the proof shows: the defence, if there was one, and then the answer. */
export function explanation<V extends View>(texts: Texts, step: Step<V>, sides: [string, string]): string[] {
  const t = texts.threats.proof;
  const [attacker, defender] = sides;
  const { defence = "", answer } = step;
  if (!answer) return [t.selfDefeat(defender, defence, attacker)];

  const sentences = [];
  if (defence === PASS) sentences.push(t.passes(defender));
  else if (step.outsideZone) sentences.push(t.outside(defender, defence));
  else if (defence) sentences.push(t.tries(defender, defence));
  const [threat] = step.threat;
  sentences.push(threat ? t.threat(answer, threat, attacker, defender) : t.finishes(answer.move, attacker));
  return sentences;
}

/** The chosen step in words. */
export function stepCaption<V extends View>({ t }: Host, session: Session<V>) {
  const { step, sides } = session;
  if (!step) return nothing;
  const searched = step.answer?.defences.length ?? 0;
  return html`<p class="sentence">${explanation(t, step, sides).join(" ")}</p>
    ${step.final ? nothing : html`<p class="note">${t.threats.proof.challenge(searched, sides[1])}</p>`}`;
}

/** Walks the proof in reading order. It sits by the board, which on a phone is far from the tree. */
export function stepControls<V extends View>({ t }: Host, session: Session<V>) {
  const { step } = session;
  if (!step) return nothing;
  const go = (text: string, to: Step<V> | undefined) =>
    button(text, () => session.choose(to), { enabled: to !== undefined });
  return html`<div class="row">
    ${go(t.threats.proof.previous, step.previous())} ${go(t.threats.proof.next, step.next(true))}
    ${button(t.threats.proof.leave, () => session.choose(undefined), { kind: "quiet" })}
  </div>`;
}
