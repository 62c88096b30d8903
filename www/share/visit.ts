// Keeps figures for the length of a tab's life, if the page asks. A visit is an entry of the tab's history.
import { UNRUN } from "../model/lab.ts";
import type { State } from "../model/state.ts";

/** Raise it whenever a state that is stored would no longer fit the model. */
const FORMAT = 3;
/** JSON has no such number. */
const INFINITY = "\0∞";

let visit: number | undefined = history.state?.minorant;

const isWanted = () => document.querySelector("script[data-minorant-remember]") !== null;
const keyOf = (figure: string) => `minorant ${FORMAT} ${visit} ${figure}`;

/** Follows a change of fragment. A link starts a new visit, while an anchor in the page goes on with this one. */
export function enterVisit(linked: boolean): "same" | "earlier" | "new" {
  const marked: number | undefined = history.state?.minorant;
  const kind = marked === undefined ? (linked ? "new" : "same") : marked === visit ? "same" : "earlier";
  visit = kind === "new" ? undefined : (marked ?? visit);
  mark();
  return kind;
}

/** Whether the page has been here before and kept its figures, in which case its link has been opened. */
export function isKnownVisit(): boolean {
  return (
    guarded(
      () => Object.keys(sessionStorage).some((key) => key.startsWith(keyOf(""))),
      visit !== undefined,
    ) ?? false
  );
}

export function remember(figure: string, state: State): void {
  // A search that is taken up again must end by itself, like a link's.
  const asked = Object.fromEntries(Object.keys(state.asked).map((request) => [request, 0]));
  const write = (_: string, value: unknown) => (value === Infinity ? INFINITY : value);
  const store = () =>
    sessionStorage.setItem(
      keyOf(figure),
      JSON.stringify({ ...state, ...UNRUN, asked, playing: null }, write),
    );
  guarded(store, visit !== undefined && state.start !== "");
}

export function recall(figure: string): State | undefined {
  mark();
  const read = (_: string, value: unknown) => (value === INFINITY ? Infinity : value);
  return guarded(() => JSON.parse(sessionStorage.getItem(keyOf(figure)) ?? "", read), visit !== undefined);
}

function mark(): void {
  if (!isWanted()) return;
  visit ??= Date.now();
  guarded(
    () => history.replaceState({ ...history.state, minorant: visit }, ""),
    history.state?.minorant !== visit,
  );
}

/** Storage may be forbidden, empty or full. The figure then works as a guest's does. */
function guarded<T>(use: () => T, needed: boolean): T | undefined {
  try {
    return needed ? use() : undefined;
  } catch {
    return undefined;
  }
}
