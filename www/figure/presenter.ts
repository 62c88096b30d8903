// A figure as a slide: it fits its box, and a presenter's keys step through it.
import { html, nothing, type ReactiveController } from "lit";
import { button } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { consume, isPlain, leaveToPage } from "../ui/keys.ts";
import { stepTrack } from "../ui/playback.ts";

const STEPS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
/** What does not fit is shrunk by this factor at a time, down to the least scale. */
const SHRINK = 0.95;
const LEAST_SCALE = 0.4;

export class Presenter implements ReactiveController {
  readonly #figure: Figure;
  readonly #press = (event: KeyboardEvent) => this.#step(event);
  #scale = 1;
  #fitted = "";

  constructor(figure: Figure) {
    this.#figure = figure;
    figure.addController(this);
    figure.addEventListener("fullscreenchange", () => figure.restyle());
  }

  hostConnected(): void {
    addEventListener("keydown", this.#press, true);
  }

  hostDisconnected(): void {
    removeEventListener("keydown", this.#press, true);
  }

  /** It only ever shrinks in one box, so that the slide does not jump from step to step. */
  hostUpdated(): void {
    const figure = this.#figure;
    const frame = figure.renderRoot.querySelector<HTMLElement>(".slide");
    if (!frame) return;
    const [before, box] = [
      this.#scale,
      [figure.clientWidth, figure.clientHeight, figure.state.panels].join(),
    ];
    if (box !== this.#fitted) [this.#fitted, this.#scale] = [box, 1];
    const fits = () => {
      frame.style.setProperty("--scale", String(this.#scale));
      return frame.scrollHeight <= frame.clientHeight + 1 && frame.scrollWidth <= frame.clientWidth + 1;
    };
    while (!fits() && this.#scale > LEAST_SCALE) this.#scale *= SHRINK;
    if (this.#scale !== before) requestAnimationFrame(() => figure.restyle());
  }

  #step(event: KeyboardEvent): void {
    const [figure, by] = [this.#figure, STEPS[event.key]];
    if (!by || !isPlain(event) || !figure.isSlide || !this.#isAddressed(event)) return;
    const stepped = stepTrack(figure, by);
    // With nothing to step through, a board keeps its arrows.
    const isBoards =
      event.key.startsWith("Arrow") && (event.composedPath()[0] as Element).matches("[role=application]");
    if (stepped) consume(event);
    else if (stepped === false || !isBoards) {
      leaveToPage(event);
      // The deck is about to hide the figure, which must not go on taking its keys.
      if (!figure.matches(":fullscreen"))
        ((figure.renderRoot as ShadowRoot).activeElement as HTMLElement | null)?.blur();
    }
  }

  /** A remote cannot click first. So a key that has no other target goes to a slide that fills the view. */
  #isAddressed(event: KeyboardEvent): boolean {
    const [figure, path] = [this.#figure, event.composedPath()];
    if (path.includes(figure))
      return event.key.startsWith("Page") || !(path[0] as Element).matches("textarea, select, [type=text]");
    const isFree = path[0] === document.body || path[0] === document.documentElement;
    return isFree && document.elementFromPoint(innerWidth / 2, innerHeight / 2) === figure;
  }
}

export function fullScreenButton(figure: Figure) {
  if (!document.fullscreenEnabled) return nothing;
  const isFull = figure.matches(":fullscreen");
  const toggle = () => (isFull ? document.exitFullscreen() : figure.requestFullscreen()).catch(() => {});
  const icon = html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M1 1h5v2H3v3H1zM15 1v5h-2V3h-3V1zM1 15v-5h2v3h3v2zM15 15h-5v-2h3v-3h2z" /></svg>`;
  return html`<div class="full-screen">${button(icon, toggle, { kind: "icon", label: figure.t.common.fullScreen(isFull) })}</div>`;
}
