// What an element learns from the page around it: language, colours and motion preference.
import { html, unsafeCSS } from "lit";

const COLOURS = [
  "ink",
  "muted",
  "rule",
  "wash",
  "paper",
  "accent",
  "open",
  "expanded",
  "path",
  "proved",
  "tray",
  "tile",
] as const;

/** Gives each probe its colour. */
export const probeStyles = unsafeCSS(
  `[data-colour="host"] { background-color: currentColor; }
  ${COLOURS.map((name) => `[data-colour="${name}"] { background-color: var(--${name}); }`).join("")}`,
);

/** The element's colours and font, resolved to values that a canvas accepts. */
export type Palette = Record<(typeof COLOURS)[number] | "font", string> & {
  /** The size of its text, where 16 pixels are 1. */
  scale: number;
  /** How many columns of cards fit across the workbench. */
  columns: number;
};

/**
 * One invisible probe for each colour. No event reports that a host changed its theme, but a
 * transition on an inherited colour does, however the host went about it. A hidden element has no
 * transitions, but its animation starts again when it is shown, however soon that is.
 */
export function probes(onChange: () => void) {
  return html`<span class="probes" aria-hidden="true" @transitionend=${onChange} @animationend=${onChange}>
    ${["host", ...COLOURS].map((name) => html`<b data-colour=${name}></b>`)}
  </span>`;
}

function probe(root: ParentNode, name: string): CSSStyleDeclaration | undefined {
  const element = root.querySelector(`[data-colour=${name}]`);
  return element ? getComputedStyle(element) : undefined;
}

export function readPalette(root: ParentNode): Palette {
  const colours = COLOURS.map((name) => [name, probe(root, name)?.backgroundColor ?? "gray"]);
  const { fontFamily = "serif", fontSize = "" } = probe(root, "ink") ?? {};
  const screen = root.querySelector("[role=tabpanel] > .screen");
  const columns = Number(screen && getComputedStyle(screen).getPropertyValue("--columns")) || 3;
  return {
    ...Object.fromEntries(colours),
    columns,
    font: fontFamily,
    scale: Number.parseFloat(fontSize) / 16 || 1,
  };
}

/** Light text means a dark page. Mixing a colour with itself turns any notation into `color(srgb r g b)`. */
export function isDark(root: ParentNode): boolean {
  const ink = probe(root, "host")?.backgroundColor;
  root
    .querySelector<HTMLElement>("[data-colour=host]")
    ?.style.setProperty("outline-color", `color-mix(in srgb, ${ink}, ${ink})`);
  const channels = probe(root, "host")?.outlineColor.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0] = channels.map(Number);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
}

/** The nearest `lang`, looking through shadow roots. */
export function languageOf(element: Element): string {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  return tag ?? (root instanceof ShadowRoot ? languageOf(root.host) : "");
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
