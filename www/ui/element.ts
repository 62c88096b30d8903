import { type CSSResultGroup, html, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { loadCore, loadError } from "../engine/index.ts";
import { type Texts, textsFor } from "../texts/index.ts";
import { among } from "./attributes.ts";
import { type Format, formatFor } from "./format.ts";
import { Panels } from "./panels.ts";
import { Presence } from "./presence.ts";
import { type Problem, problemView, toProblem } from "./problem.ts";
import { styles } from "./styles.ts";
import { isDark, languageOf, type Palette, probes, readPalette } from "./surroundings.ts";

const THEMES = ["auto", "light", "dark"] as const;

/** What an element lends to the controllers and panels that make it up. */
export type Host = MinorantElement;

/** The base of every game's element: loads the core, follows the page, and shows what went wrong. */
export abstract class MinorantElement extends LitElement {
  static override styles: CSSResultGroup = styles;

  /** The panels to show, open, separated by spaces. By default, the main ones, with the rest a click away. */
  @property({ reflect: true }) panels: string | null = null;
  /** The disclosures that are open, separated by spaces. */
  @property({ reflect: true }) open: string | null = null;
  /** `light` or `dark` brings its own background and text colour. `auto` follows the page. */
  @property({ reflect: true, useDefault: true }) theme: (typeof THEMES)[number] = "auto";

  /** @internal The texts in the page's language. */
  t: Texts = textsFor("");
  /** @internal */
  readonly presence: Presence = new Presence(this);
  /** Whether the functions of `#core` may be called. */
  protected ready = false;
  protected problem: Problem | undefined;
  protected readonly layout = new Panels(this);

  #dark = false;
  #announcement = "";
  #palette: Palette | undefined;
  readonly #languageWatch = new MutationObserver(() => this.requestUpdate());

  /** The element's content. Called only once the core is ready. */
  protected abstract renderFigure(): unknown;

  /** What `panels` and `open` may name. */
  protected get panelNames(): readonly string[] {
    return [];
  }

  /** Buttons to offer under the current problem. */
  protected renderRemedies(): unknown {
    return undefined;
  }

  /** @internal */
  get format(): Format {
    return formatFor(this.t.locale);
  }

  /** @internal */
  get palette(): Palette {
    this.#palette ??= readPalette(this.renderRoot);
    return this.#palette;
  }

  /** @internal Tells a screen reader. */
  announce(text: string): void {
    // A live region is silent unless its text changes.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.requestUpdate();
  }

  /** @internal Shows an error's cause in the element. */
  fail(error: unknown): void {
    this.problem = toProblem(error);
    this.requestUpdate();
  }

  /** @internal Takes the error down, once the user has moved on. Given one, it leaves any other up. */
  dismiss(problem = this.problem): void {
    if (problem === this.problem) this.problem = undefined;
    this.requestUpdate();
  }

  /** @internal Reads the page's colours again. */
  restyle(): void {
    this.#dark = isDark(this.renderRoot);
    this.#palette = undefined;
    this.requestUpdate();
  }

  /** @internal Renders and paints without waiting, as a printout needs. */
  updateNow(): void {
    this.performUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#languageWatch.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    loadCore()
      .then(
        () => {
          this.ready = true;
        },
        (error) => this.fail(loadError(error)),
      )
      .then(() => this.updateComplete)
      .then(() => this.restyle());
  }

  override disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its search carries on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      super.disconnectedCallback();
      this.#languageWatch.disconnect();
    });
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.t = textsFor(languageOf(this));
  }

  protected override update(changed: PropertyValues): void {
    this.#palette = undefined;
    super.update(changed);
  }

  protected override render() {
    const theme = this.presence.printing ? "print" : this.theme;
    return html`<div
      class="frame"
      lang=${this.t.locale}
      data-theme=${theme}
      ?data-dark=${theme === "dark" || (this.#dark && theme !== "light" && theme !== "print")}
      @pointerdown=${containDrag}
      @pointermove=${containDrag}
      @keydown=${containKey}
      @keypress=${containKey}
      @keyup=${containKey}
    >
      ${problemView(this.t, this.problem, this.renderRemedies())}
      ${problemView(this.t, this.#checkAttributes())}
      ${this.ready ? this.renderFigure() : html`<slot></slot>`}
      <div class="unseen" aria-live="polite" aria-atomic="true">${this.#announcement}</div>
      ${probes(() => this.restyle())}
    </div>`;
  }

  #checkAttributes(): Problem | undefined {
    try {
      among("theme", THEMES, this.theme || "auto");
    } catch (error) {
      return toProblem(error);
    }
    return this.layout.check(this.panelNames);
  }
}

/** Slide decks turn the page on a swipe, which on a slider or a tree is a drag. */
function containDrag(event: PointerEvent): void {
  if ((event.target as Element).matches("[type=range], canvas[tabindex]")) event.stopPropagation();
}

/** Hosts turn pages on plain keys, and cannot see that the focus is in a field of a shadow root. */
function containKey(event: KeyboardEvent): void {
  const forThePage = event.ctrlKey || event.metaKey || ["Tab", "Escape"].includes(event.key);
  if (!forThePage) event.stopPropagation();
}
