// A small, live copy of the figure that the embed code would make.
import { html } from "lit";
import { same } from "../model/state.ts";
import type { Figure } from "../ui/host.ts";

type Attributes = Record<string, string>;

/** The copy is laid out this wide, as in a column of course notes, and then scaled down. Both are in pixels. */
export const COLUMN_WIDTH = 680;
const SHOWN_WIDTH = 238;

const previews = new WeakSet<Element>();

/** A preview is no part of the page: no link names it, and nothing stores it. */
export const isPreview = (element: Element) => previews.has(element);

export class Preview {
  /** The copy, once there is one. */
  element: Figure | undefined;

  readonly #box = Object.assign(document.createElement("div"), { inert: true });
  // The page's own scripts and styles must not take the copy for one of their figures.
  readonly #root = this.#box.attachShadow({ mode: "closed" });
  #attributes: Attributes | undefined;

  constructor() {
    for (const type of ["move", "solved", "search-finished"])
      this.#root.addEventListener(type, (event) => event.stopPropagation());
  }

  /** `height` is that of a figure which fills its box. */
  render(figure: Figure, attributes: Attributes, height: number | undefined) {
    // A figure that is playing changes too often to be copied each time.
    if (!(figure.state.playing && this.element) && !same(attributes, this.#attributes))
      this.#replace(figure.localName, attributes, height);
    return html`<div class="preview" role="img" aria-label=${figure.t.share.preview}>${this.#box}</div>`;
  }

  #replace(tag: string, attributes: Attributes, height: number | undefined): void {
    const element = document.createElement(tag) as Figure;
    previews.add(element);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const scale = SHOWN_WIDTH / COLUMN_WIDTH;
    Object.assign(element.style, {
      width: `${COLUMN_WIDTH}px`,
      height: height && `${height}px`,
      transformOrigin: "0 0",
      scale,
    });
    // Scaling leaves the layout as it was, so the box is given the size that shows.
    const fit = () =>
      Object.assign(this.#box.style, {
        width: `${SHOWN_WIDTH}px`,
        height: `${element.offsetHeight * scale}px`,
        overflow: "hidden",
      });
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
    this.#root.replaceChildren(element);
    [this.element, this.#attributes] = [element, attributes];
  }
}
