// Writes the texts that the Share panel copies: a figure's state as a link, an HTML tag or an iframe.

import { addressOf, kindOf } from "../formats/link.ts";
import { linkOf } from "../model/attributes.ts";
import { toggled } from "../model/fields.ts";
import { isWorkbench } from "../model/modes.ts";
import type { Figure } from "../ui/host.ts";
import { nameInLinks } from "./page.ts";

type Attributes = Record<string, string>;

/** An iframe's height is measured at these two widths. All three values are in pixels. */
const PHONE_WIDTH = 330;
const DESKTOP_WIDTH = 680;
const LINE_HEIGHT = 22;
/** A workbench fills its box, so its iframe has this height whatever it shows. */
const WORKBENCH_HEIGHT = 640;

const isAddress = (url: string) => /^(https?|file):/.test(url);

/** This script's URL. The browser gives it only while the script first runs, and never if inline or a module. */
const source = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
const script = isAddress(source) ? source : "minorant.js";
/** The package keeps embed.html beside pkg/. A script that was copied elsewhere has none. */
const embedPage = /\/pkg\/minorant\.js(\?|$)/.test(script) ? new URL("../embed.html", script).href : "";

export function attributesToShare({ model, state, lang }: Figure): Attributes {
  return { ...linkOf(model, { ...state, open: toggled(state.open, "share", false) }), ...(lang && { lang }) };
}

/** An HTML element. Non-ASCII characters are escaped, since the page it is pasted into may declare no encoding. */
function markup(tag: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) =>
      ` ${name}="${value.replace(/[&"<>]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`)}"`,
  );
  return `<${tag}${pairs.join("")}></${tag}>`;
}

/** The page's URL. In a reveal.js deck it names the figure's slide, which the address bar may not do. */
function pageOf(figure: HTMLElement): string {
  const slides = [".reveal .slides > section", ".reveal .slides > section > section"].flatMap(
    (level) => figure.closest<HTMLElement>(level) ?? [],
  );
  const indices = slides.map((slide) =>
    [...(slide.parentElement?.children ?? [])].filter((it) => it.matches("section")).indexOf(slide),
  );
  return indices.length > 0 ? new URL(`#/${indices.join("/")}`, location.href).href : location.href;
}

/** A link that reopens the figure on this page, or on embed.html if this page has no URL. Empty if neither has. */
export function linkTo(figure: Figure): string {
  const link = { element: kindOf(figure), attributes: attributesToShare(figure) };
  if (isAddress(location.href)) return addressOf(pageOf(figure), { ...link, figure: nameInLinks(figure) });
  return embedPage && addressOf(embedPage, link);
}

/** Whether the code names a file that only this computer has. */
export const isLocal = script.startsWith("file:");

/** The script tag and the figure's tag. English is not written out, so that the host page's language applies. */
export function tagCode(figure: Figure, given = attributesToShare(figure)): string {
  const attributes = { ...given, ...(figure.t.locale !== "en" && { lang: figure.t.locale }) };
  return `${markup("script", { src: script })}\n${markup(figure.localName, attributes)}`;
}

/** The figure's height at a width, with its result and the embed page's margins, and without the Share panel's contents. */
function heightAt(figure: Figure, width: number): number {
  if (isWorkbench(figure.state)) return WORKBENCH_HEIGHT;
  const [frame, share] = [".frame", ".share"].map((part) =>
    figure.renderRoot.querySelector<HTMLElement>(part),
  );
  frame?.style.setProperty("width", `${width}px`);
  const height = (frame?.offsetHeight ?? 0) - (share?.offsetHeight ?? 0);
  frame?.style.removeProperty("width");
  // In a wide frame, much of the result goes beside the board.
  const lines = figure.model.extraLines(figure.state) / (width === PHONE_WIDTH ? 1 : 2);
  return Math.round(height + (lines + 3) * LINE_HEIGHT);
}

export function iframeCode(figure: Figure): string {
  const [narrow, wide] = [heightAt(figure, PHONE_WIDTH), heightAt(figure, DESKTOP_WIDTH)];
  const attributes = { ...attributesToShare(figure), lang: figure.t.locale };
  // A page's own margins take 16 pixels.
  const fill = isWorkbench(figure.state) && { style: "height: calc(100vh - 16px)" };
  const content: Attributes = embedPage
    ? { src: addressOf(embedPage, { element: kindOf(figure), attributes }) }
    : { srcdoc: tagCode(figure, { ...attributes, ...fill }) };
  return markup("iframe", {
    ...content,
    title: `Minorant: ${kindOf(figure)}`,
    width: "100%",
    height: String(wide),
    // Acts as a media query, which an inline style cannot hold: `narrow` below 640 pixels, else `wide`.
    ...(narrow !== wide && { style: `height: clamp(${wide}px, (640px - 100vw) * 999, ${narrow}px)` }),
    allow: "clipboard-write",
  });
}
