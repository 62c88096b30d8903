import { html, nothing } from "lit";
import { gridShuffle, randomSeed } from "#core";
import { editorView } from "../figure/editor.ts";
import { exampleList } from "../figure/examples.ts";
import { historyButtons } from "../figure/history.ts";
import type { View } from "../figure/view.ts";
import { editorOf } from "../model/editor.ts";
import { FIRST_LAB } from "../model/lab.ts";
import { isWorkbench } from "../model/modes.ts";
import { shows } from "../model/state.ts";
import { findingsOn, searchLab } from "../paths/lab.ts";
import { usesH } from "../paths/model/state.ts";
import { weightField } from "../paths/settings.ts";
import { pathStyles } from "../paths/styles.ts";
import { stepsAlone } from "../paths/view.ts";
import { button, field, scroll } from "../ui/controls.ts";
import type { Card, Screen } from "../ui/screen.ts";
import { transport } from "../ui/transport.ts";
import { brushOf, drawnMap, type Grid, stillMap } from "./board.ts";
import { patched, showExample } from "./model/examples.ts";
import { model } from "./model/index.ts";
import { endsOf, sizeOf } from "./model/map.ts";
import {
  type Brush,
  type GridState,
  isScenarios,
  notation,
  scenarioOf,
  setMap,
  showScenario,
} from "./model/state.ts";
import { comparison } from "./panels/comparison.ts";
import { exercise } from "./panels/exercise.ts";
import { heuristics } from "./panels/heuristics.ts";
import {
  algorithmField,
  cornersField,
  heuristicField,
  legendOf,
  neighboursField,
  resultOf,
} from "./parts.ts";
import { search, searchOf, traceForm } from "./search.ts";
import { styles } from "./styles.ts";

const SIZES = ["8x5", "15x9", "26x17", "40x26", "64x64", "128x128"];

/**
 * A map to paint, with a search that is redone at every change. It fires no event.
 *
 * @main board - The map, the search on it and its result.
 * @main controls - The brushes, the algorithm, the heuristic, the neighbours and the history.
 * @extra steps - The picture and the bar of the `search` panel alone, in place of the other main panels.
 * @panel options - The weight, the corners and the size.
 * @panel editor - A map to type, paste or open, or a .scen file of scenarios for the current map.
 * @panel search - The search, step by step.
 * @panel compare - Two searches side by side.
 * @panel exercise - A seeded map on which to draw a cheapest path. `answer` holds its cells, as in `0,3 1,4`.
 * @panel trace - A search traced by hand, and marked. The `search` panel has the same form.
 * @panel heuristics - A* with each heuristic, for four and for eight neighbours.
 * @panel lab - The reader's own search, to watch and compare on this map.
 * @panel share - [Links, embed code and images](embedding.md#links-and-embed-code).
 */
export const grid: View<GridState> = {
  model,
  styles: [pathStyles, styles],
  main,
  examples: (figure) => exampleList(figure, figure.t.grid.examples, showExample),
  panels: (figure) => ({
    options: { title: figure.t.common.tools.options, render: () => options(figure) },
    editor: { title: figure.t.grid.editor.title, render: () => editor(figure) },
    lab: {
      title: figure.t.own.title,
      render: () => searchLab(figure, FIRST_LAB, findingsOn(figure, searchOf(figure))),
    },
    search: { title: figure.t.search.title, render: () => search(figure) },
    compare: { title: figure.t.grid.compare, render: () => comparison(figure) },
    exercise: { title: figure.t.grid.exercise.title, render: () => exercise(figure) },
    trace: { title: figure.t.homework.trace.title, render: () => traceForm(figure), unlisted: true },
    heuristics: { title: figure.t.grid.lab.title, render: () => heuristics(figure) },
  }),
  found: () => ({}),
};

