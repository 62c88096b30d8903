// The audit of a graph's h. It follows every change that the reader makes to a number.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { NodeEstimate } from "#core";
import { outcomeOf } from "../../routes/search.ts";
import { scroll, table } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { auditOf, conventionsOf, routeQuery } from "../model/searches.ts";
import { causeText, faultsOf, graphCard, listed, verdictOnH } from "../parts.ts";
import { picture } from "../picture.ts";
import { type GraphFigure, typeValue } from "../typing.ts";

const LISTED_NODES = 100;

export function audit(figure: GraphFigure): Screen {
  const { state, format } = figure;
  const t = figure.t.graph.audit;
  const withAStar = { ...state, algorithm: "a-star" as const };
  const route = figure.answers.ask({ purpose: "audit", ...routeQuery(withAStar) }).report?.search;
  const found =
    route &&
    [
      route.path.length > 0 ? t.aStar(listed(route.path, " → ")) : "",
      outcomeOf(figure, route, conventionsOf(withAStar)),
      route.status === "found" ? causeText(figure, withAStar) : "",
    ].join(" ");
  figure.sheet?.say(found ?? "");

  const range = (least: number, greatest: number | null) =>
    greatest === null
      ? `≥ ${format.count(least)}`
      : greatest < least
        ? t.none
        : t.range(format.count(least), format.count(greatest));
  const row = ({ node, h, missing, distance, leastConsistent, greatestConsistent }: NodeEstimate) => {
    const change = ({ target }: Event) =>
      figure.act((now) => typeValue(now, { kind: "h", node }, (target as HTMLInputElement).value.trim()));
    return [
      node,
      html`<input class="short" type="text" inputmode="decimal" placeholder="0" aria-label="h(${node})" .value=${live(missing ? "" : String(h))} @change=${change} />`,
      range(0, distance),
      range(leastConsistent, greatestConsistent),
    ];
  };
  const { nodes } = auditOf(state.start);
  const ranges = html`${table("ranges", t.columns.slice(0, 2), t.columns.slice(2), nodes.slice(0, LISTED_NODES).map(row))}
    ${nodes.length > LISTED_NODES ? "…" : nothing}<p class="note">${t.key}</p>`;
  const drawn = picture(
    figure,
    "audit",
    state.start,
    { ...faultsOf(state.start), path: route?.path, current: null },
    { types: true },
  );
  return {
    picture: graphCard(figure, drawn, html`<p class="note">${t.hint}</p>`),
    result: html`${verdictOnH(figure, true)}<p class="note">${found}</p>`,
    details: [{ title: t.ranges, content: scroll(t.ranges, ranges) }],
  };
}
