import { html, nothing, type ReactiveController } from "lit";
import { live } from "lit/directives/live.js";
import { button, select } from "./controls.ts";
import type { Host } from "./element.ts";

/** Anything that can be stepped through, from position 0 to `length`. */
export interface Track {
  readonly length: number;
  readonly position: number;
  seek(position: number): void;
  /** For a search that works in iterations: where the next one starts, or undefined in the last. */
  readonly nextIteration?: (() => number | undefined) | undefined;
  /** What the button for that says, if not "Next iteration". */
  readonly iterationLabel?: string | undefined;
  /** For a search: goes to its end, which may lie beyond `length`. */
  finish?(): void;
}

const STEP_MS = 280;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  back: "M3 3h2v10H3zM13 3v10L5 8z",
  forward: "M11 3h2v10h-2zM3 3v10l8-5z",
};

/** Play, pause, step, scrub and speed. The track owns the position; this owns only the clock. */
export class Playback implements ReactiveController {
  readonly #host: Host;
  readonly #track: Track;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #speed = 1;

  constructor(host: Host, track: Track) {
    this.#host = host;
    this.#track = track;
    host.addController(this);
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Milliseconds between steps. */
  get interval(): number {
    return STEP_MS / this.#speed;
  }

  /** Plays on, or from the start when at the end. */
  play(): void {
    if (this.#track.length === 0) return;
    if (this.#track.position >= this.#track.length) this.#track.seek(0);
    this.#schedule();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.pause();
  }

  render() {
    const t = this.#host.t.common.playback;
    const { position, length } = this.#track;
    const control = (name: keyof typeof ICONS, press: () => void, enabled = true) =>
      button(html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`, press, {
        kind: "icon",
        label: t[name],
        enabled,
      });
    const speeds = SPEEDS.map((speed) => [speed, `${this.#host.format.count(speed)}×`] as const);
    const toggle = () => (this.playing ? this.pause() : this.play());
    return html`<div class="playback" role="group" aria-label=${t.label}>
      <input
        type="range"
        aria-label=${t.position}
        aria-valuetext=${t.progress(position, length)}
        max=${length}
        .value=${live(String(position))}
        @input=${(event: Event) => this.#jump((event.target as HTMLInputElement).valueAsNumber)}
      />
      ${control("back", () => this.#jump(this.#track.position - 1), position > 0)}
      ${control(this.playing ? "pause" : "play", toggle)}
      ${control("forward", () => this.#jump(this.#track.position + 1), position < length)}
      <span class="note" aria-hidden="true">${position} / ${length}</span>
      ${select(t.speed, speeds, this.#speed, (speed) => {
        this.#speed = speed;
        if (this.playing) this.#schedule();
      })}
      ${this.#leaps()}
    </div>`;
  }

  #leaps() {
    const t = this.#host.t.common.playback;
    const track = this.#track;
    if (!track.nextIteration && !track.finish) return nothing;
    const next = track.nextIteration?.();
    const finish = () => {
      this.pause();
      track.finish?.();
    };
    return html`<div class="row leaps">
      ${track.nextIteration && button(track.iterationLabel ?? t.iteration, () => this.#jump(next ?? 0), { enabled: next !== undefined })}
      ${track.finish && button(t.finish, finish)}
    </div>`;
  }

  #jump(position: number): void {
    this.pause();
    this.#track.seek(Math.max(0, Math.min(position, this.#track.length)));
  }

  #schedule(): void {
    this.pause();
    this.#timer = setTimeout(() => {
      const next = this.#track.position + 1;
      if (next < this.#track.length) this.#schedule();
      else this.pause();
      if (next <= this.#track.length) this.#track.seek(next);
    }, this.interval);
  }
}