function main(figure: Grid): Screen | undefined {
  const { t, state } = figure;
  if (state.panels.includes("steps")) return stepsAlone(search(figure));
  if (!shows(state, "board", "controls")) return undefined;
  const { picture, sentence, text, search: route } = resultOf(figure, state);
  figure.tell("status", text);
  const map = () =>
    html`<div class="fit">${drawnMap(figure, "map", picture, brushOf(figure))}</div>${legendOf(figure, picture)}`;
  return {
    picture: shows(state, "board") ? { title: t.grid.map, content: map() } : undefined,
    result: shows(state, "controls") ? [scenarios(figure, route?.cost), controls(figure)] : undefined,
    details: isWorkbench(state) ? [guide(figure)] : [],
    transport: transport(figure, sentence),
  };
}

function controls(figure: Grid) {
  const { t, state } = figure;
  const brush = ([name, label]: [string, string]) =>
    html`<button type="button" aria-pressed=${name === state.brush} @click=${() => figure.act({ brush: name as Brush })}><span data-key=${name}></span>${label}</button>`;
  const shuffle = () => figure.act(() => setMap(gridShuffle(sizeOf(state.start).join("x"), randomSeed())));
  const clear = () => figure.act(setMap(patched(sizeOf(state.start)), state.ends));
  return html`<div class="row main" role="group" aria-label=${t.grid.brush}>${Object.entries(t.grid.brushes).map(brush)}</div>
    <div class="fields">${algorithmField(figure)} ${usesH(state.algorithm) ? heuristicField(figure) : nothing} ${neighboursField(figure)}</div>
    <div class="row minor">
      ${historyButtons(figure)}
      ${button(t.grid.clear, clear, { kind: "quiet" })} ${button(t.grid.shuffle, shuffle, { kind: "quiet" })}
    </div>`;
}

/** The scenarios of a .scen file, and the published cost of the one on show beside the `cost` found here. */
function scenarios(figure: Grid, cost: number | null | undefined) {
  const { state, format } = figure;
  if (state.scenarios.length === 0) return nothing;
  const [t, index] = [figure.t.grid.scenarios, scenarioOf(state)];
  const choices = state.scenarios.map(
    ({ start, goal }, i) => [i, `${i + 1}. (${start}) → (${goal})`] as const,
  );
  const choose = (i: number) => state.scenarios[i] && figure.act(showScenario(state, state.scenarios[i]));
  const shown = state.scenarios[index];
  const found = typeof cost === "number" ? format.count(cost) : cost === null ? "–" : "…";
  return html`<div class="fields">${field(t.name, [[-1, "–"], ...choices], index, choose)}</div>
    ${shown && html`<p class="note published">${t.published(shown.map, format.count(shown.optimum), found)}</p>`}`;
}

function guide({ t, state }: Grid): Card {
  const { title, paragraphs } = t.grid.guide;
  const text = html`<div class="stack">${[...paragraphs, t.grid.costs(state)].map((each) => html`<p>${each}</p>`)}<p class="note keys">${t.grid.keys}</p></div>`;
  return { title, content: scroll(title, text) };
}

function options(figure: Grid): Screen {
  const size = sizeOf(figure.state.start).join("x");
  const sizes = [...new Set([...SIZES, size])].map((each) => [each, each] as const);
  const resize = (to: string) => figure.act(setMap(patched(to.split("x").map(Number) as [number, number])));
  return {
    result: html`<div class="fields">
      ${weightField(figure)} ${neighboursField(figure)} ${cornersField(figure)} ${field(figure.t.grid.size, sizes, size, resize)}
    </div>`,
  };
}

function editor(figure: Grid): Screen {
  const { state } = figure;
  const t = figure.t.grid.editor;
  const draft = editorOf(notation, state, state.start);
  const map = isScenarios(draft.sketch) ? state.start : draft.sketch;
  const board = stillMap(figure, "sketch", { map, ends: map === state.start ? state.ends : endsOf(map) });
  return editorView(figure, draft, { label: t.text, load: t.load, board, hint: t.hint, buttons: nothing });
}
