// Saves figures in `sessionStorage`, if the page asks for it, so that they survive Back and reload. They are
// saved per visit. A visit is an entry of the tab's history, with those that changes of mode add to it. It is
// identified by a number kept in `history.state`.
import { LAB_DEFAULTS } from "../model/lab.ts";
import { isWorkbench } from "../model/modes.ts";
import type { Change, State } from "../model/state.ts";
import { tryStorage } from "../ui/storage.ts";

/** Raise it whenever a state that is stored would no longer fit the model. */
const FORMAT = 8;
/** JSON cannot hold Infinity, so this string stands for it. */
const INFINITY = "\0∞";

// The command draws figures too, and has no history.
let visit: number | undefined = globalThis.history?.state?.minorant;

/** What each workbench shows in one entry of the history, by the figure's name. */
export type Tabs = Record<string, Change>;

export const isWanted = () => document.querySelector("script[data-minorant-remember]") !== null;
const keyOf = (figure: string) => `minorant ${FORMAT} ${visit} ${figure}`;

/**
 * A workbench is also kept under its page's address, so that the reader finds their work again by a plain link. The
 * page's translations share that key, since a link to one of them carries neither a draft nor the steps to undo.
 */
function pageKeyOf(figure: string): string {
  const translations = document.querySelectorAll<HTMLAnchorElement>("a[rel~=alternate][hreflang]");
  const paths = [location, ...translations].map(({ pathname }) => pathname);
  return `minorant ${FORMAT} ${paths.sort()} ${figure}`;
}

/** Call it when the URL's fragment changes. A link starts a new visit; an ordinary anchor continues this one. */
export function enterVisit(linked: boolean): "same" | "earlier" | "new" {
  const marked: number | undefined = history.state?.minorant;
  let kind: "same" | "earlier" | "new" = marked === visit ? "same" : "earlier";
  if (marked === undefined) kind = linked ? "new" : "same";
  visit = kind === "new" ? undefined : (marked ?? visit);
  markHistoryEntry();
  return kind;
}

/** Whether figures were saved for this visit. If so, the link in the URL has already been opened. */
export function isKnownVisit(): boolean {
  return (
    tryStorage(
      () => Object.keys(sessionStorage).some((key) => key.startsWith(keyOf(""))),
      visit !== undefined,
    ) ?? false
  );
}

export function remember(figure: string, state: State): void {
  // A restored search starts with no press of a button, so it gets press 0 and a finite budget, like a
  // link's.
  const asked = Object.fromEntries(Object.keys(state.asked).map((request) => [request, 0]));
  const write = (_: string, value: unknown) => (value === Infinity ? INFINITY : value);
  // A refusal was about an action of the reader's, and only a bad link or attribute still matters after a reload.
  const notice = state.notice?.given ? state.notice : null;
  const text = () =>
    JSON.stringify({ ...state, ...LAB_DEFAULTS, asked, playing: null, notice, doing: null }, write);
  for (const key of isWorkbench(state) ? [keyOf(figure), pageKeyOf(figure)] : [keyOf(figure)])
    tryStorage(() => sessionStorage.setItem(key, text()), visit !== undefined && state.start !== "");
}

/** The figure as it was in this visit. In a new visit it is as it last was on this page, if it is a workbench. */
export function recall(figure: string): State | undefined {
  markHistoryEntry();
  const read = (_: string, value: unknown) => (value === INFINITY ? Infinity : value);
  const text = () => sessionStorage.getItem(keyOf(figure)) ?? sessionStorage.getItem(pageKeyOf(figure));
  return tryStorage(() => JSON.parse(text() ?? "", read), visit !== undefined);
}

/** Adds an entry to this visit, so that Back leads from the tabs `after` to the tabs `before`. */
export function addEntry(before: Tabs, after: Tabs): void {
  markHistoryEntry();
  tryStorage(() => {
    history.replaceState({ ...history.state, minorantTabs: before }, "");
    history.pushState({ ...history.state, minorantTabs: after }, "");
  }, isWanted());
}

/** The tabs of the current entry. Those of another visit must wait until its figures are restored. */
export function tabsOfEntry(): Tabs {
  return (history.state?.minorant === visit && history.state?.minorantTabs) || {};
}

function markHistoryEntry(): void {
  if (!isWanted()) return;
  visit ??= Date.now();
  tryStorage(
    () => history.replaceState({ ...history.state, minorant: visit }, ""),
    history.state?.minorant !== visit,
  );
}
