// Opens the link in the page's address, in the element that it is meant for.
import type { ReactiveController } from "lit";
import { loadCore } from "../engine/index.ts";
import type { Host } from "../ui/element.ts";
import { type Attributes, kindOf, linkIn, type Refusal, readLink, shareable } from "./link.ts";

/** `Node.DOCUMENT_POSITION_FOLLOWING`. */
const FOLLOWING = 4;

const connected = new Set<Host>();
const refusals = new Map<Host, Refusal>();
/** Read at once, because a slide deck rewrites the fragment as it starts. */
let pending = linkIn(location);

addEventListener("hashchange", () => {
  // A link in the query has not changed.
  pending = location.hash.startsWith("#minorant=") ? linkIn(location) : undefined;
  openPending();
});
document.addEventListener("DOMContentLoaded", openPending);

/** Lets links find an element. */
export function linkTarget(host: Host): ReactiveController {
  return {
    hostConnected() {
      connected.add(host);
      // By then the elements that came with this one are connected too.
      queueMicrotask(openPending);
    },
    hostDisconnected() {
      connected.delete(host);
      refusals.delete(host);
    },
  };
}

/** Why the page's link was refused, if this is the element to say so. */
export function refusalOf(host: Host): Error | undefined {
  const refusal = refusals.get(host);
  return refusal && new Error(refusal(host.t.share.refusals));
}

/** What a link calls an element. The first of its kind needs no name. */
export function figureOf(host: Host): string | undefined {
  const rank = elements(kindOf(host)).indexOf(host) + 1;
  return host.id || (rank > 1 ? String(rank) : undefined);
}

function elements(kind?: string): Host[] {
  return [...connected]
    .filter((host) => kind === undefined || kindOf(host) === kind)
    .sort((a, b) => (a.compareDocumentPosition(b) & FOLLOWING ? -1 : 1));
}

function openPending(): void {
  const [first] = elements();
  if (!pending || !first || document.readyState === "loading") return;
  for (const host of refusals.keys()) host.requestUpdate();
  refusals.clear();

  const link = readLink(pending);
  if (typeof link === "function") {
    pending = undefined;
    refuse(first, link);
    return;
  }
  const { element, figure, attributes } = link;
  const kin = elements(element);
  // A link holds a whole figure, so it outlives the one that it was copied from.
  const host = kin.find(({ id }) => id === figure) ?? kin[Number(figure) - 1] ?? kin[0];
  if (!host) {
    // It stays pending: the page may yet add the element.
    refuse(first, (t) => t.element(element.slice(0, 40)));
    return;
  }
  pending = undefined;
  const unknown = Object.keys(attributes).find((name) => !shareable(host).includes(name));
  if (unknown === undefined) apply(host, attributes).then(() => reveal(host));
  else refuse(host, (t) => t.attribute(unknown.slice(0, 40)));
}

function refuse(host: Host, refusal: Refusal): void {
  refusals.set(host, refusal);
  host.requestUpdate();
  reveal(host);
}

async function apply(host: Host, attributes: Attributes): Promise<void> {
  // What a link leaves out has its default, but the look and the language are the page's.
  for (const name of shareable(host)) if (name !== "theme" && name !== "lang") host.removeAttribute(name);
  await host.updateComplete;
  for (const [name, value] of Object.entries(attributes)) host.setAttribute(name, value);
  await host.updateComplete;
  // A new board clears a step that happens to equal the last board's.
  if (attributes.step) host.setAttribute("step", attributes.step);
}

/** Waits for the core, which gives the element its height. In a frame, scrolling would move the parent too. */
async function reveal(host: Host): Promise<void> {
  await loadCore().catch(() => {});
  if (parent === window) requestAnimationFrame(() => host.scrollIntoView({ block: "nearest" }));
}
