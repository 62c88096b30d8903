import { GoElement } from "./go/element.ts";
import { PhutballElement } from "./phutball/element.ts";
import { TaquinElement } from "./taquin/element.ts";

const elements = {
  "minorant-taquin": TaquinElement,
  "minorant-phutball": PhutballElement,
  "minorant-go": GoElement,
};

// Course notes often include the script once for each figure.
for (const [tag, element] of Object.entries(elements)) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
