import { html, nothing } from "lit";
import type { Row } from "#core";
import type { Comparison } from "../model/comparison.ts";
import { press } from "../model/state.ts";
import { kindOf } from "../share/link.ts";
import { type Bar, nodeBars } from "../ui/chart.ts";
import { button, table } from "../ui/controls.ts";
import { downloadCsv } from "../ui/files.ts";
import type { Figure } from "../ui/host.ts";

/** One search of a comparison, as a game describes it. */
export interface Result extends Bar {
  cells: unknown[];
  /** For the file. Its words are the API's in every language, so that one script reads every student's. */
  record: Record<string, Row[number]>;
}

interface Parts {
  /** The choices, or what the comparison does. */
  choices: unknown;
  enabled: boolean;
  /** The heads of the columns of words, and of numbers. */
  heads: [string[], string[]];
  results: Result[];
  /** What was asked, and how to read the answer. */
  key: string;
}

export function comparisonView(figure: Figure, { status }: Comparison<object, unknown>, parts: Parts) {
  const t = figure.t.common.comparison;
  const { results } = parts;
  const running = status === "running";
  figure.tell("comparison", status === "complete" ? t.complete : "");
  figure.sheet?.say(parts.key);
  const save = () => {
    const rows = [
      Object.keys(results[0]?.record ?? {}),
      ...results.map(({ record }) => Object.values(record)),
    ];
    downloadCsv(figure, `${kindOf(figure)}-comparison.csv`, rows);
  };
  const outcome = () => html`<div class="runs" role="group" tabindex="0" aria-label=${t.results}>
      ${table(
        "comparison",
        ...parts.heads,
        results.map(({ name, cells }) => [name, ...cells]),
      )}
    </div>
    <p class="note">${parts.key}</p>
    ${nodeBars(figure, "", results)}`;
  return html`<div class="stack">
    ${parts.choices}
    <div class="row">
      ${button(t.run, () => figure.act((state) => press(state, "comparison")), { kind: "primary", enabled: parts.enabled && !running })}
      ${button(t.stop, () => figure.answers.halt("compare"), { enabled: running })}
      ${button(t.save, save, { enabled: !running && results.length > 0 })}
    </div>
    ${results.length > 0 ? outcome() : nothing}
  </div>`;
}
