import { html } from "lit";
import type { WatchedRoute } from "#core";
import { exampleList } from "../figure/examples.ts";
import type { View } from "../figure/view.ts";
import { shows } from "../model/state.ts";
import { pathStyles } from "../paths/styles.ts";
import { stepsAlone } from "../paths/view.ts";
import { showExample } from "./model/examples.ts";
import type { GraphState } from "./model/graph.ts";
import { model } from "./model/index.ts";
import { audit } from "./panels/audit.ts";
import { comparison } from "./panels/comparison.ts";
import { editor } from "./panels/editor.ts";
import { exercise } from "./panels/exercise.ts";
import { lab } from "./panels/lab.ts";
import { play } from "./panels/play.ts";
import { search, traceForm } from "./panels/search.ts";
import { endFields, presetField, withEnds } from "./parts.ts";
import { styles } from "./styles.ts";

/**
 * A weighted graph with a table of h, to draw, walk, search and audit.
 *
 * @main board - The graph.
 * @main controls - Solve, the history, and the cost of the walk.
 * @main costs - g, h and f.
 * @extra steps - The picture and the bar of the `search` panel alone, in place of the other main panels.
 * @panel options - The start, the goal and the course's conventions.
 * @panel editor - The graph's picture and text, to change.
 * @panel search - A search, step by step.
 * @panel compare - Every algorithm on this graph.
 * @panel exercise - Questions on a seeded graph.
 * @panel trace - A search traced by hand, and marked. The `search` panel has the same form.
 * @panel audit - Whether h is admissible and consistent, and the values that would make it so.
 * @panel lab - The reader's own search, and [the verdict on it](lab.md#a-search).
 * @event search-finished - `status`, `path`, `cost`, `generated` - The search of Solve ends. The fields are those of `graph.solve`.
 */
export const graph: View<GraphState> = {
  model,
  styles: [pathStyles, styles],
  main(figure) {
    if (figure.state.panels.includes("steps"))
      return withEnds(figure, "steps", () => stepsAlone(search(figure)));
    return shows(figure.state, "board", "controls", "costs") ? withEnds(figure, "play", play) : undefined;
  },
  examples: (figure) => exampleList(figure, figure.t.graph.examples, showExample),
  panels(figure) {
    const { t } = figure;
    return {
      options: {
        title: t.common.tools.options,
        render: () => ({
          result: html`<div class="fields">${endFields(figure)} ${presetField(figure)}</div>`,
        }),
      },
      editor: { title: t.graph.editor.title, render: () => editor(figure) },
      lab: { title: t.own.title, render: () => lab(figure) },
      search: { title: t.search.title, render: () => withEnds(figure, "search", search) },
      audit: { title: t.graph.audit.title, render: () => withEnds(figure, "audit", audit) },
      compare: { title: t.panels.compare.title, render: () => withEnds(figure, "compare", comparison) },
      exercise: { title: t.panels.exercise.title, render: () => exercise(figure) },
      trace: {
        title: t.homework.trace.title,
        render: () => withEnds(figure, "trace", traceForm),
        unlisted: true,
      },
    };
  },
  found({ report }) {
    const {
      status = "stopped",
      path = [],
      cost = null,
      generated = 0,
    } = (report as WatchedRoute<string> | null)?.search ?? {};
    return { status, path, cost, generated };
  },
};
