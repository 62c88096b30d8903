import { html, nothing } from "lit";
import { toggled } from "../../model/fields.ts";
import { checkbox, field, numbers } from "../../ui/controls.ts";
import { SECONDS } from "../model/index.ts";
import { SWITCHES } from "../model/searches.ts";
import type { Skin, Threats } from "../skin.ts";

const NODES = [1e4, 1e5, 1e6, 5e6, 5e7, Infinity];

/** The savings and the budget. */
export function options(figure: Threats, { model }: Skin) {
  const { state, format } = figure;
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
  return html`<div class="spread">
    <div>${switches} ${gradual} ${model.offersNarrowSearch ? path : nothing}</div>
    <div class="fields">
      ${budget("maxNodes", NODES, format.count)} ${budget("maxSeconds", SECONDS, t.seconds)}
      ${checkbox(t.check, state.check, (check) => figure.act({ check }))}
      <p class="note">${t.help}</p>
    </div>
  </div>`;
}
