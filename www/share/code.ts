// What the share panel copies: an element's state as a link, a tag or an iframe.
import { linkOf } from "../model/attributes.ts";
import { toggled } from "../model/fields.ts";
import type { Figure } from "../ui/host.ts";
import { addressOf, kindOf } from "./link.ts";
import { figureOf } from "./page.ts";

type Attributes = Record<string, string>;

/** In pixels: the widths for which a frame is measured, and a line of text. */
const [PHONE, DESK, LINE] = [330, 680, 22];

const isAddress = (url: string) => /^(https?|file):/.test(url);

/** Known only while the script first runs, and not at all if it is inline or a module. */
const source = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
const script = isAddress(source) ? source : "minorant.js";
/** The package keeps embed.html beside pkg/. A script that was copied elsewhere has none. */
const embedPage = /\/pkg\/minorant\.js(\?|$)/.test(script) ? new URL("../embed.html", script).href : "";

export function attributesToShare({ model, state, lang }: Figure): Attributes {
  return { ...linkOf(model, { ...state, open: toggled(state.open, "share", false) }), ...(lang && { lang }) };
}

/** In ASCII, since the page that it is pasted into may declare no encoding. */
function markup(tag: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) =>
      ` ${name}="${value.replace(/[&"<>]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`)}"`,
  );
  return `<${tag}${pairs.join("")}></${tag}>`;
}

/** A reveal.js deck opens at the slide in its address, but writes that there only if asked to. */
function pageOf(figure: HTMLElement): string {
  const slides = [".reveal .slides > section", ".reveal .slides > section > section"].flatMap(
    (level) => figure.closest<HTMLElement>(level) ?? [],
  );
  const ranks = slides.map((slide) =>
    [...(slide.parentElement?.children ?? [])].filter((it) => it.matches("section")).indexOf(slide),
  );
  return ranks.length > 0 ? new URL(`#/${ranks.join("/")}`, location.href).href : location.href;
}

/** A link to the page that holds the element, so it needs no file but the script. Empty if there is no address. */
export function linkTo(figure: Figure): string {
  const link = { element: kindOf(figure), attributes: attributesToShare(figure) };
  if (isAddress(location.href)) return addressOf(pageOf(figure), { ...link, figure: figureOf(figure) });
  return embedPage && addressOf(embedPage, link);
}

/** Whether the code names a file that only this computer has. */
export const isLocal = script.startsWith("file:");

/** A figure in English takes the language of whatever page it is pasted into. */
export function tagCode(figure: Figure, given = attributesToShare(figure)): string {
  const attributes = { ...given, ...(figure.t.locale !== "en" && { lang: figure.t.locale }) };
  return `${markup("script", { src: script })}\n${markup(figure.localName, attributes)}`;
}

/** The figure's height at a width, with its result and the embed page's margins, and without the Share panel's contents. */
function heightAt(figure: Figure, width: number): number {
  const [frame, share] = [".frame", ".share"].map((part) =>
    figure.renderRoot.querySelector<HTMLElement>(part),
  );
  frame?.style.setProperty("width", `${width}px`);
  const height = (frame?.offsetHeight ?? 0) - (share?.offsetHeight ?? 0);
  frame?.style.removeProperty("width");
  // In a wide frame, much of the result goes beside the board.
  const lines = figure.model.growth(figure.state) / (width === PHONE ? 1 : 2);
  return Math.round(height + (lines + 3) * LINE);
}

export function iframeCode(figure: Figure): string {
  const [narrow, wide] = [heightAt(figure, PHONE), heightAt(figure, DESK)];
  const attributes = { ...attributesToShare(figure), lang: figure.t.locale };
  const content: Attributes = embedPage
    ? { src: addressOf(embedPage, { element: kindOf(figure), attributes }) }
    : { srcdoc: tagCode(figure, attributes) };
  return markup("iframe", {
    ...content,
    title: `Minorant: ${kindOf(figure)}`,
    width: "100%",
    height: String(wide),
    // The taller height below 640 pixels, and the other above.
    style: `height: clamp(${wide}px, (640px - 100vw) * 999, ${narrow}px)`,
    allow: "clipboard-write",
  });
}
