// The bar along the bottom of a panel: the buttons that play and step, and one sentence about the step on show.
import { html, nothing, type ReactiveController } from "lit";
import { live } from "lit/directives/live.js";
import type { Change, State } from "../model/state.ts";
import { button, icon, select } from "./controls.ts";
import type { Figure, Host } from "./host.ts";

/** Anything that can be stepped through, from position 0 to `length`. */
export interface Track<S extends State> {
  /** What `playing` holds in the state while it plays. */
  name: string;
  length: number;
  position: number;
  seek(position: number): Change<S>;
  /** How long this position stays on show at normal speed, in milliseconds. */
  pace?: number;
  /** A position at which playing stops, so that the reader does not miss it. */
  stopsAt?: number | undefined;
  /** Whether its positions are the moves of a game, rather than the steps of a search. */
  ofMoves?: boolean;
}

/** What the keyboard can do to a track. */
interface Remote {
  /** Moves by so many steps, and says whether it could. */
  step(by: number): boolean;
  toggle(): void;
}

const STEP_MS = 280;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

/** Milliseconds between steps. */
export const intervalOf = ({ speed }: State, pace = STEP_MS) => pace / speed;

/** One timer, which runs for as long as each render asks for it. */
class Clock implements ReactiveController {
  readonly remotes = new Map<string, Remote>();
  wanted: { delay: number; tick(): void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly host: Host) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.wanted = undefined;
    this.remotes.clear();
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

/** The remote of the last track that is shown within a part of the figure. */
export function remoteIn(host: Host, part: ParentNode): Remote | undefined {
  const bar = [...part.querySelectorAll<HTMLElement>("[data-track]")].at(-1);
  return clockOf(host).remotes.get(bar?.dataset.track ?? "");
}

/** Moves a track on by itself for as long as the state says that it is playing. It returns whether it is. */
export function autoplay<S extends State>(
  figure: Figure<S>,
  { name, length, position, seek, pace, stopsAt }: Track<S>,
) {
  if (figure.state.playing !== name || position >= length) return false;
  // A tick is no action of the reader's, so any notice stays.
  const next = ({ notice, doing, playing }: S) =>
    playing === name
      ? {
          ...seek(position + 1),
          playing: position + 1 < length && position + 1 !== stopsAt ? name : null,
          notice,
          doing,
        }
      : {};
  clockOf(figure).wanted = { delay: intervalOf(figure.state, pace), tick: () => figure.act(next) };
  return true;
}

/** The bar. Without a track, or with an empty one, it holds only the sentence and the extras. */
export function transport<S extends State>(
  figure: Figure<S>,
  sentence: unknown,
  track?: Track<S> | undefined,
  extras: unknown = nothing,
) {
  const { buttons, slider, counter } = (track?.length && controlsOf(figure, track)) || {};
  return html`<div class="card transport" role="group" aria-label=${figure.t.common.playback.label} data-track=${track?.name ?? nothing}>
    ${buttons}
    <div class="caption">${sentence} ${slider}</div>
    <div class="row extras">${counter} ${extras}</div>
  </div>`;
}

function controlsOf<S extends State>(figure: Figure<S>, track: Track<S>) {
  const { name, length, position, seek, ofMoves } = track;
  const { state, format } = figure;
  const t = figure.t.common.playback;
  const isPlaying = autoplay(figure, track);
  const go = (to: number, play = false) =>
    figure.act({ ...seek(to), playing: play && to < length ? name : null });
  const remote: Remote = {
    step(by) {
      const isWithin = position + by >= 0 && position + by <= length;
      if (isWithin) go(position + by);
      return isWithin;
    },
    toggle: () => go(position < length ? position : 0, !isPlaying),
  };
  clockOf(figure).remotes.set(name, remote);
  const action = isPlaying ? "pause" : "play";
  const progress = t[ofMoves ? "moves" : "steps"](format.count(position), format.count(length));
  const speeds = SPEEDS.map((speed) => [speed, `${format.count(speed)}×`] as const);
  return {
    buttons: html`<div class="row playback">
      ${button(icon("back"), () => remote.step(-1), { kind: "icon", label: t.back, enabled: position > 0 })}
      ${button([icon(action), t[action]], remote.toggle, { kind: "primary" })}
      ${button(icon("forward"), () => remote.step(1), { kind: "icon", label: t.forward, enabled: position < length })}
    </div>`,
    slider: html`<input type="range" aria-label=${t.position} aria-valuetext=${progress} max=${length} .value=${live(String(position))}
      @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)} />`,
    counter: html`<span class="note counter" aria-hidden="true">${progress}</span>
      ${select(t.speed, speeds, state.speed, (speed) => figure.act({ speed }))}`,
  };
}
