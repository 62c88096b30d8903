// The parts of a search view that every game shares: its transport bar and its pseudocode.
import { html, nothing } from "lit";
import { runToTheEnd, type Stepper } from "../model/stepper.ts";
import { button, icon } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { transport } from "../ui/transport.ts";

/** A step takes reading, so it stays on show for longer than a move does. */
const STEP_MS = 700;

/** A step to skip to. There may be none from here. */
interface Leap {
  label: string;
  to: number | undefined;
}

interface Commentary {
  /** What happens at the step on show, and that step's kind. */
  sentence?: string;
  kind?: string | undefined;
  /** How the search ended, once it has. */
  ending?: string;
  leaps?: Leap[];
  /** Any other button. */
  extra?: unknown;
}

export function stepperTransport(figure: Figure, stepper: Stepper<unknown>, commentary: Commentary) {
  const { sentence = "", kind, ending = "", leaps = [], extra } = commentary;
  const { t, state } = figure;
  const { step, last, whole, report } = stepper;
  figure.tell("step", state.playing || state.step === figure.previous.step ? "" : sentence);
  figure.tell("end", whole && !whole.running ? t.common.playback.ended : "");
  if (report) figure.sheet?.say(`${sentence} ${ending}`.trim());
  const leap = ({ label, to }: Leap) =>
    button(label, () => figure.act({ step: to ?? step, playing: null }), {
      kind: "quiet",
      enabled: to !== undefined,
    });
  const finish = whole?.running
    ? button(t.common.stop, () => figure.answers.halt("end"))
    : button(icon("end"), () => figure.act((now) => runToTheEnd(now, stepper)), {
        kind: "icon",
        label: t.common.playback.finish,
        enabled: !!report,
      });
  return transport(
    figure,
    report
      ? html`<p class="sentence" data-kind=${kind ?? nothing}><span>${sentence} <strong>${ending}</strong></span></p>`
      : html`<p class="note">${sentence}</p>`,
    { name: "stepping", length: last, position: step, pace: STEP_MS, seek: (to) => ({ step: to }) },
    [leaps.map(leap), extra, finish],
  );
}

/** An algorithm's lines, with the current one marked. An empty line is left out. */
export function codeView(lines: readonly string[], current: number) {
  const line = (text: string, i: number) =>
    text && html`<li aria-current=${i === current ? "step" : nothing}>${text}</li>`;
  return html`<ol class="code">${lines.map(line)}</ol>`;
}
