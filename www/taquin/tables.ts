import { html, nothing, type ReactiveController } from "lit";
import { taquinBuildTables } from "#core";
import type { Host } from "../ui/element.ts";
import type { Session } from "./session.ts";

const SLICE_MS = 12;

/** Builds the pattern tables that a game's h is waiting for, in slices, so that the page stays alive. */
export class Tables implements ReactiveController {
  readonly #host: Host;
  readonly #session: Session;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #progress = 0;

  constructor(host: Host, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#session.game.view.provisional && this.#host.presence.seen) {
      this.#timer ??= setTimeout(() => this.#build());
    }
  }

  render() {
    if (!this.#session.game.view.provisional) return nothing;
    const { t, format } = this.#host;
    return html`<p class="note">${t.lab.building(format.percent(this.#progress))}</p>`;
  }

  #build(): void {
    this.#timer = undefined;
    const { game } = this.#session;
    const end = performance.now() + SLICE_MS;
    while (game.view.provisional && performance.now() < end) {
      this.#progress = taquinBuildTables(game.view.goal);
      if (this.#progress === 1) game.seek(game.g);
    }
    this.#host.requestUpdate();
  }
}
