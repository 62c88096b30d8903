// What a browser that is too old gets in place of the elements. The build puts it first, and keeps its syntax old.

const MESSAGES = {
  en: "This figure needs a newer browser: Safari 16.4, Chrome 111, Firefox 115, or later.",
  fr: "Cette figure demande un navigateur plus récent\u00a0: Safari 16.4, Chrome 111, Firefox 115 ou plus.",
};

/** In each browser, one of these came no sooner than all that the figures need, such as WebAssembly's SIMD. */
export const isCurrent =
  "DecompressionStream" in self && "toSorted" in [] && CSS.supports("color", "color-mix(in srgb, red, blue)");

for (const game of isCurrent ? [] : ["taquin", "graph", "grid", "phutball", "go"]) {
  class Apology extends HTMLElement {
    connectedCallback(): void {
      const lang = this.closest("[lang]")?.getAttribute("lang") ?? "";
      const message = document.createElement("p");
      message.textContent = MESSAGES[/^fr/i.test(lang) ? "fr" : "en"];
      if (!this.shadowRoot)
        this.attachShadow({ mode: "open" }).append(message, document.createElement("slot"));
    }
  }
  if (!customElements.get(`minorant-${game}`)) customElements.define(`minorant-${game}`, Apology);
}
