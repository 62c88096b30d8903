import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { select } from "../ui/controls.ts";
import { problemView } from "../ui/problem.ts";
import type { ThreatGame } from "./model/game.ts";
import { readLimits, search } from "./model/searches.ts";
import type { Threats } from "./skin.ts";

const PRESETS = [1, 2, 3].map((order) => [`${"∞,".repeat(order + 1)}0`, `λ${order}`] as const);
/** Offered when the reader first chooses to type the limits. */
const SAMPLE = "1,2,1";

/** The limit vector. Each key counts at once, but half-typed limits are no error until the reader does something else. */
export function limitsField(figure: Threats, game: ThreatGame) {
  const { state } = figure;
  const t = figure.t.threats.settings;
  const { limits, problem } = readLimits(state.limits);
  const shown = state.doing === "typing" ? undefined : problem;
  const preset =
    PRESETS.find(([text]) => readLimits(text).limits === limits)?.[0] ?? (limits || problem ? SAMPLE : "");
  return html`<div class="row limits">
      <label for="limits">${t.limits}</label>
      <input
        id="limits"
        type="text"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        enterkeyhint="search"
        placeholder=${t.none}
        aria-invalid=${shown ? "true" : nothing}
        .value=${live(state.limits ?? "")}
        @input=${({ target }: Event) => figure.act({ limits: (target as HTMLInputElement).value || null, doing: "typing" })}
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && figure.act((now) => search(game, now))}
      />
      ${select(t.preset, [["", t.widening], ...PRESETS, [SAMPLE, t.typed]], preset, (text) => figure.act({ limits: text || null }))}
    </div>
    ${problemView(figure, shown)}`;
}
