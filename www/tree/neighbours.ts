// Trees that stand in one `<figure>` are there to be compared, so they are drawn at one scale.
import type { Host } from "../ui/host.ts";

/** The greatest zoom at which each element's whole tree fits in its box. */
const fits = new WeakMap<Element, number>();

/** The zoom at which this element's tree, which fits at `fit`, and its neighbours' trees all fit. */
export function sharedZoom(host: Host, fit: number): number {
  const neighbours = [...(host.closest("figure")?.querySelectorAll("*") ?? [])].filter(
    (other): other is Host => other !== host && fits.has(other),
  );
  if (fits.get(host) !== fit) for (const neighbour of neighbours) neighbour.requestUpdate();
  fits.set(host, fit);
  return Math.min(fit, ...neighbours.map((neighbour) => fits.get(neighbour) ?? fit));
}
