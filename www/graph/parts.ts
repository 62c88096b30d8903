// What several of the graph's panels share: the start and the goal, the conventions, and the verdict on h.
import { html, nothing } from "lit";
import type { Preset } from "#core";
import type { Algorithm } from "../paths/model/state.ts";
import { conventionRows, conventionSentences } from "../paths/settings.ts";
import { rulesOf } from "../routes/search.ts";
import { field, including, marked } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { edit } from "./model/edits.ts";
import { graphOf, nameAt } from "./model/graph.ts";
import { PRESETS } from "./model/index.ts";
import { auditOf, causeOf, conventionsOf, hasEnds } from "./model/searches.ts";
import { type Marks, picture } from "./picture.ts";
import type { GraphFigure } from "./typing.ts";

/** No sentence lists more names than this. */
const LISTED = 6;

export const listed = (names: readonly string[], separator = ", ") =>
  names.length > 2 * LISTED
    ? [...names.slice(0, LISTED), "…", ...names.slice(-1)].join(separator)
    : names.join(separator);

export const graphCard = ({ t }: GraphFigure, drawn: unknown, below?: unknown) => ({
  title: t.graph.title,
  content: html`<div class="fit whole">${drawn}</div>${below}`,
});

/** The choice of the start and of one goal, as rows of a `.fields` grid. */
export function endFields(figure: GraphFigure) {
  const graph = graphOf(figure.state.start);
  const t = figure.t.graph;
  const choose = (label: string, current: string, change: (name: string) => object) => {
    const choices = graph.nodes.map(({ name }) => [name, name] as const);
    const others = choices.some(([name]) => name === current) ? [] : [[current, current || "–"] as const];
    return field(label, [...others, ...choices], current, (name) =>
      figure.act((state) => edit(state, (sketch) => Object.assign(sketch, change(name)), true)),
    );
  };
  const goals = graph.goals.map((goal) => nameAt(graph, goal)).join(", ");
  return [
    choose(t.start, nameAt(graph, graph.start) ?? "", (start) => ({ start })),
    choose(t.goal, goals, (goal) => ({ goals: [goal] })),
  ];
}

/** A panel that searches. While the graph lacks a start or a goal, it asks for them instead. */
export function withEnds(figure: GraphFigure, id: string, panel: (figure: GraphFigure) => Screen): Screen {
  if (hasEnds(figure.state)) return panel(figure);
  return {
    picture: graphCard(figure, picture(figure, id, figure.state.start)),
    result: html`<p><strong>${figure.t.graph.chooseEnds}</strong></p><div class="fields">${endFields(figure)}</div>`,
  };
}

export function presetField(figure: GraphFigure) {
  const t = figure.t.graph;
  const choices = [["", t.usual] as const, ...PRESETS.map((preset) => [preset, t.presets[preset]] as const)];
  return field<Preset | "">(t.preset, choices, figure.state.preset ?? "", (preset) =>
    figure.act({ preset: preset || null, ties: null, duplicates: null, goalTest: null, successors: null }),
  );
}

export function conventionFields(figure: GraphFigure, algorithms: readonly Algorithm[]) {
  const t = figure.t.graph.successors;
  const conventions = conventionsOf(figure.state);
  return [
    field(t.name, including(t.choices, conventions.successors), conventions.successors, (successors) =>
      figure.act({ successors }),
    ),
    conventionRows(figure, algorithms, rulesOf(conventions)),
  ];
}

/** What a student must know to repeat the search by hand. */
export function conventionsText(figure: GraphFigure, algorithms: readonly Algorithm[]): string {
  const t = figure.t.graph;
  const conventions = conventionsOf(figure.state);
  return [
    t.successors.rules[conventions.successors],
    ...conventionSentences(figure, algorithms, rulesOf(conventions), t.noun),
  ].join(" ");
}

/** The marks that show where h fails. */
export function faultsOf(text: string): Marks {
  const { nodes, inconsistencies } = auditOf(text);
  return { tooHigh: nodes.filter((node) => node.tooHigh).map(({ node }) => node), steep: inconsistencies };
}

/** Whether h is admissible and consistent. If it is `explained`, each fault comes with its simplest case. */
export function verdictOnH(figure: GraphFigure, explained = false) {
  const { format } = figure;
  const t = figure.t.graph.audit;
  const {
    admissible,
    consistent,
    counterexample: high,
    inconsistencies: [steep],
    nodes,
  } = auditOf(figure.state.start);
  const missing = nodes.filter((node) => node.missing && node.distance !== 0).map(({ node }) => node);
  const line = (holds: boolean, headline: string, why: string | null | undefined) =>
    html`<p><strong>${marked(holds ? "win" : "no-win", headline)}</strong></p>${explained && why ? html`<p class="note">${why}</p>` : nothing}`;
  return html`<div class="verdicts" role="status">
    ${line(admissible, t.admissible(admissible), high && t.tooHigh(high.node, format.count(high.h), format.count(high.distance ?? 0)))}
    ${line(consistent, t.consistent(consistent), steep && t.steep(steep.from, steep.to, format.count(steep.fall), format.count(steep.cost)))}
    ${missing.length > 0 ? html`<p class="note">${t.missing(listed(missing))}</p>` : nothing}
  </div>`;
}

/** Why the figure's search returns a dearer path. */
export function causeText(figure: GraphFigure, state = figure.state): string {
  const { t, format } = figure;
  const cause = causeOf(state, figure.answers);
  const { audit } = t.graph;
  if (!cause) return t.routes.unpromised[state.algorithm] ?? "";
  if (cause.kind === "overestimate")
    return audit.misled(cause.node, format.count(cause.h), format.count(cause.distance ?? 0));
  return cause.kind === "inconsistent"
    ? audit.notReopened(cause.from, cause.to)
    : t.routes.causes[cause.kind];
}
