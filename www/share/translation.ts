// Carries the reader's figures, and their place on the page, to the same page in another language. They travel in
// the URL's fragment, because pages that are opened as files may not share any storage.
import { exceededLimit, type Link, writeLink } from "../formats/link.ts";
import { isWanted } from "./visit.ts";

const PREFIX = "#minorant-place=";

interface Carried {
  /** A link for each figure. */
  links: string[];
  /** How many landmarks are above the window, plus the fraction of the way to the next one. */
  place: number;
}

/** How far down the page each heading and figure is. A translation has the same ones, at other heights. */
function landmarks(): number[] {
  const tops = [...document.querySelectorAll("h2, figure")].map(
    (it) => it.getBoundingClientRect().top + scrollY,
  );
  return [0, ...tops, document.documentElement.scrollHeight];
}

function currentPlace(): number {
  const tops = landmarks();
  const passed = tops.findLastIndex((top) => top <= scrollY);
  const [from = 0, to = Infinity] = tops.slice(passed);
  return passed + (scrollY - from) / (to - from);
}

export function scrollToPlace(place: number): void {
  const [from = 0, to = from] = landmarks().slice(Math.floor(place));
  scrollTo(0, from + (to - from) * (place % 1));
}

/** Adds the figures to the address of a translation, just before the reader follows it. */
export function carryOnClick(figures: () => Link[]): void {
  const carry = ({ target }: Event) => {
    const anchor = target instanceof Element && target.closest("a[rel~=alternate][hreflang]");
    if (!(anchor instanceof HTMLAnchorElement) || anchor.host !== location.host || !isWanted()) return;
    const links = figures()
      .map(writeLink)
      .filter((link) => !exceededLimit(link));
    anchor.hash = `${PREFIX}${currentPlace()}&${new URLSearchParams(links.map((link) => ["link", link]))}`;
  };
  for (const type of ["click", "auxclick"]) addEventListener(type, carry, true);
}

/** What the page's URL carries. It is taken out of the URL, so that a reload does not open it again. */
export function takeCarried(): Carried | undefined {
  if (!location.hash.startsWith(PREFIX) || !isWanted()) return undefined;
  const text = location.hash.slice(PREFIX.length);
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  return { links: new URLSearchParams(text).getAll("link"), place: Number.parseFloat(text) || 0 };
}
