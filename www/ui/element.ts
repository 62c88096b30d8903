import { type CSSResultGroup, html, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { loadCore } from "../engine/index.ts";
import { type Texts, textsFor } from "../texts/index.ts";
import { type Format, formatFor } from "./format.ts";
import { Panels } from "./panels.ts";
import { type Problem, problemView, toProblem } from "./problem.ts";
import { styles } from "./styles.ts";
import { isDark, languageOf, type Palette, probes, readPalette } from "./surroundings.ts";

/** What an element lends to the controllers and panels that make it up. */
export type Host = MinorantElement;

/** The base of every game's element: loads the core, follows the page, and shows what went wrong. */
export abstract class MinorantElement extends LitElement {
  static override styles: CSSResultGroup = styles;

  /** The panels to show, open, separated by spaces. By default, the main ones, with the rest a click away. */
  @property({ reflect: true }) panels: string | null = null;
  /** The disclosures that are open, separated by spaces. */
  @property({ reflect: true }) open: string | null = null;

  /** @internal The texts in the page's language. */
  t: Texts = textsFor("");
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

  /** @internal Takes the error down, once the user has moved on. */
  dismiss(): void {
    this.problem = undefined;
    this.requestUpdate();
  }

  /** @internal Reads the page's colours again. */
  restyle(): void {
    this.#dark = isDark(this.renderRoot);
    this.#palette = undefined;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#languageWatch.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    loadCore()
      .then(
        () => {
          this.ready = true;
        },
        (error) => this.fail(error),
      )
      .then(() => this.updateComplete)
      .then(() => this.restyle());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#languageWatch.disconnect();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.t = textsFor(languageOf(this));
  }

  protected override update(changed: PropertyValues): void {
    this.#palette = undefined;
    super.update(changed);
  }

  protected override render() {
    return html`<div
      class="frame"
      lang=${this.t.locale}
      ?data-dark=${this.#dark}
      @keydown=${containKey}
      @keypress=${containKey}
      @keyup=${containKey}
    >
      ${problemView(this.t, this.problem, this.renderRemedies())}
      ${problemView(this.t, this.layout.check(this.panelNames))}
      ${this.ready ? this.renderFigure() : html`<slot></slot>`}
      <div class="unseen" aria-live="polite" aria-atomic="true">${this.#announcement}</div>
      ${probes(() => this.restyle())}
    </div>`;
  }
}

/** Hosts turn pages on plain keys, and cannot see that the focus is in a field of a shadow root. */
function containKey(event: KeyboardEvent): void {
  const forThePage = event.ctrlKey || event.metaKey || ["Tab", "Escape"].includes(event.key);
  if (!forThePage) event.stopPropagation();
}
