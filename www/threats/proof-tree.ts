// The proof as a tree. Only the line being played is unfolded, and its neighbours are shown one move deep.
import { css, html, nothing, svg } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Moment } from "./model/demonstration.ts";
import { PASS } from "./model/game.ts";
import { longest, type ProofStep } from "./model/proof.ts";
import { showLine, type Threats } from "./skin.ts";

const WIDTH = 330;
const COLUMN = 55;
const COLUMNS = WIDTH / COLUMN;
/** Heights: of a line of text, of a node with one line, and from one attack to the next. */
const [LINE, NODE, LEVEL] = [13, 21, 128];
const LISTED_DEFENCES = 3;

export const treeStyles = css`
  .proof-tree path { fill: none; stroke: var(--rule); }
  .proof-tree .edge.line { stroke: currentColor; }
  .proof-tree .edge.lit { stroke: var(--path); stroke-width: 2.5; }
  .proof-tree path.threat { stroke: var(--path); stroke-dasharray: 2 2; }
  .proof-tree text.threat { fill: var(--path); font-style: italic; }
  .proof-tree .aside { fill: var(--muted); font-size: 11px; font-style: italic; }
  .node { cursor: pointer; }
  .node.lit { color: var(--path); }
  .node:not(.lit, .line) { opacity: 0.72; }
  .node rect { stroke: currentColor; }
  .node.defender rect { fill: var(--paper); }
  .node.attacker rect { fill: currentColor; }
  .node.attacker text { fill: var(--paper); }
  .node.current rect { stroke-width: 3; }
  .node.current text { font-weight: 700; }
`;

/** The defences to a move, grouped by their answer, the most stubborn first. The one played is always there. */
export function groupsOf(step: ProofStep, played: ProofStep | undefined): ProofStep[][] {
  const groups = new Map<string | undefined, ProofStep[]>();
  const others = step.children.slice(1).filter(({ defence }) => defence !== played?.defence);
  for (const child of played ? [played, ...others] : others) {
    groups.set(child.answer?.move, [...(groups.get(child.answer?.move) ?? []), child]);
  }
  const rank = (group: ProofStep[]) => step.children.indexOf(group.find((child) => child !== played) ?? step);
  return [...groups.values()].sort((a, b) => longest(b).length - longest(a).length || rank(a) - rank(b));
}

/** A jump is named by where it ends, since its whole chain would not fit. */
export const shortName = (move = "") => move.replace(/.*-/, "↷");

