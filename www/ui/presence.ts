import type { ReactiveController } from "lit";
import { setPrinting, usePool } from "../engine/run.ts";
import type { Host } from "./host.ts";

/** An element starts a little before it scrolls into view. */
const LEAD = "300px";

/**
 * Whether an element has been seen since it was put in the page, on screen or on paper. Until then it
 * has its text and controls, which a screen reader and the Tab key need, but it neither paints nor searches.
 */
export class Presence implements ReactiveController {
  seen = false;
  printing = false;

  readonly #host: Host;
  #listening: AbortController | undefined;
  readonly #views = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#see(),
    { rootMargin: LEAD },
  );

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#listening) return;
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true };
    const host = this.#host;
    usePool(host, true);
    this.#views.observe(host);
    // A screen reader or a script can work the controls without scrolling to them.
    for (const type of ["focusin", "click"]) {
      host.addEventListener(type, () => this.seen || this.#see(), options);
    }
    // Chrome goes back to the screen's medium for a moment while it counts the pages, and a figure
    // that shrank then would lose the last of them. So the events decide, where there are any. Tools
    // that make PDFs may switch the medium without them.
    let announced = false;
    const announce = (printing: boolean) => () => {
      announced = printing;
      this.#print(printing);
    };
    addEventListener("beforeprint", announce(true), options);
    addEventListener("afterprint", announce(false), options);
    matchMedia("print").addEventListener(
      "change",
      ({ matches }) => this.#print(announced || matches),
      options,
    );
  }

  hostDisconnected(): void {
    this.seen = false;
    this.#listening?.abort();
    this.#listening = undefined;
    this.#views.disconnect();
    usePool(this.#host, false);
  }

  #see(): void {
    this.seen = true;
    // The theme may have changed while the browser skipped the element, as it does in a closed <details>.
    this.#host.restyle();
  }

  #print(printing: boolean): void {
    this.printing = printing;
    setPrinting(printing);
    this.#see();
    this.#host.updateNow();
  }
}
