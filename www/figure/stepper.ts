import { html, nothing } from "lit";
import { runToTheEnd, type Stepper } from "../model/stepper.ts";
import { button } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { playback } from "../ui/playback.ts";

/** A step to skip to. There may be none from here. */
interface Leap {
  label: string;
  to: number | undefined;
}

/** The controls of a recorded search. `sentence` is what the step shown says. */
export function stepperControls(figure: Figure, stepper: Stepper<unknown>, sentence: string, leaps: Leap[]) {
  const { t, state } = figure;
  const { step, last, whole, report } = stepper;
  figure.tell("step", state.playing || state.step === figure.previous.step ? "" : sentence);
  figure.sheet?.say(sentence);
  const skip = ({ label, to }: Leap) =>
    button(label, () => figure.act({ step: to ?? step, playing: null }), { enabled: to !== undefined });
  figure.tell("end", whole && !whole.running ? t.common.playback.ended : "");
  return html`<div class="stepper">
    ${playback(figure, { name: "stepping", length: last, position: step, seek: (to) => ({ step: to }) })}
    <div class="row leaps">
      ${leaps.map(skip)}
      ${
        whole?.running
          ? button(t.common.stop, () => figure.answers.halt("end"))
          : button(t.common.playback.finish, () => figure.act((now) => runToTheEnd(now, stepper)), {
              enabled: !!report,
            })
      }
    </div>
  </div>`;
}

/** An algorithm's lines, with the current one lit. An empty line is left out. */
export function codeView(lines: readonly string[], current: number) {
  return html`<ol class="code">${lines.map((text, i) => text && html`<li aria-current=${i === current ? "step" : nothing}>${text}</li>`)}</ol>`;
}
