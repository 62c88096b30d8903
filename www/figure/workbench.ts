// The workbench: a whole game on one screen, with a tab for each mode and a button for each tool.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { toggled } from "../model/fields.ts";
import { MODES, type Mode, openTool, showTool, TOOLS, type Tool } from "../model/modes.ts";
import type { State } from "../model/state.ts";
import { button, icon } from "../ui/controls.ts";
import type { Figure, Panel } from "../ui/host.ts";
import { tabs } from "../ui/tabs.ts";
import { arrange } from "./arrange.ts";
import type { View } from "./view.ts";

/** Closes the open tool, and gives the focus back to its button. */
export function closeTool(figure: Figure): void {
  figure.renderRoot.querySelector<HTMLElement>(".tools > [aria-expanded=true]")?.focus();
  figure.act((state) => showTool(state, undefined));
}

export function workbench(
  figure: Figure,
  view: View<State>,
  panels: Record<string, Panel>,
  messages: unknown,
) {
  const { state, model } = figure;
  const t = figure.t.common;
  const [mode, tool] = [state.mode ?? "play", openTool(state)];
  // The editor has a board of its own, so it takes the whole screen. The other tools open over the mode.
  const siblings = tool === "editor" ? TOOLS.editor : model.modes[mode];
  const name = siblings.find((each) => state.open.includes(each));
  const { title, render } = panels[name ?? ""] ?? {
    title: t.modes.play,
    render: () => view.main(figure) ?? {},
  };

  const go = (mode: Mode, panel?: string) =>
    figure.act((now) => {
      const { open = [] } = showTool(now, undefined);
      return {
        ...view.entering?.(now, mode),
        mode,
        open: panel ? toggled(open, panel, true) : open,
        playing: null,
      };
    });
  const modeTabs = MODES.filter((each) => each === "play" || model.modes[each].length > 0);
  const panelTabs = siblings.map((each) => [each, panels[each]?.title ?? each] as const);
  const toolButton = (each: Tool) =>
    html`<button type="button" aria-expanded=${each === tool}
      @click=${() => figure.act((now) => showTool(now, each === tool ? undefined : each))}>${t.tools[each]}</button>`;
  const drawer = (tool: Tool) => html`<div class="card drawer" role="group" aria-label=${t.tools[tool]}>
    <div class="row heading"><strong>${t.tools[tool]}</strong> ${button(icon("close"), () => closeTool(figure), { kind: "icon", label: t.close })}</div>
    ${TOOLS[tool].map((each) => panels[each] && html`<div class="panel" data-panel=${each}>${arrange(figure, each, panels[each].render)}</div>`)}
  </div>`;

  return html`<div class="workbench">
    <div class="row toolbar">
      ${tabs(
        t.mode,
        modeTabs.map((each) => [each, t.modes[each]] as const),
        mode,
        go,
      )}
      <div class="row tools">
        ${view.examples(figure)} ${(Object.keys(TOOLS) as Tool[]).map(toolButton)}
        ${tool && tool !== "editor" ? drawer(tool) : nothing}
      </div>
    </div>
    ${name && siblings.length > 1 ? tabs(t.modes[mode], panelTabs, name, (each) => go(mode, each)) : nothing}
    ${messages}
    ${keyed(
      name,
      html`<div class="panel ${name ? "" : "figure"}" role="tabpanel" aria-label=${title} data-panel=${name ?? nothing}>
        ${arrange(figure, name ?? "main", render, figure.palette.columns)}
      </div>`,
    )}
  </div>`;
}
