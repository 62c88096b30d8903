// Writes the texts that the Share panel copies: a figure's state as a link, an HTML tag or an iframe.

import { addressOf, kindOf } from "../formats/link.ts";
import { linkOf } from "../model/attributes.ts";
import { toggled } from "../model/fields.ts";
import { isWorkbench } from "../model/modes.ts";
import { without } from "../model/state.ts";
import type { Figure } from "../ui/host.ts";
import { nameInLinks } from "./page.ts";
import { COLUMN_WIDTH } from "./preview.ts";

type Attributes = Record<string, string>;

/** What can be embedded: the figure as it is, the workbench's current mode alone, or a slide. */
export type Part = "whole" | "mode" | "slide";

/** These are in pixels. A workbench and a slide fill their box, so their height does not depend on what they show. */
const PHONE_WIDTH = 330;
const LINE_HEIGHT = 22;
const HEIGHTS: Record<string, number> = { desk: 640, slide: 400 };

const isAddress = (url: string) => /^(https?|file):/.test(url);

/** This script's URL. The browser gives it only while the script first runs, and never if inline or a module. */
const source = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
const script = isAddress(source) ? source : "minorant.js";
/** The package keeps embed.html beside pkg/. A script that was copied elsewhere has none. */
const embedPage = /\/pkg\/minorant\.js(\?|$)/.test(script) ? new URL("../embed.html", script).href : "";

export function attributesToShare({ model, state, lang }: Figure, panels = state.panels): Attributes {
  return {
    ...linkOf(model, { ...state, panels, open: toggled(state.open, "share", false) }),
    ...(lang && { lang }),
  };
}

export function attributesToEmbed(figure: Figure, part: Part): Attributes {
  // The copy has no Share panel of its own, whose preview would need another preview.
  const attributes = attributesToShare(figure, toggled(figure.state.panels, "share", false));
  if (part === "whole") return attributes;
  if (!isWorkbench(figure.state)) return { ...attributes, layout: "slide" };
  const { model, state } = figure;
  const panels = state.open.find((name) => model.modes[state.mode ?? "play"].includes(name));
  return {
    ...without(attributes, ["layout", "mode", "open"]),
    ...(panels && { panels }),
    ...(part === "slide" && { layout: "slide" }),
  };
}

/** The height to give a figure that fills its box. Any other is as tall as its contents. */
export const boxHeightOf = ({ layout = "", panels }: Attributes) =>
  layout === "desk" && panels ? undefined : HEIGHTS[layout];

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
export function tagCode(figure: Figure, given: Attributes): string {
  const attributes = { ...given, ...(figure.t.locale !== "en" && { lang: figure.t.locale }) };
  return `${markup("script", { src: script })}\n${markup(figure.localName, attributes)}`;
}

/** The height of a figure's preview at a width, with room for its result and for the embed page's margins. */
function heightAt(preview: Figure, width: number): number {
  preview.style.width = `${width}px`;
  const height = preview.offsetHeight;
  preview.style.width = `${COLUMN_WIDTH}px`;
  // In a wide frame, much of the result goes beside the board.
  const lines = preview.model.extraLines(preview.state) / (width === PHONE_WIDTH ? 1 : 2);
  return Math.round(height + (lines + 3) * LINE_HEIGHT);
}

/** Without embed.html the iframe holds its own page, which Moodle and Canvas delete. */
export const hasEmbedPage = embedPage !== "";

export function iframeCode(figure: Figure, given: Attributes, preview: Figure): string {
  const attributes = { ...given, lang: figure.t.locale };
  const fixed = boxHeightOf(given);
  const [narrow = 0, wide = 0] = [PHONE_WIDTH, COLUMN_WIDTH].map(
    (width) => fixed ?? heightAt(preview, width),
  );
  // A page's own margins take 16 pixels.
  const fill = fixed && { style: "height: calc(100vh - 16px)" };
  const content: Attributes = embedPage
    ? { src: addressOf(embedPage, { element: kindOf(figure), attributes }) }
    : { srcdoc: tagCode(figure, { ...attributes, ...fill }) };
  return markup("iframe", {
    ...content,
    title: `Minorant: ${kindOf(figure)}`,
    width: "100%",
    height: String(wide),
    // An inline style cannot hold a media query. This one asks for more room below 640 pixels, and for none above.
    ...(narrow > wide && { style: `min-height: min(${narrow}px, (640px - 100vw) * 999)` }),
    allow: "clipboard-write; fullscreen",
    // An editor that deletes `allow` may keep this older attribute.
    allowfullscreen: "",
  });
}
