// Connects the figures on a page to its URL. It opens the link in the URL, if there is one, and restores the
// figures after Back, a reload or a change of language.
import type { ReactiveController } from "lit";
import { loadCore } from "../engine/core.ts";
import { packError } from "../engine/errors.ts";
import { addressOf, cannotSet, kindOf, type Link, linkIn, noSuchElement, readLink } from "../formats/link.ts";
import { linkOf, openOver, propertiesOf } from "../model/attributes.ts";
import { attributeOf } from "../model/fields.ts";
import { isWorkbench, showTool } from "../model/modes.ts";
import { type State, same } from "../model/state.ts";
import { update } from "../model/update.ts";
import type { Figure } from "../ui/host.ts";
import { isPreview } from "./preview.ts";
import { carryOnClick, scrollToPlace, takeCarried } from "./translation.ts";
import { addEntry, enterVisit, isKnownVisit, recall, remember, type Tabs, tabsOfEntry } from "./visit.ts";

/** A figure whose whole state can be replaced. */
export interface PageFigure extends Figure {
  /** The change is applied once the WebAssembly core has loaded. */
  replace(change: (state: State) => State): void;
}

/** `Node.DOCUMENT_POSITION_FOLLOWING`. */
const FOLLOWING = 4;

/** Each figure on the page, with the attributes that it came with. */
const figures = new Map<PageFigure, string>();
/** The figures whose saved state has been looked for already. */
const restored = new WeakSet<PageFigure>();
/** The figures that this file has changed since they were last drawn. Such a change adds nothing to the history. */
const replaced = new WeakSet<PageFigure>();
/** What the reader has brought from this page in another language, until it is opened. */
let carried = takeCarried();
/** The link that is still to be opened. It is read at once, because a slide deck rewrites the URL as it starts. */
let pendingLink = isKnownVisit() ? undefined : linkIn(location);
/** The figure that shows why the last link failed. The next link clears that error. */
let figureWithLinkError: PageFigure | undefined;

addEventListener("hashchange", () => {
  const linked = location.hash.startsWith("#minorant=");
  rememberAll();
  const visit = enterVisit(linked);
  if (visit === "earlier") for (const figure of figures.keys()) restore(figure);
  // Only the fragment has changed, so a link in the query is not opened again.
  pendingLink = linked && visit === "new" ? linkIn(location) : undefined;
  openPendingLink();
});
addEventListener("popstate", () => {
  for (const figure of figures.keys()) followEntry(figure);
});
carryOnClick(() =>
  elements()
    .filter(({ state }) => state.start)
    .map((figure) => ({
      element: kindOf(figure),
      figure: nameInLinks(figure),
      attributes: linkOf(figure.model, figure.state),
    })),
);
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carryCode, true);
addEventListener("pagehide", rememberAll);
document.addEventListener("visibilitychange", rememberAll);
document.addEventListener("DOMContentLoaded", openPendingLink);

/** A Lit controller that keeps the figure in `figures` for as long as it is in the document. */
export function registerOnPage(figure: PageFigure): ReactiveController {
  let markup: string | undefined;
  return {
    hostConnected() {
      if (isPreview(figure)) return;
      markup ??= [...figure.attributes].map(({ name, value }) => `${name}=${value}`).join();
      figures.set(figure, markup);
      // Wait until the other elements that are being added with this one are connected too.
      queueMicrotask(openPendingLink);
    },
    hostUpdated() {
      const { state, previous } = figure;
      if (!figures.has(figure) || !state.start || replaced.delete(figure)) return;
      if (isWorkbench(state) && isWorkbench(previous) && state.mode !== previous.mode)
        addEntry(tabsIn("previous"), tabsIn("state"));
    },
    hostDisconnected() {
      figures.delete(figure);
    },
  };
}

/** How a link identifies a figure: by id, or by position among those of its kind. The first needs neither. */
export function nameInLinks(figure: Element): string | undefined {
  const position = (elements(kindOf(figure)) as Element[]).indexOf(figure) + 1;
  return figure.id || (position > 1 ? String(position) : undefined);
}

/** A link that is marked `data-minorant-code` takes along the code of the lab in the same `<figure>`. */
function carryCode({ target }: Event): void {
  const anchor = target instanceof Element && target.closest<HTMLAnchorElement>("a[data-minorant-code]");
  const code = anchor && elements().find((figure) => anchor.closest("figure")?.contains(figure))?.state.code;
  if (!anchor || !code) return;
  const link = readLink(linkIn(new URL(anchor.href)) ?? "");
  anchor.href = addressOf(anchor.href, { ...link, attributes: { ...link.attributes, code } });
}

