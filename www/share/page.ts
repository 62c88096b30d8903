// The page's address, as its figures follow it: it opens links, and brings back what Back and reload would lose.
import type { ReactiveController } from "lit";
import { loadCore } from "../engine/core.ts";
import { packError } from "../engine/errors.ts";
import { openOver, shapesOf } from "../model/attributes.ts";
import { attributeOf } from "../model/fields.ts";
import type { State } from "../model/state.ts";
import type { Figure } from "../ui/host.ts";
import { cannotSet, kindOf, type Link, linkIn, noSuchElement, readLink } from "./link.ts";
import { enterVisit, isKnownVisit, recall, remember } from "./visit.ts";

/** A figure whose whole state can be replaced. */
export interface Resident extends Figure {
  /** The change waits until the core has loaded. */
  replace(change: (state: State) => State): void;
}

/** `Node.DOCUMENT_POSITION_FOLLOWING`. */
const FOLLOWING = 4;

/** Each figure on the page, with the attributes that it came with. */
const residents = new Map<Resident, string>();
const greeted = new WeakSet<Resident>();
/** Read at once, because a slide deck rewrites the fragment as it starts. */
let pending = isKnownVisit() ? undefined : linkIn(location);
let refuser: Resident | undefined;

addEventListener("hashchange", () => {
  const linked = location.hash.startsWith("#minorant=");
  rememberAll();
  const known = enterVisit(linked);
  if (known === "earlier") for (const figure of residents.keys()) restore(figure);
  // A link in the query has not changed.
  pending = linked && known === "new" ? linkIn(location) : undefined;
  openPending();
});
addEventListener("pagehide", rememberAll);
document.addEventListener("visibilitychange", rememberAll);
document.addEventListener("DOMContentLoaded", openPending);

/** Lets the page find a figure. */
export function residence(figure: Resident): ReactiveController {
  let markup: string | undefined;
  return {
    hostConnected() {
      markup ??= [...figure.attributes].map(({ name, value }) => `${name}=${value}`).join();
      residents.set(figure, markup);
      // By then the elements that came with this one are connected too.
      queueMicrotask(openPending);
    },
    hostDisconnected() {
      residents.delete(figure);
    },
  };
}

/** What a link calls an element. The first of its kind needs no name. */
export function figureOf(figure: Element): string | undefined {
  const rank = (elements(kindOf(figure)) as Element[]).indexOf(figure) + 1;
  return figure.id || (rank > 1 ? String(rank) : undefined);
}

function elements(kind?: string): Resident[] {
  return [...residents.keys()]
    .filter((figure) => kind === undefined || kindOf(figure) === kind)
    .sort((a, b) => (a.compareDocumentPosition(b) & FOLLOWING ? -1 : 1));
}

/** A figure whose tag has been edited since is another figure. */
const nameOf = (figure: Resident) => `${kindOf(figure)} ${figureOf(figure)} ${residents.get(figure)}`;

function rememberAll(): void {
  for (const figure of residents.keys()) remember(nameOf(figure), { ...figure.state, ...figure.model.unrun });
}

function restore(figure: Resident): void {
  const saved = recall(nameOf(figure));
  if (saved) figure.replace(() => saved);
}

function openPending(): void {
  const all = elements();
  if (all.length === 0 || document.readyState === "loading") return;
  for (const figure of all.filter((figure) => !greeted.has(figure))) {
    greeted.add(figure);
    restore(figure);
  }
  if (!pending) return;
  refuser?.replace((state) => ({ ...state, notice: null }));
  refuser = undefined;
  let target = all[0] as Resident;
  const text = pending;
  pending = undefined;
  try {
    const link = readLink(text);
    const kin = elements(link.element);
    // A link holds a whole figure, so it outlives the one that it was copied from.
    const named = kin.find(({ id }) => id === link.figure) ?? kin[Number(link.figure) - 1] ?? kin[0];
    if (!named) {
      // The page may yet add the element.
      pending = text;
      throw noSuchElement(link.element);
    }
    target = named;
    apply(target, link);
  } catch (error) {
    refuser = target;
    target.replace((state) => ({ ...state, notice: { ...packError(error), place: "figure" } }));
  }
  reveal(target);
}

/** No attribute may ever load or run anything by itself, since a link can set them all. */
function apply(figure: Resident, { attributes: { lang, ...attributes } }: Link): void {
  const names = Object.keys(shapesOf(figure.model)).map(attributeOf);
  const unknown = Object.keys(attributes).find((name) => !names.includes(name));
  if (unknown !== undefined) throw cannotSet(unknown);
  if (lang !== undefined) figure.lang = lang;
  figure.replace((state) => openOver(figure.model, state, attributes));
}

/** Waits for the core, which gives the element its height. In a frame, scrolling would move the parent too. */
async function reveal(figure: Resident): Promise<void> {
  await loadCore().catch(() => {});
  if (parent === window) requestAnimationFrame(() => figure.scrollIntoView({ block: "nearest" }));
}
