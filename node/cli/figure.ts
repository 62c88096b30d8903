// The `figure` command, which draws a picture as SVG with the page's own code.
import { internal } from "../api/index.ts";
import { type Command, type Flags, type FlagValues, Refusal } from "./command.ts";
import { GRAPH_SEARCH, graphOptionsOf, OVERRIDES } from "./graph.ts";
import { GRID_SEARCH, MOVES } from "./grid.ts";
import { textOf } from "./input.ts";
import { onlyText } from "./route.ts";

export const figure: Command = {
  summary: "Draws a figure as SVG, given its tag or a link to it",
  usage: "[TAG | LINK]",
  flags: { picture: ["KIND", "board, tree, proof or chart. With --json, every picture is listed"] },
  async run([input, extra], { picture, json, csv, lang }) {
    if (extra || csv) throw new Refusal("figure takes one tag or link, in quotes, and writes SVG or JSON.");
    // That code is as large as the page's, so it is loaded only for this command.
    const { draw } = await import("../../www/drawing.ts");
    const all = await draw(await textOf(input), lang as string | undefined);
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
        ([name, value]) => `${name}="${String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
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
