import { html, nothing } from "lit";
import { threatLimits } from "#core";
import { among, toggled, wordsOf } from "../ui/attributes.ts";
import { checkbox, disclosure, field, select } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { type Problem, problemView, toProblem } from "../ui/problem.ts";
import type { Question } from "./search.ts";

/** The savings that never change a verdict. */
export const SWITCHES = ["selection", "bound", "zones", "table"] as const;
const MOVES = ["all", "path"] as const;
const NODES = [1e4, 1e5, 1e6, 5e6, 5e7, Infinity];
const SECONDS = [1, 10, 60, Infinity];
const PRESETS = [1, 2, 3].map((order) => [`${"∞,".repeat(order + 1)}0`, `λ${order}`] as const);
/** Offered when the reader first chooses to type the limits. */
const SAMPLE = "1,2,1";

/** The element's properties that say how to search. */
export interface SearchProperties {
  limits: string | null;
  moves: (typeof MOVES)[number];
  without: string | null;
}

/** Throws if `moves` or `without` has a word that it does not take. Bad limits are shown by their field. */
export function validate({ moves, without }: SearchProperties): void {
  among("moves", MOVES, moves);
  for (const word of wordsOf(without)) among("without", SWITCHES, word);
}

/** The limits, the budget and the options. */
export class Settings {
  readonly #host: Host & SearchProperties;
  readonly #hasPath: boolean;
  #maxNodes = 5e6;
  #maxSeconds = 10;
  #check = false;

  constructor(host: Host & SearchProperties, { hasPath }: { hasPath: boolean }) {
    this.#host = host;
    this.#hasPath = hasPath;
  }

  /** Hands over the search that the controls describe, unless its limits are bad. */
  submit(ask: (question: Question) => void): void {
    const { t, moves, without } = this.#host;
    const { canonical, problem } = this.#readLimits();
    if (problem) {
      this.#host.announce(t.common.problem(problem));
      return;
    }
    ask({
      ...Object.fromEntries(wordsOf(without).map((name) => [name, false])),
      limits: canonical || undefined,
      moves,
      maxNodes: this.#maxNodes,
      maxSeconds: this.#maxSeconds,
      check: this.#check,
    });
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
    const choices = (values: number[], name: (value: number) => string) =>
      values.map((value) => [value, Number.isFinite(value) ? name(value) : t.unlimited] as const);
    const switches = SWITCHES.map((name) =>
      checkbox(t.switches[name], !wordsOf(host.without).includes(name), (on) => {
        host.without = toggled(host.without, name, !on) || null;
      }),
    );
    const path = checkbox(t.path, host.moves === "path", (on) => {
      host.moves = on ? "path" : "all";
    });
    return disclosure(
      t.title,
      html`<div class="spread">
        <div>${switches} ${this.#hasPath ? path : nothing}</div>
        <div class="fields">
          ${field(t.maxNodes, choices(NODES, host.format.count), this.#maxNodes, (nodes) => {
            this.#maxNodes = nodes;
          })}
          ${field(t.maxSeconds, choices(SECONDS, t.seconds), this.#maxSeconds, (seconds) => {
            this.#maxSeconds = seconds;
          })}
          ${checkbox(t.check, this.#check, (on) => {
            this.#check = on;
          })}
          <p class="note">${t.help}</p>
        </div>
      </div>`,
    );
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
