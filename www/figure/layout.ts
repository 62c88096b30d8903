// What every figure is made of: its errors, its main panels, and the others, as `panels` and `open` say.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { packError } from "../engine/errors.ts";
import { toggled } from "../model/fields.ts";
import { isOpen, type State, shows } from "../model/state.ts";
import { sharePanel } from "../share/panel.ts";
import type { Figure, Panel } from "../ui/host.ts";
import { noticeAt, problemView } from "../ui/problem.ts";
import type { View } from "./view.ts";

const PURPOSES = {
  setUp: ["game", "editor", "options"],
  understand: ["reason", "search", "admissibility", "profile"],
  practise: ["exercise", "check", "compare", "lab"],
  share: ["share"],
};

export function layout(figure: Figure, view: View<State>) {
  const main = view.main(figure);
  const all: Record<string, Panel> = { ...view.panels(figure), share: sharePanel(figure) };
  const show = figure.state.panels.length > 0 ? laidOpen : disclosure;
  const group = ([purpose, names]: [string, string[]]) => {
    const members = names.flatMap((name) =>
      all[name] && shows(figure.state, name) ? [show(figure, name, all[name])] : [],
    );
    return members.length > 0
      ? html`<p class="purpose">${figure.t.common.purposes[purpose as keyof typeof PURPOSES]}</p>${members}`
      : nothing;
  };
  const panels =
    figure.state.layout === "desk"
      ? Object.entries(PURPOSES).map(group)
      : Object.entries(all).map(([name, panel]) => show(figure, name, panel));
  return html`${noticeAt(figure, "figure", (notice) => view.remedies?.(figure, notice))}
    ${Object.values(figure.state.refused).map(({ problem }) => problemView(figure, problem))}
    ${problemView(figure, figure.answers.problem)} ${main} ${panels}`;
}

/** A panel that the core refuses to fill must not take the rest of the figure with it. */
function contentOf(figure: Figure, panel: Panel): unknown {
  try {
    return panel.render();
  } catch (error) {
    return problemView(figure, packError(error));
  }
}

function laidOpen(figure: Figure, name: string, panel: Panel) {
  if (!isOpen(figure.state, name)) return nothing;
  return html`<div class="panel" role="group" aria-label=${panel.title} data-panel=${name}>
    ${figure.state.panels.length > 1 ? html`<p class="title" aria-hidden="true">${panel.title}</p>` : nothing}
    ${contentOf(figure, panel)}
  </div>`;
}

function disclosure(figure: Figure, name: string, panel: Panel) {
  const shown = isOpen(figure.state, name);
  const show = (wanted: boolean) => {
    if (wanted !== isOpen(figure.state, name))
      figure.act(({ open }) => ({ open: toggled(open, name, wanted) }));
  };
  // The toggle event comes late, and a render before it would undo the click.
  const click = (event: Event) => {
    event.preventDefault();
    show(!shown);
  };
  const toggle = ({ target }: Event) => show((target as HTMLDetailsElement).open);
  return html`<details data-panel=${name} ?open=${live(shown)} @toggle=${toggle}>
    <summary @click=${click}>${panel.title}</summary>
    ${shown ? contentOf(figure, panel) : nothing}
  </details>`;
}
