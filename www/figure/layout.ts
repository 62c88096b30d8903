// Chooses which panels a figure shows: those of the workbench, of a slide, or of a figure in course notes.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { toggled } from "../model/fields.ts";
import { isWorkbench, TOOLS } from "../model/modes.ts";
import { isOpen, type State } from "../model/state.ts";
import { sharePanel } from "../share/panel.ts";
import type { Figure, Panel } from "../ui/host.ts";
import { noticeAt, problemView } from "../ui/problem.ts";
import { arrange } from "./arrange.ts";
import type { View } from "./view.ts";
import { workbench } from "./workbench.ts";

export function layout(figure: Figure, view: View<State>) {
  const { state } = figure;
  const panels: Record<string, Panel> = { ...view.panels(figure), share: sharePanel(figure) };
  const messages = html`${noticeAt(figure, "figure", (notice) => view.remedies?.(figure, notice))}
    ${Object.values(state.refused).map(({ problem }) => problemView(figure, problem))}
    ${problemView(figure, figure.answers.problem)} ${view.note?.(figure)}`;
  if (isWorkbench(state) && !figure.isSlide) return workbench(figure, view, panels, messages);

  const onSlide = figure.isSlide ? slidePanel(state, panels) : undefined;
  // The main panels stay beside a slide's panel only if they are named. The search needs the whole slide.
  const hasMain = !onSlide || (state.panels.length > 0 && onSlide !== "search");
  const main = hasMain ? view.main(figure) : undefined;
  const show = state.panels.length > 0 || figure.isSlide ? namedPanel : disclosure;
  const others = Object.entries(panels).filter(([name]) => !figure.isSlide || name === onSlide);
  return html`${messages}
    ${main ? html`<div class="panel figure">${arrange(figure, "main", () => main)}</div>` : nothing}
    ${others.map(([name, panel]) => show(figure, name, panel))}`;
}

/** A slide has room for one panel: the last that is named, or else the last that is open and is not a tool's. */
function slidePanel({ panels: named, open }: State, panels: Record<string, Panel>): string | undefined {
  const candidates =
    named.length > 0 ? named : open.filter((name) => !Object.values(TOOLS).flat().includes(name));
  return candidates.findLast((name) => name in panels);
}

function namedPanel(figure: Figure, name: string, { title, render }: Panel) {
  if (!isOpen(figure.state, name)) return nothing;
  return html`<div class="panel" role="group" aria-label=${title} data-panel=${name}>
    ${figure.state.panels.length > 1 && !figure.isSlide ? html`<p class="title" aria-hidden="true">${title}</p>` : nothing}
    ${arrange(figure, name, render)}
  </div>`;
}

function disclosure(figure: Figure, name: string, { title, render, unlisted }: Panel) {
  const shown = isOpen(figure.state, name);
  if (unlisted && !shown) return nothing;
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
  return html`<details class="panel" data-panel=${name} ?open=${live(shown)} @toggle=${toggle}>
    <summary @click=${click}>${title}</summary>
    ${shown ? arrange(figure, name, render) : nothing}
  </details>`;
}
