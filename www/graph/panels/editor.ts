// The graph's editor. Its picture and its text are two views of the figure's graph, and each follows the other.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { packError } from "../../engine/errors.ts";
import { positionFile } from "../../figure/editor.ts";
import { historyButtons } from "../../figure/history.ts";
import { toggled } from "../../model/fields.ts";
import { button, checkbox, select } from "../../ui/controls.ts";
import { fileButton } from "../../ui/files.ts";
import { noticeAt, problemView } from "../../ui/problem.ts";
import type { Screen } from "../../ui/screen.ts";
import { DrawingTool, EDITOR } from "../drawing-tool.ts";
import { BLANK, edit, type } from "../model/edits.ts";
import { canonical, graphOf, load, nameAt } from "../model/graph.ts";
import { endFields, faultsOf, graphCard, verdictOnH } from "../parts.ts";
import { picture } from "../picture.ts";
import { beginTyping, type GraphFigure } from "../typing.ts";

export function editor(figure: GraphFigure): Screen {
  const { state } = figure;
  const t = figure.t.graph.editor;
  const tool = figure.keep("drawing tool", () => new DrawingTool(figure));
  const graph = graphOf(state.start);
  const hasGoal = graph.goals.length > 0;
  const problem = problemIn(state.draft.text);

  const marks = { tooHigh: [], ...(hasGoal && faultsOf(state.start)), current: tool.selected };
  const drawn = picture(figure, EDITOR, state.start, marks, {
    pick: (name) => tool.select(name),
    types: true,
    editor: tool,
  });
  const withoutDraft = { draft: { ...state.draft, text: null } };
  const chooseArrows = (directed: boolean) => {
    tool.directed = directed;
    figure.requestUpdate();
  };
  const tools = html`<div class="row minor">
    ${button(t.clear, () => figure.act((now) => ({ ...edit(now, () => {}), ...load(BLANK) }), "editor"), { kind: "quiet" })}
    ${button(t.addNode, () => tool.addNode(), { kind: "quiet" })}
    <span class="note">${checkbox(t.arrows, tool.makesArrows, chooseArrows)}</span>
    ${historyButtons(figure)}
  </div>`;

  const text = html`<p class="note">${t.forms}</p>
    <textarea class="source" rows="6" spellcheck="false" autocapitalize="off" aria-label=${t.text} aria-invalid=${problem ? "true" : nothing}
      .value=${live(problem ? state.draft.text : (state.typed ?? state.start))}
      @input=${({ target }: Event) => figure.act((now) => type(now, (target as HTMLTextAreaElement).value))}></textarea>
    ${state.notice?.place === "editor" ? noticeAt(figure, "editor") : state.draft.text?.trim() ? problemView(figure, problem) : nothing}
    <div class="row">
      ${fileButton(figure, figure.t.common.editor.open, positionFile(figure))}
      ${problem ? button(figure.t.common.editor.discard, () => figure.act(withoutDraft), { kind: "quiet" }) : nothing}
    </div>`;
  const { title, content } = graphCard(
    figure,
    drawn,
    html`<div class="row selection">${selection(figure, tool)}</div>`,
  );
  return {
    picture: { title, content: [tools, content] },
    result: html`<div class="fields ends">${endFields(figure)}</div>${hasGoal ? verdictOnH(figure, true) : nothing}`,
    details: [{ title: t.text, content: text }],
  };
}

function problemIn(text: string | null) {
  try {
    if (text !== null) canonical(text);
    return undefined;
  } catch (error) {
    return packError(error);
  }
}

/** What can be done to the node or the edge that is selected. With none, it says how to draw. */
function selection(figure: GraphFigure, tool: DrawingTool) {
  const t = figure.t.graph.editor;
  const graph = graphOf(figure.state.start);
  const { selected } = tool;
  const [node, edge] = [
    graph.nodes.findIndex(({ name }) => name === selected),
    graph.edges[typeof selected === "number" ? selected : -1],
  ];
  const remove = button(t.remove, () => tool.remove(), { kind: "quiet" });
  if (edge) {
    const index = selected as number;
    const change = (changes: object) => tool.apply(({ edges }) => Object.assign(edges[index] ?? {}, changes));
    const [from, to] = [nameAt(graph, edge.from), nameAt(graph, edge.to)];
    return html`<strong>${from} ${edge.directed ? "→" : "—"} ${to}</strong>
      ${button(t.cost, () => beginTyping(figure, EDITOR, { kind: "cost", edge: index }), { kind: "quiet" })}
      ${checkbox(t.oneWay, edge.directed, (directed) => change({ directed }))}
      ${edge.directed ? button(t.reverse, () => change({ from: to, to: from }), { kind: "quiet" }) : nothing} ${remove}`;
  }
  if (node < 0) return html`<p class="note">${t.hint}</p>`;
  const name = selected as string;
  const targets = graph.nodes.map((other) => [other.name, other.name] as const);
  return html`<strong>${name}</strong>
    ${(["name", "h"] as const).map((kind) => button(t[kind], () => beginTyping(figure, EDITOR, { kind, node: name }), { kind: "quiet" }))}
    ${checkbox(figure.t.graph.goal, graph.goals.includes(node), (on) => tool.apply((sketch) => Object.assign(sketch, { goals: toggled(sketch.goals, name, on) })))}
    ${select(t.edgeTo, [["", t.edgeTo], ...targets], "", (to) => to && tool.addEdge(name, to))} ${remove}`;
}
