import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { linkTarget, refusalOf } from "../share/page.ts";
import { Share } from "../share/panel.ts";
import { among, toggled, wordsOf } from "./attributes.ts";
import type { Host } from "./element.ts";
import { type Problem, toProblem } from "./problem.ts";

/** A part of an element that is one click away, unless `panels` names it. */
export interface Panel {
  readonly title: string;
  /** Called only while the panel is open. */
  render(): unknown;
  /** Called when the user closes it, so that it can stop its work. */
  close?(): void;
}

/** Reads an element's `panels` and `open` attributes, and keeps `open` up to date. It adds `share` to any game's. */
export class Panels {
  readonly #host: Host;
  readonly #share: Share;

  constructor(host: Host) {
    this.#host = host;
    this.#share = new Share(host);
    host.addController(linkTarget(host));
  }

  /** The first word of either attribute that names no panel, or else a refused link, as an error. */
  check(names: readonly string[]): Problem | undefined {
    try {
      for (const attribute of ["panels", "open"] as const) {
        for (const word of wordsOf(this.#host[attribute])) among(attribute, [...names, "share"], word);
      }
    } catch (error) {
      return toProblem(error);
    }
    return refusalOf(this.#host);
  }

  /** Whether any of these main panels is shown. */
  shows(...names: string[]): boolean {
    const named = wordsOf(this.#host.panels);
    return named.length === 0 || names.some((name) => named.includes(name));
  }

  /** The other panels, by name: disclosures by default, or just those that `panels` names, laid open. */
  render(panels: Record<string, Panel>) {
    const named = wordsOf(this.#host.panels);
    return Object.entries({ ...panels, share: this.#share }).map(([name, panel]) => {
      if (named.length === 0) return this.#disclosure(name, panel);
      if (!named.includes(name)) return nothing;
      return html`<div class="panel" role="group" aria-label=${panel.title} data-panel=${name}>
        ${named.length > 1 ? html`<p class="title" aria-hidden="true">${panel.title}</p>` : nothing}
        ${panel.render()}
      </div>`;
    });
  }

  #disclosure(name: string, panel: Panel) {
    const isOpen = () => wordsOf(this.#host.open).includes(name);
    const toggle = ({ target }: Event) => {
      const { open } = target as HTMLDetailsElement;
      if (open !== isOpen()) this.#host.open = toggled(this.#host.open, name, open) || null;
      if (!open) panel.close?.();
    };
    // The toggle event comes late, and a render before it would undo the click.
    const click = (event: Event) => {
      event.preventDefault();
      this.#host.open = toggled(this.#host.open, name, !isOpen()) || null;
    };
    return html`<details data-panel=${name} ?open=${live(isOpen())} @toggle=${toggle}>
      <summary @click=${click}>${panel.title}</summary>
      ${isOpen() ? panel.render() : nothing}
    </details>`;
  }
}
