import { elementFor } from "./figure/element.ts";
import { go } from "./go/view.ts";
import { graph } from "./graph/view.ts";
import { grid } from "./grid/view.ts";
import { phutball } from "./phutball/view.ts";
import { taquin } from "./taquin/view.ts";

const elements = {
  "minorant-taquin": elementFor(taquin),
  "minorant-graph": elementFor(graph),
  "minorant-grid": elementFor(grid),
  "minorant-phutball": elementFor(phutball),
  "minorant-go": elementFor(go),
};

// Course notes often include the script once for each figure.
for (const [tag, element] of Object.entries(elements)) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
