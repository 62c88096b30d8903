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
  const staged = figure.isSlide ? onStage(figure.state, all) : undefined;
  const panels = figure.isSlide
    ? staged && laidOpen(figure, staged, all[staged] as Panel)
    : figure.state.layout === "desk"
      ? Object.entries(PURPOSES).map(group)
      : Object.entries(all).map(([name, panel]) => show(figure, name, panel));
  return html`${noticeAt(figure, "figure", (notice) => view.remedies?.(figure, notice))}
    ${Object.values(figure.state.refused).map(({ problem }) => problemView(figure, problem))}
    ${problemView(figure, figure.answers.problem)} ${staged && !sharesStage(figure.state, staged) ? nothing : main} ${panels}`;
}

/** A slide has room for one panel: the last that is open, settings aside. */
function onStage(state: State, all: Record<string, Panel>): string | undefined {
  const isSetting = (name: string) => [...PURPOSES.setUp, ...PURPOSES.share].includes(name);
  return state.panels.length > 0
    ? state.panels.findLast((name) => name in all)
    : state.open.findLast((name) => name in all && !isSetting(name));
}

/** The main panels stay beside it if they are named, unless it is the search, which needs the whole slide. */
const sharesStage = ({ panels }: State, staged: string) => panels.length > 0 && staged !== "search";

/** A panel that the core refuses to fill must not take the rest of the figure with it. */
function contentOf(figure: Figure, panel: Panel): unknown {
  try {
    return figure.answers.guard(() => panel.render());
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
