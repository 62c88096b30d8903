import { html, nothing } from "lit";
import { threatLimits } from "#core";
import { among, checkCount, toggled, wordsOf } from "../ui/attributes.ts";
import { checkbox, field, select } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { type Problem, problemView, toProblem } from "../ui/problem.ts";
import type { Question } from "./search.ts";

/** The savings that never change a verdict. */
export const SWITCHES = ["selection", "bound", "zones", "table"] as const;
export const MOVES = ["all", "path"] as const;
const NODES = [1e4, 1e5, 1e6, 5e6, 5e7, Infinity];
const SECONDS = [1, 10, 60, Infinity];
const PRESETS = [1, 2, 3].map((order) => [`${"∞,".repeat(order + 1)}0`, `λ${order}`] as const);
/** Offered when the reader first chooses to type the limits. */
const SAMPLE = "1,2,1";

/** The element's properties that say how to search. */
export interface SearchProperties {
  limits: string | null;
  /** Only in a game that has a path set. */
  moves?: (typeof MOVES)[number];
  without: string | null;
  maxNodes: number;
  maxSeconds: number;
  check: boolean;
  step: number | null;
  seed: number | null;
}

/** Throws if an attribute has a value that it does not take. Bad limits are shown by their field. */
export function validate(element: Element & SearchProperties): void {
  const { without, maxSeconds } = element;
  for (const name of ["step", "seed"] as const) checkCount(element, name, element[name]);
  // The core judges the node budget, but has no clock.
  if (!(maxSeconds > 0)) among("max-seconds", SECONDS.map(String), String(maxSeconds));
  for (const word of wordsOf(without)) among("without", SWITCHES, word);
}

/** The limits, the budget and the options. */
export class Settings {
  readonly #host: Host & SearchProperties;
  readonly #hasPath: boolean;

  constructor(host: Host & SearchProperties, { hasPath }: { hasPath: boolean }) {
    this.#host = host;
    this.#hasPath = hasPath;
  }

  /** The search that the controls describe, unless its limits are bad. */
  get question(): Question | undefined {
    const { moves, without, maxNodes, maxSeconds, check } = this.#host;
    const { canonical, problem } = this.#readLimits();
    if (problem) return undefined;
    const switches = Object.fromEntries(wordsOf(without).map((name) => [name, false]));
    return { ...switches, limits: canonical || undefined, moves, maxNodes, maxSeconds, check };
  }

  /** Hands over the search that the controls describe, unless its limits are bad. */
  submit(ask: (question: Question) => void): void {
    const { question } = this;
    const { problem } = this.#readLimits();
    if (question) ask(question);
    else if (problem) this.#host.announce(this.#host.t.common.problem(problem));
  }

  renderLimits() {
    const host = this.#host;
    const t = host.t.threats.settings;
    const { canonical, problem } = this.#readLimits();
    const preset = PRESETS.find(([limits]) => threatLimits(limits) === canonical)?.[0];
    const kind = preset ?? (canonical === "" ? "" : SAMPLE);
    const set = (limits: string) => {
      host.limits = limits.trim() || null;
    };
    return html`<div class="row limits">
        <label for="limits">${t.limits}</label>
        <input
          id="limits"
          type="text"
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          placeholder=${t.none}
          aria-invalid=${problem ? "true" : nothing}
          .value=${host.limits ?? ""}
          @change=${(event: Event) => set((event.target as HTMLInputElement).value)}
        />
        ${select(t.preset, [["", t.widening], ...PRESETS, [SAMPLE, t.typed]], kind, set)}
      </div>
      ${problemView(host.t, problem)}`;
  }

  render() {
    const host = this.#host;
    const t = host.t.threats.settings;
    const choices = (values: number[], current: number, name: (value: number) => string) =>
      [...new Set([...values, current])].map(
        (value) => [value, Number.isFinite(value) ? name(value) : t.unlimited] as const,
      );
    const switches = SWITCHES.map((name) =>
      checkbox(t.switches[name], !wordsOf(host.without).includes(name), (on) => {
        host.without = toggled(host.without, name, !on) || null;
      }),
    );
    const path = checkbox(t.path, host.moves === "path", (on) => {
      host.moves = on ? "path" : "all";
    });
    return html`<div class="spread">
      <div>${switches} ${this.#hasPath ? path : nothing}</div>
      <div class="fields">
        ${field(t.maxNodes, choices(NODES, host.maxNodes, host.format.count), host.maxNodes, (nodes) => {
          host.maxNodes = nodes;
        })}
        ${field(t.maxSeconds, choices(SECONDS, host.maxSeconds, t.seconds), host.maxSeconds, (seconds) => {
          host.maxSeconds = seconds;
        })}
        ${checkbox(t.check, host.check, (on) => {
          host.check = on;
        })}
        <p class="note">${t.help}</p>
      </div>
    </div>`;
  }

  #readLimits(): { canonical?: string; problem?: Problem } {
    const limits = String(this.#host.limits ?? "").trim();
    try {
      return { canonical: limits ? threatLimits(limits) : "" };
    } catch (error) {
      return { problem: toProblem(error) };
    }
  }
}
