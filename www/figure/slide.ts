// A figure as a slide, which it also is in full screen.
import { html, nothing, type ReactiveController } from "lit";
import { button, icon } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";

/** A slide that does not fit is shrunk by this factor at a time, down to the least scale that a class can read. */
const SHRINK = 0.95;
const LEAST_SCALE = 0.7;

/** Shrinks a slide's text until no card has to scroll, if it can. It never grows again in one box, so steps do not make it jump. */
export function fitSlide(figure: Figure): ReactiveController {
  let [scale, fitted] = [1, ""];
  figure.addEventListener("fullscreenchange", () => figure.restyle());
  return {
    hostUpdated() {
      const frame = figure.renderRoot.querySelector<HTMLElement>(".slide");
      if (!frame) return;
      const [before, box] = [scale, [figure.clientWidth, figure.clientHeight, figure.state.panels].join()];
      if (box !== fitted) [fitted, scale] = [box, 1];
      const fits = () => {
        frame.style.setProperty("--scale", String(scale));
        const boxes = [frame, ...frame.querySelectorAll(".card, .scroll:not(.list)")];
        return boxes.every(
          (it) => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth + 1,
        );
      };
      while (!fits() && scale > LEAST_SCALE) scale *= SHRINK;
      if (scale !== before) requestAnimationFrame(() => figure.restyle());
    },
  };
}

export function fullScreenButton(figure: Figure) {
  if (!document.fullscreenEnabled) return nothing;
  const isFull = figure.matches(":fullscreen");
  const toggle = () => (isFull ? document.exitFullscreen() : figure.requestFullscreen()).catch(() => {});
  const label = figure.t.common.fullScreen(isFull);
  return html`<div class="full-screen">${button(icon("fullScreen"), toggle, { kind: "icon", label })}</div>`;
}
