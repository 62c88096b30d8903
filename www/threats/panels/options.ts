import { html, nothing } from "lit";
import { toggled } from "../../model/fields.ts";
import { isWorkbench } from "../../model/modes.ts";
import { checkbox, field, numbers } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { limitsField } from "../limits.ts";
import { SECONDS } from "../model/index.ts";
import { SWITCHES } from "../model/searches.ts";
import type { Skin, Threats } from "../skin.ts";

const NODES = [1e4, 1e5, 1e6, 5e6, 5e7, Infinity];

/** The savings and the budget. */
export function options(figure: Threats, skin: Skin): Screen {
  const [{ state, format }, { model }] = [figure, skin];
  const t = figure.t.threats.settings;
  const budget = (key: "maxNodes" | "maxSeconds", usual: number[], name: (value: number) => string) => {
    const choices = numbers(usual, state[key], (value) =>
      Number.isFinite(value) ? name(value) : t.unlimited,
    );
    return field(t[key], choices, state[key], (value) => figure.act({ [key]: value }));
  };
  const switches = SWITCHES.map((name) =>
    checkbox(t.switches[name], !state.without.includes(name), (on) =>
      figure.act(({ without }) => ({ without: toggled(without, name, !on) })),
    ),
  );
  const gradual = checkbox(t.gradual, state.widening === "gradual", (on) =>
    figure.act({ widening: on ? "gradual" : "orders" }),
  );
  const path = checkbox(t.path, state.moves === "path", (on) => figure.act({ moves: on ? "path" : "all" }));
  // A figure in course notes has the limits and the overlays beside its board.
  const isHome = isWorkbench(state);
  const result = html`${isHome ? [overlaySwitches(figure, skin), limitsField(figure, model)] : nothing}
    <p class="note">${t.help}</p>
    <div class="fields">
      ${budget("maxNodes", NODES, format.count)} ${budget("maxSeconds", SECONDS, t.seconds)}
      ${switches} ${gradual} ${model.offersNarrowSearch ? path : nothing}
      ${checkbox(t.check, state.check, (check) => figure.act({ check }))}
    </div>`;
  return { result };
}

/** The key to the marks on the board, which also switches them. */
export function overlaySwitches(figure: Threats, skin: Skin) {
  const { overlays, caveat } = skin.words(figure);
  const entries = Object.entries(overlays).map(([overlay, label]) =>
    checkbox(
      html`<span><span data-key=${overlay}></span>${label}</span>`,
      figure.state.overlays.includes(overlay),
      (on) => figure.act((state) => ({ overlays: toggled(state.overlays, overlay, on) })),
    ),
  );
  return html`<div class="legend note" role="group" aria-label=${figure.t.threats.overlays}>
    ${entries} ${caveat && html`<p>${caveat}</p>`}
  </div>`;
}
