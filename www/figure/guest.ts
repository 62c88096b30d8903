import { html, LitElement, type PropertyValues } from "lit";
import { type Texts, textsFor } from "../texts/index.ts";
import { keepFocus } from "../ui/focus.ts";
import { type Format, formatFor } from "../ui/format.ts";
import type { Host } from "../ui/host.ts";
import { containKey } from "../ui/keys.ts";
import { Presence } from "../ui/presence.ts";
import { isDark, languageOf, type Palette, probes, readPalette } from "../ui/surroundings.ts";

/** An element as a guest of its page: it follows the page's language and colours, and keeps its keys to itself. */
export class Guest extends LitElement implements Host {
  t: Texts = textsFor("");
  readonly presence: Presence = new Presence(this);

  #dark = false;
  #palette: Palette | undefined;
  #news: string[] = [];
  #announcement = "";
  readonly #kept = new Map<string, unknown>();
  readonly #languageWatch = new MutationObserver(() => this.requestUpdate());

  // Deferred, since a render inside the observer's callback could resize the element again.
  readonly #sizeWatch = new ResizeObserver(() => requestAnimationFrame(() => this.restyle()));

  constructor() {
    super();
    this.addController(keepFocus(this));
  }

  get format(): Format {
    return formatFor(this.t.locale);
  }

  get palette(): Palette {
    this.#palette ??= readPalette(this.renderRoot);
    return this.#palette;
  }

  get isSlide(): boolean {
    return this.getAttribute("layout") === "slide" || this.matches(":fullscreen");
  }

  announce(text: string): void {
    this.#news.push(text);
    this.requestUpdate();
  }

  /** Empties the live region, whose last sentence a screen reader can otherwise still find. */
  protected forgetAnnouncement(): void {
    this.#announcement = "";
  }

  restyle(): void {
    this.#dark = isDark(this.renderRoot);
    this.#palette = undefined;
    this.requestUpdate();
  }

  updateNow(): void {
    this.performUpdate();
  }

  keep<T>(key: string, make: () => T): T {
    if (!this.#kept.has(key)) this.#kept.set(key, make());
    return this.#kept.get(key) as T;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#languageWatch.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    this.#sizeWatch.observe(this);
  }

  override disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its search carries on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      super.disconnectedCallback();
      this.#languageWatch.disconnect();
      this.#sizeWatch.disconnect();
    });
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.t = textsFor(languageOf(this));
    this.#palette = undefined;
  }

  protected frame(
    chosenTheme: string,
    content: unknown,
    shortcuts: (event: KeyboardEvent) => void,
    isDesk = false,
  ) {
    const theme = this.presence.printing ? "print" : chosenTheme;
    const news = this.#news.splice(0).join(" ");
    // A live region is silent unless its text changes.
    if (news) this.#announcement = news === this.#announcement ? `${news}\u00a0` : news;
    const press = (event: KeyboardEvent) => {
      shortcuts(event);
      containKey(event);
    };
    return html`<div
      class=${this.isSlide ? "frame fixed slide" : isDesk ? "frame fixed desk" : "frame"}
      tabindex="-1"
      lang=${this.t.locale}
      data-theme=${theme}
      ?data-dark=${theme === "dark" || (this.#dark && theme === "auto")}
      @pointerdown=${containDrag}
      @pointermove=${containDrag}
      @keydown=${press}
      @keypress=${containKey}
      @keyup=${containKey}
    >
      ${content}
      <div class="unseen" aria-live="polite" aria-atomic="true">${this.#announcement}</div>
      ${probes(() => this.restyle())}
    </div>`;
  }
}

/** Slide decks turn the page on a swipe, which on a slider, a tree or a tile is a drag. */
function containDrag(event: PointerEvent): void {
  if ((event.target as Element).matches("[type=range], [data-drags]")) event.stopPropagation();
}
