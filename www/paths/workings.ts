// What a student would write beside the tree: a sentence, the line of the algorithm, and the list of nodes.
import { html, nothing } from "lit";
import type { TreeStep } from "#core";
import { codeView } from "../figure/stepper.ts";
import { facts, scroll } from "../ui/controls.ts";
import type { Card } from "../ui/screen.ts";
import type { NodeLook, PathFigure } from "./game.ts";
import { usesG } from "./model/state.ts";
import { ancestry, closedAt, type Node, openAt, type Recording } from "./model/tree.ts";
import { weightedName } from "./settings.ts";

/** The kind of step that each line of IDA*'s pseudocode makes. */
const DEEPENING_LINES = ["started", "restarted", "", "solved", "expanded", "cutOff", "kept", "backtracked"];
const LISTED_NODES = 100;

const deepens = ({ state }: PathFigure) => state.algorithm === "ida-star";

export function sentence(
  figure: PathFigure,
  look: NodeLook,
  { steps, nodes }: Recording,
  step: number,
): string {
  const { t, format, state } = figure;
  const { kind, iteration, ...now } = steps[step] as TreeStep;
  const node = nodes[now.node] as Node;
  const parent = nodes[node.parent ?? -1];
  const say = {
    ...t.search.says,
    ...(state.duplicates === "keep" && t.search.treeSays),
    ...(deepens(figure) && t.search.deepeningSays),
  }[kind];
  const other = nodes[now.other ?? -1]?.number ?? 0;
  const [f, bound] = [format.count(node.f), format.count(now.bound ?? 0)];
  return say({
    n: node.number,
    move: parent ? look.move(node, parent) : "",
    noun: look.noun,
    other,
    iteration,
    f,
    bound,
  });
}

/** Best-first search under the conventions in force. Each line has the kind of step that it makes. */
function bestFirstLines({
  t,
  state: { algorithm, duplicates, goalTest },
}: PathFigure): [kind: string, text: string][] {
  const lines = t.search.bestFirst;
  const [isEarly, isGraph] = [goalTest === "generation", duplicates === "drop"];
  const replaces = isGraph && usesG(algorithm);
  return [
    ["started", lines.start],
    ["", isEarly ? lines.testStart : ""],
    ["", lines.repeat],
    ["selected", algorithm === "depth-first" ? lines.pop : lines.take],
    isEarly ? ["", ""] : ["solved", lines.test],
    ["expanded", lines.each],
    ["kept", isGraph ? lines.addNew : lines.add],
    ["replaces", replaces ? lines.replace : ""],
    ["duplicate", isGraph ? lines.drop : ""],
    ["solved", isEarly ? lines.testChild : ""],
  ];
}

export function pseudocode(figure: PathFigure, { steps }: Recording, step: number): Card {
  const t = figure.t.search;
  const { algorithm } = figure.state;
  const formulas: Record<string, string> = {
    greedy: "h",
    "breadth-first": t.depth,
    "depth-first": `−${t.depth}`,
  };
  const lines = deepens(figure)
    ? t.deepening.map((text, i) => [DEEPENING_LINES[i], text] as const)
    : bestFirstLines(figure);
  const current = lines.findIndex(([kind]) => kind === steps[step]?.kind);
  return {
    title: `${t.algorithms[algorithm]}, f = ${formulas[algorithm] ?? `g + ${weightedName(figure)}`}`,
    content: codeView(
      lines.map(([, text]) => text),
      current,
    ),
  };
}

/** What the search holds, which is IDA*'s path or the open and closed lists, and then its counts. */
export function nodeLists(figure: PathFigure, recording: Recording, step: number): Card {
  const { format, state } = figure;
  const t = figure.t.search;
  const now = recording.steps[step] as TreeStep;
  const list = (kind: "line" | "open" | "closed", nodes: Node[]) => nodeList(figure, recording, kind, nodes);
  const lists = deepens(figure)
    ? list("line", ancestry(recording, recording.nodes[now.node] as Node))
    : [
        list(
          "open",
          openAt(recording, step).sort((a, b) => a.rank - b.rank),
        ),
        // Tree search keeps no such list.
        state.duplicates === "drop" ? list("closed", closedAt(recording, step)) : nothing,
      ];
  const bounds = [
    [t.bound, format.count(now.bound ?? 0)],
    [t.next, format.count(now.next ?? Infinity)],
  ] as const;
  const counts = facts([
    [t.generated, format.count(now.generated)],
    [t.expanded, format.count(now.expanded)],
    ...(deepens(figure) ? bounds : []),
  ]);
  return {
    title: deepens(figure) ? t.pathTitle : t.listsTitle,
    content: html`<div class="lists">${lists}</div>${counts}`,
  };
}

function nodeList(figure: PathFigure, recording: Recording, kind: "line" | "open" | "closed", nodes: Node[]) {
  const { t, format } = figure;
  const title = t.search.lists[kind];
  const row = (node: Node, i: number) =>
    html`<tr class=${kind === "open" && i === 0 ? "next" : nothing} @click=${() => figure.act({ picked: recording.nodes.indexOf(node) })}>
      <td>#${node.number}</td><td>${format.count(node.g)}</td><td>${format.count(node.h)}</td><td>${format.count(node.f)}</td>
    </tr>`;
  const table = html`<table class=${kind === "closed" ? "closed" : "nodes"}>
    <caption class="note"><span data-key=${kind}></span>${title} (${format.count(nodes.length)})</caption>
    <thead><tr><th scope="col">${t.search.node}</th>${["g", "h", "f"].map((name) => html`<th scope="col"><i>${name}</i></th>`)}</tr></thead>
    <tbody>${nodes.slice(0, LISTED_NODES).map(row)} ${nodes.length > LISTED_NODES ? html`<tr><td>…</td></tr>` : nothing}</tbody>
  </table>`;
  return scroll(title, table, "list");
}
