// The comparison of any game: a table with a row and a bar for each search.
import { html, nothing } from "lit";
import type { Row } from "#core";
import { kindOf } from "../formats/link.ts";
import type { Comparison } from "../model/comparison.ts";
import { press } from "../model/state.ts";
import { type Bar, inlineBars, nodeBars } from "../ui/chart.ts";
import { button, scroll, table } from "../ui/controls.ts";
import { downloadCsv } from "../ui/files.ts";
import type { Figure } from "../ui/host.ts";
import type { Card, Screen } from "../ui/screen.ts";

/** One search of a comparison, as a game describes it. */
export interface Result extends Bar {
  cells: unknown[];
  /** For the file. Its words are the API's in every language, so that one script reads every student's. */
  record: Record<string, Row[number]>;
}

interface Parts {
  /** What is compared, and the choices. */
  settings: Card;
  enabled: boolean;
  /** The heads of the columns of words, and of numbers. */
  heads: [string[], string[]];
  results: Result[];
  /** What was asked, and how to read the answer. */
  key: string;
}

export function comparisonView(
  figure: Figure,
  { status }: Comparison<object, unknown>,
  parts: Parts,
): Screen {
  const t = figure.t.common.comparison;
  const { results, heads, settings } = parts;
  const running = status === "running";
  figure.tell("comparison", status === "complete" ? t.complete : "");
  figure.sheet?.say(parts.key);
  // In a saved picture the bars stand alone, as a chart with an axis.
  if (figure.sheet && results.length > 0) nodeBars(figure, "", results);
  const save = () => {
    const columns = Object.keys(results[0]?.record ?? {});
    const rows = [columns, ...results.map(({ record }) => columns.map((column) => record[column]))];
    downloadCsv(figure, `${kindOf(figure)}-comparison.csv`, rows);
  };
  const bars = inlineBars(results);
  const rows = results.map(({ name, cells }, i) => [name, bars[i], ...cells]);
  const [first = "", ...words] = heads[0];
  const content = html`<div class="row heading">
      <p class="title">${t.question}</p>
      <div class="row">
        ${
          running
            ? button(t.stop, () => figure.answers.halt("compare"))
            : button(t.run, () => figure.act((state) => press(state, "comparison")), {
                kind: "primary",
                enabled: parts.enabled,
              })
        }
        ${results.length > 0 ? button(t.save, save, { kind: "quiet", enabled: !running }) : nothing}
      </div>
    </div>
    ${
      results.length > 0
        ? scroll(
            t.results,
            html`${table("comparison", [first, t.bars, ...words], heads[1], rows)}<p class="note key">${parts.key}</p>`,
            "runs",
          )
        : nothing
    }`;
  return { picture: { title: t.results, content }, settings, wide: true };
}