function elements(kind?: string): PageFigure[] {
  return [...figures.keys()]
    .filter((figure) => kind === undefined || kindOf(figure) === kind)
    .sort((a, b) => (a.compareDocumentPosition(b) & FOLLOWING ? -1 : 1));
}

/** Includes the tag's original attributes, so that a saved state is ignored once the author edits the tag. */
const storageNameOf = (figure: PageFigure) =>
  `${kindOf(figure)} ${nameInLinks(figure)} ${figures.get(figure)}`;

function rememberAll(): void {
  for (const figure of figures.keys())
    remember(storageNameOf(figure), { ...figure.state, ...figure.model.labDefaults });
}

function replace(figure: PageFigure, change: (state: State) => State): void {
  replaced.add(figure);
  figure.replace(change);
}

function restore(figure: PageFigure): void {
  const saved = recall(storageNameOf(figure));
  if (saved) replace(figure, () => saved);
  followEntry(figure);
}

/** The mode and the panel of each workbench, as they are or as they were last drawn. */
function tabsIn(when: "state" | "previous"): Tabs {
  const tabs = [...figures.keys()]
    .filter((figure) => isWorkbench(figure[when]))
    .map((figure) => [
      storageNameOf(figure),
      { mode: figure[when].mode, ...showTool(figure[when], undefined) },
    ]);
  return Object.fromEntries(tabs);
}

/** Shows the mode that the history's current entry had. The game stays as it is. */
function followEntry(figure: PageFigure): void {
  const tab = tabsOfEntry()[storageNameOf(figure)];
  if (tab) replace(figure, (state) => update(figure.model, state, { ...tab, playing: null }));
}

function openPendingLink(): void {
  const all = elements();
  if (all.length === 0 || document.readyState === "loading") return;
  for (const figure of all.filter((figure) => !restored.has(figure))) {
    restored.add(figure);
    restore(figure);
  }
  if (carried) {
    const { links, place } = carried;
    carried = undefined;
    for (const link of links) openLink(link, true);
    onceDrawn(() => scrollToPlace(place));
  }
  if (!pendingLink) return;
  figureWithLinkError?.replace((state) => ({ ...state, notice: null }));
  figureWithLinkError = undefined;
  const text = pendingLink;
  pendingLink = undefined;
  const target = openLink(text);
  onceDrawn(() => target.scrollIntoView({ block: "nearest" }));
}

/** Returns the figure that shows the link, or its error. `isOwn` says that the link holds the reader's own work. */
function openLink(text: string, isOwn = false): PageFigure {
  let target = elements()[0] as PageFigure;
  try {
    const link = readLink(text);
    const sameKind = elements(link.element);
    // A link holds the whole state, so if the figure that it names is gone, another of that kind will do.
    const named =
      sameKind.find(({ id }) => id === link.figure) ?? sameKind[Number(link.figure) - 1] ?? sameKind[0];
    if (!named) {
      // The page may yet add the element.
      pendingLink = text;
      throw noSuchElement(link.element);
    }
    target = named;
    apply(target, link, isOwn);
  } catch (error) {
    figureWithLinkError = target;
    target.replace((state) => ({ ...state, notice: { ...packError(error), place: "figure" } }));
  }
  return target;
}

/** Opens a link in a figure. A link can set any attribute, so no attribute may ever load or run code. */
function apply(figure: PageFigure, { attributes: { lang, ...attributes } }: Link, isOwn: boolean): void {
  const names = Object.keys(propertiesOf(figure.model)).map(attributeOf);
  const unknown = Object.keys(attributes).find((name) => !names.includes(name));
  if (unknown !== undefined) throw cannotSet(unknown);
  if (lang !== undefined) figure.lang = lang;
  replace(figure, (state) => {
    // The figure may have been restored from storage already, with more than a link can hold.
    if (isOwn && same(linkOf(figure.model, state), attributes)) return state;
    return { ...openOver(figure.model, state, attributes), ...(isOwn && { original: state.original }) };
  });
}

/** Scrolls once the core has loaded and the figures have their heights. In an iframe it would scroll the host too. */
async function onceDrawn(scroll: () => void): Promise<void> {
  await loadCore().catch(() => {});
  if (parent === window) requestAnimationFrame(scroll);
}
