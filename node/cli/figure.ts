// The `figure` command, which draws a picture as SVG with the page's own code.
import { isCoreError } from "../../www/engine/errors.ts";
import { escapeXml } from "../../www/formats/svg.ts";
import { internal, taquin } from "../api/index.ts";
import type { Fields } from "../homework/heads.ts";
import { attempt, type Batch, batchOf, tableWith } from "./batch.ts";
import { type Command, EXIT, type Flags, type FlagValues, Refusal, type Results } from "./command.ts";
import { GRAPH_SEARCH, graphOptionsOf, OVERRIDES } from "./graph.ts";
import { GRID_SEARCH, MOVES } from "./grid.ts";
import { textOf } from "./input.ts";
import { onlyText } from "./route.ts";
import { problemOf } from "./taquin.ts";

async function draw(text: string, language: FlagValues[string]) {
  // That code is as large as the page's, so it is loaded only for this command.
  const drawing = await import("../../www/drawing.ts");
  return drawing.draw(text, language as string | undefined);
}

function tagOf(fields: Fields): string {
  const { board, goal } = problemOf(fields, undefined);
  return `<minorant-taquin board="${board}" goal="${escapeXml(goal)}">`;
}

/** A page to print, with a figure for each board. */
async function handout({ rows: items }: Batch, { json, lang }: FlagValues): Promise<Results> {
  const rows: Results["rows"] = [];
  const figures: string[] = [];
  for (const { fields, ...item } of items) {
    try {
      const [picture] = await draw(tagOf(fields), lang);
      const title = item.name.replace(/^row \d+ \((.*)\)$/, "$1");
      figures.push(
        `<figure style="display: inline-block; break-inside: avoid"><figcaption>${escapeXml(title)}</figcaption>\n${picture?.svg}</figure>\n`,
      );
      rows.push({ ...item, outcome: { exit: EXIT.yes, json: { ...picture }, cells: {}, text: "" } });
    } catch (error) {
      if (!isCoreError(error)) throw error;
      rows.push({ ...item, problem: error.message });
    }
  }
  const page = `<!doctype html>\n<meta charset="utf-8">\n<title>Minorant</title>\n${figures.join("")}`;
  return { rows, isBatch: true, text: json ? undefined : page };
}

export const figure: Command = {
  summary:
    "Draws a figure as SVG, given its tag or a link to it. For several boards, it writes a page with a figure each",
  usage: "[TAG | LINK | BOARDS]",
  flags: { picture: ["KIND", "board, tree, proof or chart. With --json, every picture is listed"] },
  async run([input, extra], { picture, json, csv, lang }) {
    if (extra || csv) throw new Refusal("figure takes one tag or link, in quotes, and writes SVG or JSON.");
    const text = await textOf(input);
    const boards =
      /<minorant-|minorant=/i.test(text) && !tableWith(text, "board")
        ? undefined
        : await batchOf([input ?? "-"], "board", taquin.read);
    if (boards?.isBatch) return handout(boards, { json, lang });
    const isBoard = boards && attempt(() => taquin.read(text)).outcome;
    const all = await draw(isBoard ? tagOf({ board: text }) : text, lang);
    const pictures = all.filter(({ kind }) => kind === (picture ?? kind));
    if (json) return `${JSON.stringify(pictures)}\n`;
    if (pictures[0]) return pictures[0].svg;
    throw new Refusal(
      `That figure shows no ${picture ?? "picture"}. It has: ${all.map(({ kind }) => kind).join(", ") || "none"}.`,
    );
  },
};

const VIEW: Flags = {
  panels: ["NAMES", "The figure's panels, such as search"],
  show: ["NAME", "The search on the map (default), or as its tree"],
  step: ["N", "The step of the search to show"],
};

/** Draws a graph or a map as the tag that holds it. Each of `flags` becomes the attribute of the same name. */
function figureOf(
  element: string,
  attribute: string,
  flags: Flags,
  read: (text: string, given: FlagValues) => string,
): Command {
  return {
    summary: `Draws a ${attribute} as SVG`,
    usage: `[${attribute.toUpperCase()}]`,
    flags: { ...flags, ...figure.flags },
    async run(inputs, given) {
      const named = Object.entries(given).filter(([flag]) => flag in flags);
      const attributes = [[attribute, read(await onlyText(inputs, attribute), given)], ...named].map(
        ([name, value]) => `${name}="${escapeXml(String(value))}"`,
      );
      const picture = given.picture ?? (given.show === "tree" ? "tree" : undefined);
      return figure.run([`<minorant-${element} ${attributes.join(" ")}>`], { ...given, picture });
    },
  };
}

const graphTag = figureOf(
  "graph",
  "graph",
  { ...GRAPH_SEARCH, ...VIEW },
  (text, given) => internal.graphRead(text, graphOptionsOf(OVERRIDES, given))[1],
);
// The overrides are written into the graph's text, so they need no attributes.
export const graphFigure: Command = { ...graphTag, flags: { ...OVERRIDES, ...graphTag.flags } };
export const gridFigure = figureOf("grid", "map", { ...MOVES, ...GRID_SEARCH, ...VIEW }, (text) => text);
