// Gives Node a `document`, into which Lit can render a picture. Lit looks for one as it loads, so import this first.
import domino from "@mixmark-io/domino";

globalThis.document = domino.createDocument();

// Lit needs this one method that domino lacks.
Object.defineProperty(domino.impl.Element.prototype, "append", {
  value(this: Element, ...children: (Node | string)[]) {
    for (const child of children)
      this.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
  },
});
