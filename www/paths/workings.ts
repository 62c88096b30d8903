// What a student would write beside the tree: a sentence, the line of the algorithm, and the list of nodes.
import { html, nothing } from "lit";
import type { TreeStep } from "#core";
import { codeView } from "../figure/stepper.ts";
import { facts, scroll } from "../ui/controls.ts";
import type { Card } from "../ui/screen.ts";
import type { NodeLook, PathFigure, PathSearch } from "./game.ts";
import { deepens, replaces, takesWeight } from "./model/state.ts";
import { ancestry, closedAt, type Node, openAt, parentOf, type Recording } from "./model/tree.ts";
import { weightedName } from "./settings.ts";

const LISTED_NODES = 25;
const LISTED_NAMES = 10;

/** A line of pseudocode, with the kinds of step that it makes. A line whose text is empty is left out. */
type Line = [kinds: string, text: string];

export function sentence(
  figure: PathFigure,
  { look, rules }: PathSearch,
  recording: Recording,
  step: number,
): string {
  const { t, format, state } = figure;
  const { kind, iteration, ...now } = recording.steps[step] as TreeStep;
  const node = recording.nodes[now.node] as Node;
  const [parent, other] = [parentOf(recording, node), recording.nodes[now.other ?? -1]];
  const isOnPath = deepens(state.algorithm) || rules.duplicates === "path";
  const say = {
    ...t.search.says,
    ...(look.name && t.search.namedSays),
    ...(rules.duplicates !== "drop" && t.search.treeSays),
    ...(isOnPath && t.search.pathSays),
    ...(deepens(state.algorithm) && t.search.deepeningSays),
    ...(state.algorithm === "iterative-deepening" && t.search.limitSays),
  }[kind];
  const [n, f] = [look.name?.(node) ?? String(node.number), format.count(node.f)];
  const isSum = look.name && takesWeight(state.algorithm) && state.weight === 1;
  const worked = isSum ? `${format.count(node.g)} + ${format.count(node.h)} = ${f}` : f;
  return say({
    n,
    f,
    child: parent
      ? (look.name ? t.search.namedChild : t.search.child)(look.move(node, parent), n, worked)
      : "",
    noun: look.noun,
    other: other?.number ?? 0,
    otherF: format.count(other?.f ?? 0),
    reopens: other?.closed != null,
    iteration,
    bound: format.count(now.bound ?? 0),
  });
}

/** Best-first search under the conventions in force. */
function bestFirstLines({ t, state: { algorithm, depthLimit } }: PathFigure, { rules }: PathSearch): Line[] {
  const lines = t.search.bestFirst;
  const { duplicates, goalTest } = rules;
  const [isEarly, isStack] = [goalTest === "generation", algorithm === "depth-first"];
  return [
    ["started", lines.start],
    ["", isEarly ? lines.testStart : ""],
    ["", lines.repeat],
    ["selected", isStack ? lines.pop : lines.take],
    ["skipped", duplicates === "closed" ? lines.skip : ""],
    ["solved", isEarly ? "" : lines.test],
    ["atLimit", isStack && depthLimit !== null ? lines.limit : ""],
    ["expanded", lines.each],
    ["kept", { drop: lines.addNew, path: lines.addOffPath, closed: lines.add, keep: lines.add }[duplicates]],
    ["replaces", duplicates === "drop" && replaces(algorithm) ? lines.replace : ""],
    ["duplicate", duplicates === "drop" || duplicates === "path" ? lines.drop : ""],
    ["solved", isEarly ? lines.testChild : ""],
  ];
}

/** IDA*, or iterative deepening. */
function deepeningLines({ t, state }: PathFigure, { rules }: PathSearch): Line[] {
  const lines = t.search.deepening;
  const [byF, checksPath] = [state.algorithm === "ida-star", rules.checksPath && rules.duplicates !== "keep"];
  return [
    ["started", byF ? lines.start : ""],
    ["started restarted", byF ? lines.repeat : lines.eachLimit],
    ["", lines.search],
    ["solved", lines.test],
    ["atLimit", byF ? "" : lines.limit],
    ["expanded", lines.each],
    ["duplicate", checksPath ? lines.drop : ""],
    ["cutOff", byF ? lines.cut(checksPath) : ""],
    ["kept", lines.descend(byF || checksPath)],
    ["backtracked", lines.back],
  ];
}

