// Reads and writes links, whose format is in docs/embedding.md. Readers keep links, so any link that version 1
// has ever accepted must stay valid.
import { refusal } from "../engine/errors.ts";

const VERSION = "1";
const MAX_LENGTH = 8000;
/** `MAX_LENGTH` does not count the labs' code. This limit does. */
const MAX_WITH_CODE = 64_000;

/** A link can start a search just by being opened, so its budgets are capped at the largest in the menus. */
const MAX_BUDGETS: Record<string, number> = { "max-nodes": 5e7, "max-seconds": 60 };

export interface Link {
  /** The tag, without `minorant-`. */
  element: string;
  /** Which of the page's elements of that kind is meant: its id, or its position among them, from 1. */
  figure?: string | undefined;
  attributes: Record<string, string>;
}

export const kindOf = (element: Element) => element.localName.replace("minorant-", "");

/** The link in a URL. It is the fragment (after `#`) or else the end of the query (after `?`). */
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
  // Slide decks and single-page sites use the fragment for navigation, so the link goes in the query.
  if (/^#[/!]/.test(url.hash)) url.search += `${url.search && "&"}${writeLink(link)}`;
  else url.hash = writeLink(link);
  return url.href;
}

export function cannotSet(attribute: string): Error {
  const text = attribute.slice(0, 40);
  return refusal(`A link cannot set “${text}” here.`, { reason: "link-attribute", text });
}

export function noSuchElement(element: string): Error {
  const text = element.slice(0, 40);
  return refusal(`This page has no element “${text}” for this link.`, { reason: "link-element", text });
}

/** The length limit that a link exceeds, or undefined if it is short enough. */
export function exceededLimit(link: string): number | undefined {
  if (link.slice(0, MAX_WITH_CODE).replace(/&(search-)?code=[^&]*/g, "").length > MAX_LENGTH)
    return MAX_LENGTH;
  return link.length > MAX_WITH_CODE ? MAX_WITH_CODE : undefined;
}

/** Throws if the link is bad. */
export function readLink(link: string): Link {
  const limit = exceededLimit(link);
  if (limit) throw refusal(`This link is over ${limit} characters long.`, { reason: "link-too-long", limit });
  const fields = Object.fromEntries(new URLSearchParams(link));
  const { minorant = "", element = "", figure, ...attributes } = fields;
  if (minorant !== VERSION) {
    const text = minorant.slice(0, 40);
    throw refusal(`This link’s format, version “${text}”, needs a newer Minorant.`, {
      reason: "link-version",
      text,
    });
  }
  for (const [name, max] of Object.entries(MAX_BUDGETS)) {
    const budget = Number(attributes[name] ?? 0);
    if (Number.isNaN(budget)) throw cannotSet(`${name}=${attributes[name]}`);
    if (budget > max) attributes[name] = String(max);
  }
  return { element, figure, attributes };
}