export function proofTree(
  figure: Threats,
  moments: readonly Moment[],
  at: number,
  [attacker, defender]: [string, string],
) {
  const t = figure.t.threats.proof;
  const last = moments.at(-1);
  const way = last && "step" in last ? last.step.pathFromRoot : [];
  const rank = (ply: number) => (ply === at ? "lit current" : ply < at ? "lit" : "line");

  const node = (kind: string, x: number, y: number, lines: string[], step: ProofStep, ply: number) => {
    const [height, radius] = [NODE + LINE * (lines.length - 1), kind.startsWith("defender") ? 10 : 1];
    return svg`<g class="node ${kind}" @click=${() => showLine(figure, step.line, ply)}>
      <title>${step.line[ply - 1]}</title>
      <rect x=${x - COLUMN / 2 + 3} y=${y} width=${COLUMN - 6} height=${height} rx=${radius} />
      ${lines.map((line, i) => svg`<text x=${x} y=${y + 15 + i * LINE}>${line}</text>`)}
    </g>`;
  };

  /** The threat hangs at the side that has room. */
  const threat = (step: ProofStep, x: number, y: number) => {
    const side = x > WIDTH / 2 ? -1 : 1;
    const [start, top] = [x + side * (COLUMN / 2 - 3), y + NODE + 12];
    const words = t.threatens(step.threat.map(({ move }) => shortName(move)));
    return svg`<path class="threat" d="M${start - side * 8} ${y + NODE}V${top - 4}h${side * 8}" />
      <text class="threat" x=${start + side * 3} y=${top} text-anchor=${side > 0 ? "start" : "end"}>${words}</text>`;
  };

  let x = WIDTH / 2;
  const levels = way.map((step, depth) => {
    const [from, y, played, ply] = [x, 4 + depth * LEVEL, way[depth + 1], step.line.length];
    const attack = step.answer
      ? node(`attacker ${rank(ply)}`, from, y, [shortName(step.answer.move)], step, ply)
      : nothing;
    if (!played) return attack;
    const all = groupsOf(step, played);
    const room = all.length > COLUMNS ? COLUMNS - 1 : COLUMNS;
    const place = all.findIndex((group) => group.includes(played));
    const groups = all.filter((_, i) => i === place || i < room - Number(place >= room));
    const columns = groups.length + Number(groups.length < all.length);
    const xOf = (column: number) => WIDTH / 2 + (column - (columns - 1) / 2) * COLUMN;
    const [rail, top] = [y + NODE + 22, y + NODE + 32];
    const branches = groups.map((group, column) => {
      const isPlayed = group.includes(played);
      const child = isPlayed ? played : longest(group);
      const names = [child, ...group.filter((other) => other !== child)].map(({ defence }) =>
        defence === PASS ? t.pass : shortName(defence),
      );
      const lines =
        names.length > LISTED_DEFENCES
          ? [...names.slice(0, LISTED_DEFENCES - 1), `+${names.length - LISTED_DEFENCES + 1}`]
          : names;
      const [here, bottom] = [xOf(column), top + NODE + LINE * (lines.length - 1)];
      if (isPlayed) x = here;
      // An answer off the line is drawn higher, to keep clear of what hangs from the one on it.
      const end = y + LEVEL - (isPlayed ? 0 : NODE);
      return svg`<path class="edge ${isPlayed ? rank(ply + 1) : ""}" d="M${from} ${y + NODE}V${rail}H${here}V${top}" />
        <path class="edge ${isPlayed ? rank(ply + 2) : ""}" d="M${here} ${bottom}V${end}" />
        ${node(`defender ${isPlayed ? rank(ply + 1) : ""}`, here, top, lines, child, ply + 1)}
        ${child.answer ? (isPlayed ? nothing : node("attacker", here, end, [shortName(child.answer.move)], child, ply + 2)) : svg`<text class="aside" x=${here} y=${end + 12}>${t.ownGoal}</text>`}`;
    });
    const hidden = all.filter((group) => !groups.includes(group)).flat().length;
    const rest = svg`<path class="edge" d="M${from} ${rail}H${xOf(groups.length)}V${top}" />
      <text class="aside" x=${xOf(groups.length)} y=${top + 15}>+${figure.format.count(hidden)}</text>`;
    return svg`${hidden > 0 ? rest : nothing} ${branches} ${threat(step, from, y)} ${attack}`;
  });

  const height = (way.length - 1) * LEVEL + NODE + 8;
  const marks = svg`<g class="proof-tree" text-anchor="middle">${levels}</g>`;
  figure.sheet?.draw({ kind: "proof", width: WIDTH, height, marks, styles: treeStyles });
  // The list of defences says all of this to a screen reader.
  return html`<p class="note">${t.key(attacker, defender)}</p>
    <div class="scroll list proof-tree" tabindex="0" role="img" aria-label=${t.title} ${ref((box) => box && keepInView(figure, box, Math.floor(at / 2)))}>
      <svg viewBox="0 0 ${WIDTH} ${height}" text-anchor="middle"><g>${levels}</g></svg>
    </div>`;
}

/** Scrolls the tree alone, and only when the game has moved on to another level. */
function keepInView(figure: Threats, box: Element, level: number): void {
  const seen = figure.keep("proof tree", () => ({ level: 0 }));
  if (seen.level === level) return;
  seen.level = level;
  queueMicrotask(() => {
    const scale = (box.firstElementChild?.clientWidth ?? 0) / WIDTH;
    box.scrollTo({ top: level * LEVEL * scale - 0.45 * box.clientHeight });
  });
}
