// What the share panel copies: an element's state as a link, a tag or an iframe.
import { toggled } from "../ui/attributes.ts";
import type { Host } from "../ui/element.ts";
import { type Attributes, addressOf, kindOf, shareable } from "./link.ts";
import { figureOf } from "./page.ts";

const isAddress = (url: string) => /^(https?|file):/.test(url);

/** Known only while the script first runs, and not at all if it is inline or a module. */
const source = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
const script = isAddress(source) ? source : "minorant.js";
/** The package keeps embed.html beside pkg/. A script that was copied elsewhere has none. */
const embedPage = /\/pkg\/minorant\.js(\?|$)/.test(script) ? new URL("../embed.html", script).href : "";

function stateOf(host: Host): Attributes {
  const state: Attributes = {};
  for (const name of shareable(host)) {
    const value = name === "open" ? toggled(host.open, "share", false) || null : host.getAttribute(name);
    // A board gives its own size.
    if (value !== null && name !== "size") state[name] = value;
  }
  return state;
}

function markup(tag: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${value.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`,
  );
  return `<${tag}${pairs.join("")}></${tag}>`;
}

/** A link to the page that holds the element, so it needs no file but the script. Empty if there is no address. */
export function linkTo(host: Host): string {
  const link = { element: kindOf(host), attributes: stateOf(host) };
  if (isAddress(location.href)) return addressOf(location.href, { ...link, figure: figureOf(host) });
  return embedPage && addressOf(embedPage, link);
}

export function tagCode(host: Host, attributes = stateOf(host)): string {
  return `${markup("script", { src: script })}\n${markup(host.localName, attributes)}`;
}

export function iframeCode(host: Host, height: number): string {
  const attributes = { ...stateOf(host), lang: host.t.locale };
  const content: Attributes = embedPage
    ? { src: addressOf(embedPage, { element: kindOf(host), attributes }) }
    : { srcdoc: tagCode(host, attributes) };
  return markup("iframe", {
    ...content,
    title: `Minorant: ${kindOf(host)}`,
    width: "100%",
    height: String(height),
    allow: "clipboard-write",
  });
}
