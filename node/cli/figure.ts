// The `figure` command, which draws a picture as SVG with the page's own code.
import { type Command, Refusal } from "./command.ts";
import { textOf } from "./input.ts";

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
