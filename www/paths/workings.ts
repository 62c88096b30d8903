// What a student would write beside the tree: a sentence, the line of the algorithm, and the list of nodes.
import { html, nothing } from "lit";
import type { TreeStep } from "#core";
import { codeView } from "../figure/stepper.ts";
import { facts } from "../ui/controls.ts";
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
function bestFirstLines(
  { t, state: { algorithm, duplicates, goalTest } }: PathFigure,
  noun: string,
): [kind: string, text: string][] {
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
    ["kept", isGraph ? lines.addNew(noun) : lines.add],
    ["replaces", replaces ? lines.replace : ""],
    ["duplicate", isGraph ? lines.drop : ""],
    ["solved", isEarly ? lines.testChild : ""],
  ];
}

export function pseudocode(figure: PathFigure, { noun }: NodeLook, { steps }: Recording, step: number) {
  const t = figure.t.search;
  const { algorithm } = figure.state;
  const formulas: Record<string, string> = {
    greedy: "h",
    "breadth-first": t.depth,
    "depth-first": `−${t.depth}`,
  };
  const lines = deepens(figure)
    ? t.deepening.map((text, i) => [DEEPENING_LINES[i], text] as const)
    : bestFirstLines(figure, noun);
  return html`<div>
    <p class="note">${t.algorithms[algorithm]}, f = ${formulas[algorithm] ?? `g + ${weightedName(figure)}`}</p>
    ${codeView(
      lines.map(([, text]) => text),
      lines.findIndex(([kind]) => kind === steps[step]?.kind),
    )}
  </div>`;
}

/** The counts, then what the search holds: IDA*'s path, or the open and closed lists. */
export function holdings(figure: PathFigure, recording: Recording, step: number) {
  const { t, format, state } = figure;
  const now = recording.steps[step] as TreeStep;
  const bounds = [
    [t.search.bound, format.count(now.bound ?? 0)],
    [t.search.next, format.count(now.next ?? Infinity)],
  ] as const;
  const lists = deepens(figure)
    ? nodeList(figure, t.search.path, ancestry(recording, recording.nodes[now.node] as Node))
    : [
        nodeList(
          figure,
          t.search.open,
          openAt(recording, step).sort((a, b) => a.rank - b.rank),
        ),
        // Tree search keeps no such list.
        state.duplicates === "drop"
          ? nodeList(figure, t.search.closed, closedAt(recording, step), "closed")
          : nothing,
      ];
  return html`<div class="stack">
    ${facts([
      [t.common.nodes, format.count(now.generated)],
      [t.search.expanded, format.count(now.expanded)],
      ...(deepens(figure) ? bounds : []),
    ])}
    <div class="lists">${lists}</div>
  </div>`;
}

function nodeList({ t, format }: PathFigure, title: string, nodes: Node[], kind = "nodes") {
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${title}><table class=${kind}>
    <caption class="note">${title} (${format.count(nodes.length)})</caption>
    <tr>${[t.search.node, "g", "h", "f"].map((name) => html`<th scope="col">${name}</th>`)}</tr>
    ${nodes
      .slice(0, LISTED_NODES)
      .map(({ number, g, h, f }) => [`#${number}`, format.count(g), format.count(h), format.count(f)])
      .map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    ${nodes.length > LISTED_NODES ? html`<tr><td>…</td></tr>` : nothing}
  </table></div>`;
}