export function pseudocode(figure: PathFigure, search: PathSearch, { steps }: Recording, step: number): Card {
  const t = figure.t.search;
  const { algorithm } = figure.state;
  const formulas: Record<string, string> = {
    greedy: "h",
    "uniform-cost": "g",
    "breadth-first": t.depth,
    "iterative-deepening": t.depth,
    "depth-first": `−${t.depth}`,
  };
  const lines = (deepens(algorithm) ? deepeningLines : bestFirstLines)(figure, search).filter(
    ([, text]) => text,
  );
  const current = lines.findIndex(([kinds]) => kinds.split(" ").includes(steps[step]?.kind ?? ""));
  return {
    title: `${t.algorithms[algorithm]}, f = ${formulas[algorithm] ?? `g + ${weightedName(figure)}`}`,
    content: codeView(
      lines.map(([, text]) => text),
      current,
    ),
  };
}

/** What the search holds, which is IDA*'s path or the open and closed lists, and then its counts. */
export function nodeLists(
  figure: PathFigure,
  { look, rules }: PathSearch,
  recording: Recording,
  step: number,
): Card {
  const { format, state } = figure;
  const t = figure.t.search;
  const now = recording.steps[step] as TreeStep;
  const list = (kind: "line" | "open" | "closed", nodes: Node[]) =>
    nodeList(figure, look, recording, kind, nodes);
  const hasClosed = !deepens(state.algorithm) && ["drop", "closed"].includes(rules.duplicates);
  const lists = deepens(state.algorithm)
    ? list("line", ancestry(recording, recording.nodes[now.node] as Node))
    : [
        list("open", openAt(recording, step)),
        // Tree search keeps no such list.
        hasClosed && !look.name ? list("closed", closedAt(recording, step)) : nothing,
      ];
  const bounds = [
    [t.bound, format.count(now.bound ?? 0)],
    [t.next, format.count(now.next ?? Infinity)],
  ] as const;
  const counts = facts([
    [t.generated, format.count(now.generated)],
    [t.expanded, format.count(now.expanded)],
    ...bounds.slice(0, { "ida-star": 2, "iterative-deepening": 1 }[state.algorithm as string] ?? 0),
  ]);
  return {
    title: deepens(state.algorithm) ? t.pathTitle : t.listsTitle,
    content: html`<div class="lists">${lists}</div>${hasClosed ? closedNames(figure, look, recording, step) : nothing} ${counts}`,
  };
}

/** Where states have names, the closed list fits on a line, the latest last. */
function closedNames({ t }: PathFigure, { name }: NodeLook, recording: Recording, step: number) {
  const closed = name ? closedAt(recording, step) : [];
  const names = closed
    .slice(0, LISTED_NAMES)
    .map((node) => name?.(node))
    .reverse();
  return (
    name &&
    html`<p class="note"><span data-key="closed"></span>${t.search.lists.closed} (${closed.length}) ${closed.length > LISTED_NAMES ? "…" : ""} ${names.join(", ")}</p>`
  );
}

function nodeList(
  figure: PathFigure,
  look: NodeLook,
  recording: Recording,
  kind: "line" | "open" | "closed",
  nodes: Node[],
) {
  const { t, format } = figure;
  const title = t.search.lists[kind];
  const nameOf = (node: Node) => {
    const parent = kind === "open" && parentOf(recording, node);
    if (!look.name) return `#${node.number}`;
    return html`${look.name(node)} ${parent ? html`<span class="note">${t.search.by(look.name(parent))}</span>` : nothing}`;
  };
  const row = (node: Node, i: number) =>
    html`<tr class=${kind === "open" && i === 0 ? "next" : nothing} @click=${() => figure.act({ picked: recording.nodes.indexOf(node) })}>
      <td>${nameOf(node)}</td><td>${format.count(node.g)}</td><td>${format.count(node.h)}</td><td>${format.count(node.f)}</td>
    </tr>`;
  const table = html`<table class=${kind === "closed" ? "closed" : "nodes"}>
    <caption class="note"><span data-key=${kind}></span>${title} (${format.count(nodes.length)})</caption>
    <thead><tr><th scope="col">${t.search.node}</th>${["g", "h", "f"].map((name) => html`<th scope="col"><i>${name}</i></th>`)}</tr></thead>
    <tbody>${nodes.slice(0, LISTED_NODES).map(row)} ${nodes.length > LISTED_NODES ? html`<tr><td>…</td></tr>` : nothing}</tbody>
  </table>`;
  return scroll(title, table, "list");
}
