import { html, nothing } from "lit";
import { type Bar, nodeBars } from "../ui/chart.ts";
import type { Host } from "../ui/host.ts";
import type { Card } from "../ui/screen.ts";
import type { PathReport } from "./game.ts";

const MOST_BARS = 12;

/** Nodes by iteration and by depth. Each chart adds up to the nodes generated. */
export function summary(host: Host, { search: { iterations }, depths }: PathReport): Card {
  const t = host.t.search;
  const byIteration = grouped(
    host,
    iterations.map(({ bound, generated }) => [bound, generated]),
  );
  const byDepth = grouped(
    host,
    depths.map((nodes, depth) => [depth, nodes]),
  );
  const draw = (title: string, bars: Bar[]) => (bars.length > 0 ? nodeBars(host, title, bars) : nothing);
  return {
    title: t.counts,
    content: html`<div class="fit">${draw(t.byIteration, byIteration)} ${draw(t.byDepth, byDepth)}</div>`,
  };
}

/** Where there are too many counts to read, neighbours share a bar. */
function grouped({ format }: Host, counts: (readonly [value: number, nodes: number])[]): Bar[] {
  const size = Math.ceil(counts.length / MOST_BARS);
  return Array.from({ length: Math.ceil(counts.length / size) || 0 }, (_, i) => {
    const group = counts.slice(i * size, (i + 1) * size);
    const ends = new Set([group[0], group.at(-1)].map((count) => format.count(count?.[0] ?? 0)));
    return {
      name: [...ends].join("–"),
      nodes: group.reduce((sum, [, nodes]) => sum + nodes, 0),
      kind: "faint",
    };
  });
}
