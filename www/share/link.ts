// The link format: see docs/links.md. Whatever version 1 has ever accepted, it must accept for ever.
import type { Texts } from "../texts/index.ts";

const VERSION = "1";
export const MAX_LENGTH = 8000;

/** All that a link may set. Never add an attribute that names something to load or run. */
const SHAREABLE = `board size goal heuristic distances algorithm weight exercise
  position target limits moves without max-nodes max-seconds check opponent overlays
  seed step panels open theme lang`.split(/\s+/);

/** Some panels search as soon as they are shown, so a link's budget is finite: the largest in the menus. */
const CEILINGS: Record<string, number> = { "max-nodes": 5e7, "max-seconds": 60 };

export type Attributes = Record<string, string>;

export interface Link {
  /** The tag, without `minorant-`. */
  element: string;
  /** Which of the page's elements of that kind: its id, or its rank from 1. */
  figure?: string | undefined;
  attributes: Attributes;
}

/** Why a link is refused, in whichever language the element speaks when it shows it. */
export type Refusal = (t: Texts["share"]["refusals"]) => string;

export const kindOf = (element: Element) => element.localName.replace("minorant-", "");

/** The attributes of an element that a link carries. */
export function shareable(element: Element): string[] {
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  return SHAREABLE.filter((name) => name === "lang" || observedAttributes.includes(name));
}

/** The link in an address: its fragment or, failing that, the end of its query. */
export function linkIn({ hash, search }: Location | URL): string | undefined {
  return (/^#(minorant=.*)/.exec(hash) ?? /[?&](minorant=.*)/.exec(search))?.[1];
}

export function writeLink({ element, figure, attributes }: Link): string {
  const fields = { minorant: VERSION, element, ...(figure && { figure }), ...attributes };
  return String(new URLSearchParams(fields)).replace(/%2[FC]/g, decodeURIComponent);
}

/** The address of a page with a link in it, in place of any that it had. */
export function addressOf(page: string, link: Link): string {
  const url = new URL(page);
  url.search = url.search.replace(/[?&]minorant=.*/, "");
  // Slide decks and one-page sites keep their own place in the fragment.
  if (/^#[/!]/.test(url.hash)) url.search += `${url.search && "&"}${writeLink(link)}`;
  else url.hash = writeLink(link);
  return url.href;
}

export function readLink(text: string): Link | Refusal {
  if (text.length > MAX_LENGTH) return (t) => t.tooLong(MAX_LENGTH);
  const {
    minorant = "",
    element = "",
    figure,
    ...attributes
  } = Object.fromEntries(new URLSearchParams(text));
  if (minorant !== VERSION) return (t) => t.version(minorant.slice(0, 40));
  for (const [name, ceiling] of Object.entries(CEILINGS)) {
    const budget = Number(attributes[name] ?? 0);
    if (Number.isNaN(budget)) return (t) => t.attribute(`${name}=${attributes[name]}`.slice(0, 40));
    if (budget > ceiling) attributes[name] = String(ceiling);
  }
  return { element, figure, attributes };
}
