// The reader's own search, step by step from its recorded calls, beside a right search of the same kind.
import { html, nothing } from "lit";
import type { Followed, TreeStep } from "#core";
import { resultOf } from "../model/answers.ts";
import { TreeViewer } from "../tree/viewer.ts";
import { legend } from "../ui/controls.ts";
import { problemView } from "../ui/problem.ts";
import type { Card, Screen } from "../ui/screen.ts";
import { transport } from "../ui/transport.ts";
import type { PathFigure, PathSearch } from "./game.ts";
import { OWN_STEPS } from "./model/state.ts";
import { ancestry, type Node, parentOf, type Recording } from "./model/tree.ts";
import { sceneAt } from "./scene.ts";

const STEP_MS = 900;
const LISTED_NAMES = 8;

/** What the reader's search returned, or how else it ended. */
export function endingOf(
  { t, format }: PathFigure,
  { look }: PathSearch,
  { path, cost, fault }: Followed,
): string {
  if (fault) return t.own.faults(fault);
  if (cost === null) return t.own.noPath;
  const isShort = look.name && path.length <= LISTED_NAMES;
  return t.own.returns(isShort ? path.join(" → ") : t.own.pathOf(path.length - 1), format.count(cost));
}

/** `search` is the right search. The step after the reader's last is the return of their function. */
export function ownSearchView(figure: PathFigure, search: PathSearch, settings: Card): Screen {
  const { t, state } = figure;
  const answer = search.own();
  const [run, right] = [answer && resultOf(answer), search.stepper.report];
  if (!run || !right?.recording) {
    const waiting = answer?.running || run ? t.search.searching : t.lab.stopped;
    const content = answer?.problem
      ? problemView(figure, answer.problem)
      : html`<p class="note">${waiting}</p>`;
    return { picture: { title: t.own.yours, content }, settings, transport: transport(figure, nothing) };
  }

  const { recording, departure } = run;
  const length = recording.steps.length;
  const position = Math.min(state.ownStep ?? 0, length);
  const [step, hasEnded] = [Math.min(position, length - 1), position === length];
  const rightStep =
    hasEnded && !run.isPartial
      ? search.stepper.last
      : matchingStep(right.recording, recording.steps[step] as TreeStep);
  const rightEnding =
    rightStep === search.stepper.last && !search.stepper.partial ? search.outcome(right) : "";
  const sides = [
    side(figure, search, {
      id: "own",
      title: t.own.yours,
      recording,
      step,
      returned: hasEnded ? run.path : undefined,
    }),
    side(figure, search, {
      id: "right",
      title: t.own.right(t.search.algorithms[state.ownAlgorithm]),
      recording: right.recording,
      step: rightStep,
      ending: rightEnding,
      returned: pathAt(right.recording, rightStep, rightEnding !== ""),
    }),
  ];

  const said = hasEnded
    ? `${run.isPartial ? t.own.partial : ""} ${endingOf(figure, search, run)}`.trim()
    : sentence(figure, search, recording, step);
  const why = departure?.[0] === position ? t.own.departure(departure[1], figure.format.count) : "";
  figure.tell("step", state.playing ? "" : `${said} ${why}`.trim());
  figure.sheet?.say(`${said} ${why}`.trim());
  const track = {
    name: OWN_STEPS,
    length,
    position,
    pace: STEP_MS,
    stopsAt: departure?.[0],
    seek: (ownStep: number) => ({ ownStep }),
  };
  const { open, closed, line } = t.search.legend;
  const content = html`<div class="sides">${sides}</div>${search.isBoardLarge ? legend({ open, closed, line }) : nothing}`;
  return {
    picture: { title: t.own.yours, content },
    settings,
    transport: transport(
      figure,
      html`<p class="sentence"><span>${said} <strong>${why}</strong></span></p>`,
      track,
    ),
  };
}

/** The step at which a right search has got as far: into its nth expansion, or to the end of it. */
function matchingStep({ steps }: Recording, { kind, expanded }: TreeStep): number {
  const kinds = [
    "started",
    "expanded",
    ...(kind === "expanded" ? [] : ["kept", "duplicate", "replaces", "cutOff"]),
  ];
  const found = steps.findLastIndex((step) => step.expanded === expanded && kinds.includes(step.kind));
  return found < 0 ? steps.length - 1 : found;
}

/** A right search is shown with the path to the node that it is expanding, and at its end with its answer alone. */
function pathAt(recording: Recording, step: number, hasEnded: boolean): string[] {
  const kinds = hasEnded ? ["solved"] : ["started", "expanded", "solved"];
  const shown = recording.steps.slice(0, step + 1).findLast(({ kind }) => kinds.includes(kind));
  const node = shown && recording.nodes[shown.node];
  return node ? pathTo(recording, node) : [];
}

const pathTo = (recording: Recording, node: Node) =>
  ancestry(recording, node)
    .map(({ state }) => state)
    .reverse();

interface Side {
  id: string;
  title: string;
  recording: Recording;
  step: number;
  /** The path to draw, in place of that of the step's node. */
  returned?: readonly string[] | undefined;
  ending?: string;
}

function side(figure: PathFigure, { look, board, isBoardLarge }: PathSearch, parts: Side) {
  const { t, format } = figure;
  const { id, title, recording, step, returned, ending } = parts;
  const { node, expanded } = recording.steps[step] as TreeStep;
  const path = returned ?? pathTo(recording, recording.nodes[node] as Node);
  const picture = isBoardLarge
    ? html`<div class="fit whole">${board(path, { recording, step }, id)}</div>`
    : figure
        .keep(`${id} tree`, () => new TreeViewer(figure, "follow"))
        .render(sceneAt(figure, recording, step, look), {});
  const latest = recording.steps
    .slice(0, step + 1)
    .filter(({ kind }) => kind === "expanded")
    .slice(-LISTED_NAMES);
  const names = latest.flatMap((each) => look.name?.(recording.nodes[each.node] as Node) ?? []);
  return html`<div class="stack" role="group" aria-label=${title}>
    <p class="title" aria-hidden="true">${title}</p>
    ${picture}
    <p class="note order">${t.search.expanded} (${format.count(expanded)}) ${expanded > names.length && look.name ? "…" : ""} ${names.join(", ")} <strong>${ending}</strong></p>
  </div>`;
}

/** It says only what the calls show, since nothing is known of what the code does with a child. */
function sentence(
  { t, format }: PathFigure,
  { look }: PathSearch,
  recording: Recording,
  step: number,
): string {
  const { kind, ...now } = recording.steps[step] as TreeStep;
  const node = recording.nodes[now.node] as Node;
  const [parent, other] = [parentOf(recording, node), recording.nodes[now.other ?? -1]];
  const [n, f] = [look.name?.(node) ?? String(node.number), format.count(node.f)];
  if (kind === "expanded") return t.own.expands(n, f, node.closed !== step);
  if (!parent) return t.own.starts(n, f);
  const child = (look.name ? t.search.namedChild : t.search.child)(look.move(node, parent), n, f);
  return other ? t.own.metAgain(child, look.noun, format.count(other.f)) : `${child}.`;
}
