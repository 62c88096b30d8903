import { html, type ReactiveController } from "lit";
import { live } from "lit/directives/live.js";
import type { Change, State } from "../model/state.ts";
import { button, select } from "./controls.ts";
import type { Figure, Host } from "./host.ts";

/** Anything that can be stepped through, from position 0 to `length`. */
export interface Track<S extends State> {
  /** What `playing` holds while it plays, and the name of its subject. */
  name: string;
  length: number;
  position: number;
  seek(position: number): Change<S>;
  /** How long this position stays on show at normal speed, in milliseconds. */
  pace?: number;
}

const STEP_MS = 280;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  back: "M3 3h2v10H3zM13 3v10L5 8z",
  forward: "M11 3h2v10h-2zM3 3v10l8-5z",
};

/** Milliseconds between steps. */
export const intervalOf = ({ speed }: State, pace = STEP_MS) => pace / speed;

/** One timer, which runs for as long as each render asks for it. */
class Clock implements ReactiveController {
  /** Moves the track on show by some steps, and says whether it could. */
  step: ((by: number) => boolean) | undefined;
  wanted: { delay: number; tick(): void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly host: Host) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.wanted = undefined;
    this.step = undefined;
  }

  hostUpdated(): void {
    if (!this.wanted || !this.host.isConnected) this.hostDisconnected();
    else {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.wanted?.tick();
      }, this.wanted.delay);
    }
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

const clockOf = (host: Host) => host.keep("clock", () => new Clock(host));

/** Steps the last track on show, and says whether it could. Undefined if there is none. */
export const stepTrack = (host: Host, by: number) => clockOf(host).step?.(by);

/** Play, pause, step, scrub and speed. */
export function playback<S extends State>(
  figure: Figure<S>,
  { name, length, position, seek, pace }: Track<S>,
) {
  const { state, format } = figure;
  const t = figure.t.common.playback;
  const playing = state.playing === name && position < length;
  const go = (to: number, on: boolean) =>
    figure.act({ ...seek(to), playing: on && to < length ? name : null });
  clockOf(figure).step = (by) => {
    const isWithin = position + by >= 0 && position + by <= length;
    if (isWithin) go(position + by, false);
    return isWithin;
  };
  if (playing) {
    clockOf(figure).wanted = {
      delay: intervalOf(state, pace),
      // A tick is no action of the reader's, so any notice stays.
      tick: () =>
        figure.act(({ notice, doing, playing }) =>
          playing === name
            ? { ...seek(position + 1), playing: position + 1 < length ? name : null, notice, doing }
            : {},
        ),
    };
  }
  const control = (icon: keyof typeof ICONS, press: () => void, enabled = true) =>
    button(html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`, press, {
      kind: "icon",
      label: t[icon],
      enabled,
    });
  const speeds = SPEEDS.map((speed) => [speed, `${format.count(speed)}×`] as const);
  return html`<div class="playback" role="group" aria-label=${t.label}>
    <input
      type="range"
      aria-label=${t.position}
      aria-valuetext=${t.progress(position, length)}
      max=${length}
      .value=${live(String(position))}
      @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber, false)}
    />
    ${control("back", () => go(position - 1, false), position > 0)}
    ${control(playing ? "pause" : "play", () => go(position < length ? position : 0, !playing))}
    ${control("forward", () => go(position + 1, false), position < length)}
    <span class="note" aria-hidden="true">${position} / ${length}</span>
    ${select(t.speed, speeds, state.speed, (speed) => figure.act({ speed }))}
  </div>`;
}
