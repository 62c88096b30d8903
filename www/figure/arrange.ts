// Places the parts of a panel. The workbench, a slide and a figure in course notes all use this one arrangement.
import { html, nothing } from "lit";
import { packError } from "../engine/errors.ts";
import type { Figure } from "../ui/host.ts";
import { historyKeys } from "../ui/keys.ts";
import { problemView } from "../ui/problem.ts";
import type { Card, Screen } from "../ui/screen.ts";
import { tabs } from "../ui/tabs.ts";

/**
 * `columns` is how many columns of cards there is room for, if the panel must not grow. The cards that do not fit
 * are then a tab away. Without it they go under each other.
 */
export function arrange(figure: Figure, name: string, render: () => Screen, columns = 3) {
  let screen: Screen;
  try {
    screen = figure.answers.guard(render);
  } catch (error) {
    // A panel that the core refuses to fill must not take the rest of the figure with it.
    screen = { result: problemView(figure, packError(error)) };
  }
  const { resultTab, details = [], tabbed, transport, wide, undo, onDrag } = screen;
  const room = wide && columns === 2 ? 1 : columns;
  const [picture, settings] = [screen.picture, figure.isSlide ? undefined : screen.settings];
  const resultCard = columns === 1 && resultTab && { title: resultTab.title, content: screen.result };
  const result = resultCard ? undefined : screen.result;
  const stacked = [
    ...(room < 2 && picture ? [picture] : []),
    ...(resultCard ? [resultCard] : []),
    ...details,
    ...(room < 3 && settings ? [settings] : []),
  ];

  const choice = figure.keep(`${name} tab`, () => ({ title: "", version: resultTab?.version }));
  if (resultTab && resultTab.version !== choice.version) Object.assign(choice, resultTab);
  const chosen = stacked.find(({ title }) => title === choice.title) ?? stacked[0];
  const choose = (title: string) => {
    choice.title = title;
    figure.requestUpdate();
  };
  // Nobody can choose a tab on paper.
  const hasTabs = chosen && stacked.length > 1 && (room < 3 || (tabbed && !figure.presence.printing));
  const titles = stacked.map(({ title }) => [title, title] as const);
  const strip = hasTabs ? tabs(figure.t.common.parts, titles, chosen.title, choose) : undefined;
  const shown = hasTabs ? [chosen] : stacked;

  const large = room < 2 ? shown[0] : picture;
  const small = room < 2 ? [] : shown;
  return html`<div class="screen" ?data-wide=${wide} @keydown=${historyKeys({ undo })} @dragover=${onDrag} @drop=${onDrag}>
    ${room === 3 && settings ? card("settings", settings) : nothing}
    ${large ? card(large === picture ? "picture" : "picture detail", large, room < 2 ? strip : nothing) : nothing}
    ${transport}
    ${
      result || small.length > 0
        ? html`<div class="column">
          ${result ? html`<div class="card result">${result}</div>` : nothing}
          ${small.map((each) => card("detail", each, strip ?? html`<p class="title">${each.title}</p>`))}
        </div>`
        : nothing
    }
  </div>`;
}

function card(kind: string, { content }: Card, heading: unknown = nothing) {
  return html`<div class="card ${kind}">${heading}${content}</div>`;
}
