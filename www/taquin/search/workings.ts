// What a student would write beside the tree: a sentence, the line of the algorithm, and the list of nodes.
import { html, nothing } from "lit";
import type { Recording, TreeNode, TreeStep } from "#core";
import { codeView } from "../../figure/stepper.ts";
import { facts } from "../../ui/controls.ts";
import { ancestry, openAt } from "../model/tree.ts";
import { type Taquin, weightedName } from "../parts.ts";

/** The kind of step that each line of the pseudocode makes. */
const DEEPENING_LINES = ["started", "restarted", "", "solved", "expanded", "cutOff", "kept", "backtracked"];
const BEST_FIRST_LINES = ["started", "", "selected", "solved", "expanded", "kept", "replaces", "duplicate"];
const LISTED_NODES = 100;

const deepens = ({ state }: Taquin) => state.algorithm === "ida-star";

export function sentence(figure: Taquin, { steps, nodes }: Recording, step: number): string {
  const { t, format } = figure;
  const { kind, iteration, ...now } = steps[step] as TreeStep;
  const { number, tile, f } = nodes[now.node] as TreeNode;
  const say = { ...t.search.says, ...(deepens(figure) && t.search.deepeningSays) }[kind];
  const other = nodes[now.other ?? -1]?.number ?? 0;
  return say({ n: number, tile, other, iteration, f: format.count(f), bound: format.count(now.bound ?? 0) });
}

export function pseudocode(figure: Taquin, { steps }: Recording, step: number) {
  const t = figure.t.search;
  const { algorithm } = figure.state;
  const kinds = deepens(figure) ? DEEPENING_LINES : BEST_FIRST_LINES;
  const f =
    algorithm === "greedy" ? "h" : algorithm === "breadth-first" ? "g" : `g + ${weightedName(figure)}`;
  // Greedy search keeps the first path to each board.
  const lines = (deepens(figure) ? t.deepening : t.bestFirst).map((text, i) =>
    algorithm === "greedy" && kinds[i] === "replaces" ? "" : text,
  );
  return html`<div>
    <p class="note">${t.algorithms[algorithm]}, f = ${f}</p>
    ${codeView(lines, kinds.indexOf(steps[step]?.kind ?? ""))}
  </div>`;
}

/** The counts, then what the search holds: IDA*'s path, or the open list. */
export function holdings(figure: Taquin, recording: Recording, step: number) {
  const { t, format } = figure;
  const now = recording.steps[step] as TreeStep;
  const nodes = deepens(figure)
    ? ancestry(recording, recording.nodes[now.node] as TreeNode)
    : openAt(recording, step).sort((a, b) => a.rank - b.rank);
  const title = deepens(figure) ? t.search.path : t.search.open;
  const bounds = [
    [t.search.bound, format.count(now.bound ?? 0)],
    [t.search.next, format.count(now.next ?? Infinity)],
  ] as const;
  return html`<div class="stack">
    ${facts([
      [t.common.nodes, format.count(now.generated)],
      [t.search.expanded, format.count(now.expanded)],
      ...(deepens(figure) ? bounds : []),
    ])}
    <div class="scroll" tabindex="0" role="group" aria-label=${title}><table class="nodes">
      <caption class="note">${title} (${format.count(nodes.length)})</caption>
      <tr>${[t.search.node, "g", "h", "f"].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${nodes
        .slice(0, LISTED_NODES)
        .map(({ number, g, h, f }) => [`#${number}`, g, format.count(h), format.count(f)])
        .map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      ${nodes.length > LISTED_NODES ? html`<tr><td>…</td></tr>` : nothing}
    </table></div>
  </div>`;
}
