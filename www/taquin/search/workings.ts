// What a student would write beside the tree: a sentence, the line of the algorithm, and the list of nodes.
import { html, nothing } from "lit";
import { facts } from "../../ui/controls.ts";
import type { Host } from "../../ui/element.ts";
import { ancestry, type Kind, type Recording, type Step } from "./recording.ts";

export const ALGORITHMS = ["ida-star", "a-star", "breadth-first", "greedy"] as const;
export type SearchAlgorithm = (typeof ALGORITHMS)[number];

/** What a sentence may say. Values of f are written out already, since they may have decimals. */
export type Facts = Record<"n" | "tile" | "g" | "iteration" | "other", number> &
  Record<"f" | "bound", string>;

/** The event that each line of the pseudocode makes. */
const DEEPENING_LINES = ["started", "restarted", "", "solved", "expanded", "cutOff", "kept", "backtracked"];
const BEST_FIRST_LINES = ["started", "", "selected", "solved", "expanded", "kept", "replaces", "duplicate"];
const LISTED_NODES = 100;

function eventOf({ kind, iteration }: Step): Kind | "restarted" {
  return kind === "started" && iteration > 1 ? "restarted" : kind;
}

export function sentence({ t, format }: Host, algorithm: SearchAlgorithm, now: Step): string {
  const { node, iteration } = now;
  const { says } = t.search;
  const say = { ...says, ...(algorithm === "ida-star" && t.search.deepeningSays) }[eventOf(now)];
  const [f, bound] = [format.count(node.f), format.count(now.bound)];
  return say({ ...node, n: node.number, other: now.other?.number ?? 0, iteration, f, bound });
}

export function pseudocode({ t, format }: Host, algorithm: SearchAlgorithm, weight: number, now: Step) {
  const deepens = algorithm === "ida-star";
  const events = deepens ? DEEPENING_LINES : BEST_FIRST_LINES;
  const weighted = weight === 1 ? "g + h" : `g + ${format.count(weight)} × h`;
  const f = algorithm === "greedy" ? "h" : algorithm === "breadth-first" ? "g" : weighted;
  // Greedy search keeps the first path to each board.
  const line = (text: string, i: number) =>
    algorithm === "greedy" && events[i] === "replaces"
      ? nothing
      : html`<li aria-current=${events[i] === eventOf(now) ? "step" : nothing}>${text}</li>`;
  return html`<div>
    <p class="note">${t.search.algorithms[algorithm]}, f = ${f}</p>
    <ol class="code">${(deepens ? t.search.deepening : t.search.bestFirst).map(line)}</ol>
  </div>`;
}

/** The counts, then what the search holds: IDA*'s path, or the open list. */
export function ledger({ t, format }: Host, deepens: boolean, recording: Recording, step: number, now: Step) {
  const nodes = deepens ? ancestry(now.node) : recording.open(step);
  const title = deepens ? t.search.path : t.search.open;
  const bounds = [
    [t.search.bound, format.count(now.bound)],
    [t.search.next, format.count(now.next)],
  ] as const;
  return html`<div class="stack">
    ${facts([
      [t.common.nodes, format.count(now.generated)],
      [t.search.expanded, format.count(now.expanded)],
      ...(deepens ? bounds : []),
    ])}
    <div class="scroll" tabindex="0" role="group" aria-label=${title}><table class="nodes">
      <caption class="note">${title} (${format.count(nodes.length)})</caption>
      <tr>${[t.search.node, "g", "h", "f"].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${nodes
        .slice(0, LISTED_NODES)
        .map(({ number, g, h, f }) => [`#${number}`, g, h, format.count(f)])
        .map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      ${nodes.length > LISTED_NODES ? html`<tr><td>…</td></tr>` : nothing}
    </table></div>
  </div>`;
}
