// The graph's main panels: the reader walks a path, or lets Solve find a cheapest one.
import { html, nothing } from "lit";
import type { RouteCheck } from "#core";
import { historyButtons } from "../../figure/history.ts";
import { isWorkbench } from "../../model/modes.ts";
import { press, shows } from "../../model/state.ts";
import { costs } from "../../paths/costs.ts";
import { button, scroll } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { transport } from "../../ui/transport.ts";
import { graphOf, nameAt } from "../model/graph.ts";
import { loadSetAside } from "../model/judge.ts";
import { checkOf, SOLVE, solutionOf, walkOf, walkTo } from "../model/searches.ts";
import { graphCard, listed, verdictOnH } from "../parts.ts";
import { picture } from "../picture.ts";
import type { GraphFigure } from "../typing.ts";

const MOVE_MS = 600;

export function play(figure: GraphFigure): Screen {
  const { t, state, format } = figure;
  const graph = graphOf(state.start);
  const solution = solutionOf(state, figure.answers);
  const solved = solution?.path.length ? solution.path : undefined;
  const walk = solved?.slice(0, state.solutionPly + 1) ?? walkOf(state);
  const check = checkOf(state.start, walk);
  const here = graph.nodes.findIndex(({ name }) => name === walk.at(-1));
  const neighbours = graph.edges.flatMap(({ from, to, directed }) =>
    from === here ? [to] : to === here && !directed ? [from] : [],
  );

  const [headline, remark] = solved
    ? [
        t.graph.play.cheapest(listed(solved, " → "), format.count(solution?.cost ?? 0)),
        t.graph.play.noneCheaper,
      ]
    : solution?.status === "no-path"
      ? [t.routes.noPath, ""]
      : commentOn(figure, walk, check);
  figure.tell("status", `${headline} ${remark}`.trim());
  const sentence = html`<p class="status"><span><strong class=${solved || check.verdict === "optimal" ? "proved" : nothing}>${headline}</strong> ${remark}</span></p>`;
  const track = solved && {
    name: "solving",
    length: solved.length - 1,
    position: walk.length - 1,
    ofMoves: true,
    pace: MOVE_MS,
    seek: (solutionPly: number) => ({ solutionPly }),
  };

  const drawn = picture(
    figure,
    "play",
    state.start,
    { path: walk },
    {
      pick: (name) => figure.act((now) => walkTo(now, walk, name)),
      stops: [here, ...neighbours].map((index) => nameAt(graph, index) as string),
    },
  );
  const solve = () => figure.act((now) => ({ ...press(now, SOLVE), solutionPly: 0, playing: "solving" }));
  const buttons = html`<div class="row main">${button(t.routes.solve, solve, { kind: "primary" })} ${state.setAside ? button(t.own.backToGraph, () => figure.act(loadSetAside)) : nothing}</div>
    <div class="row minor">${historyButtons(figure, { path: "", asked: {}, as: "step" }, walk.length > 1)}</div>`;
  const hasControls = shows(state, "controls");
  const guide = html`<div class="stack">${t.graph.play.guide.map((paragraph) => html`<p>${paragraph}</p>`)} ${verdictOnH(figure)}</div>`;
  return {
    picture: shows(state, "board") ? graphCard(figure, drawn) : undefined,
    result: shows(state, "controls", "costs")
      ? [
          hasControls ? buttons : nothing,
          shows(state, "costs")
            ? costs(figure, t.graph.play.terms, check.cost, graph.nodes[here]?.h ?? 0)
            : nothing,
        ]
      : undefined,
    details: isWorkbench(state)
      ? [{ title: t.taquin.guide.title, content: scroll(t.taquin.guide.title, guide) }]
      : [],
    transport: hasControls ? transport(figure, sentence, track) : undefined,
  };
}

function commentOn(
  { t: texts, format }: GraphFigure,
  walk: string[],
  { verdict, cost, optimum, step }: RouteCheck,
): [string, string] {
  const t = texts.graph.play;
  const path = listed(walk, " → ");
  if (verdict === "illegal")
    return [step ? t.noEdge(walk[step - 1] ?? "", walk[step] ?? "") : t.notFromStart, ""];
  if (verdict === "unfinished")
    return ["", walk.length > 1 ? t.soFar(path, format.count(cost)) : t.invitation(path)];
  return [
    t.arrived(path, format.count(cost)),
    verdict === "optimal" ? t.noneCheaper : t.cheaper(format.count(optimum ?? 0)),
  ];
}
