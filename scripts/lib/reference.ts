// Writes docs/elements.md, the elements' reference. Types and defaults come from the models, and the words from the comments in www/:
// - the one above each attribute of a model;
// - the one above a view, with `@main`, `@panel` or `@extra`, then `NAME - TEXT`, for each panel,
//   and `@event NAME - DETAIL - TEXT` for each event;
// - `@cssprop NAME - TEXT`, anywhere.
// Regular expressions are enough to find them, since Biome formats the source. Anything that they miss is an error.

import { readFileSync } from "node:fs";
import { model as go } from "../../www/go/model/index.ts";
import { model as graph } from "../../www/graph/model/index.ts";
import { model as grid } from "../../www/grid/model/index.ts";
import { propertiesOf } from "../../www/model/attributes.ts";
import { attributeOf, textOf } from "../../www/model/fields.ts";
import type { Model } from "../../www/model/state.ts";
import { model as phutball } from "../../www/phutball/model/index.ts";
import { model as taquin } from "../../www/taquin/model/index.ts";
import { filesUnder } from "./hash.ts";

export const REFERENCE = "docs/elements.md";

const DEFAULTS: Record<string, string> = { main: "shown", panel: "a click away", extra: "absent" };
const COMMENT = String.raw`/\*\*((?:(?!\*/)[^])*)\*/\s*`;

const read = (path: string) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const code = (text: string) => `\`${text}\``;
const prose = (comment: string) => comment.replace(/(\n *\*?)+ */g, " ").trim();

/** The groups of each match. */
function matches(text: string, pattern: string): string[][] {
  return [...text.matchAll(new RegExp(pattern, "g"))].map((match) => match.slice(1));
}

function onlyMatch(text: string, pattern: string): string[] {
  const [match, ...others] = matches(text, pattern);
  if (!match || others.length > 0) throw new Error(`The source must match ${pattern} exactly once.`);
  return match;
}

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line)].join("\n");
}

/** The attributes of a model that these files describe. */
function attributes(model: Model, paths: string[]): string {
  const shapes = propertiesOf(model);
  const described = matches(paths.map(read).join("\n"), String.raw`${COMMENT}(\w+)(?:,|: (?!.*;\n))`);
  const rows = described.flatMap(([comment = "", key = ""]) => {
    const shape = shapes[key];
    const initial = shape && textOf(shape, shape.initial);
    return shape
      ? [
          [
            code(attributeOf(key)),
            code(`${key}: ${shape.type}`),
            initial ? code(initial) : "absent",
            prose(comment),
          ],
        ]
      : [];
  });
  return table(["Attribute", "Property", "Default", "Meaning"], rows);
}

/** The view that declares an element's events also has the `share` panel. */
function section(title: string, folder: string, model: Model): string {
  const [comment = ""] = onlyMatch(read(`www/${folder}/view.ts`), `${COMMENT}export `);
  const panels = matches(comment, String.raw`@(main|panel|extra) (\S+) - (.+)`).map(
    ([kind, name = "", text = ""]) => [code(name), DEFAULTS[kind ?? ""] ?? "", text],
  );
  const events = matches(comment, String.raw`@event (\S+) - (.+?) - (.+)`).map(([name = "", ...rest]) => [
    code(name),
    ...rest,
  ]);
  if (events.length > 0)
    panels.push([
      code("share"),
      "a click away",
      "[Links, embed code and images](embedding.md#links-and-embed-code).",
    ]);
  return [
    `## ${title}`,
    prose(comment.split("@")[0] ?? ""),
    attributes(model, [
      `www/${folder}/model/index.ts`,
      ...("show" in model.fields ? ["www/routes/model/state.ts"] : []),
      ...("ties" in model.fields ? ["www/paths/model/state.ts"] : []),
      ...("code" in model.fields && folder !== "threats" ? ["www/model/lab.ts"] : []),
    ]),
    table(["Panel", "By default", "Shows"], panels),
    ...(events.length > 0 ? [table(["Event", "`detail`", "Fired when"], events)] : []),
  ].join("\n\n");
}

export function reference(): string {
  const everything = filesUnder("www")
    .filter((path) => path.endsWith(".ts"))
    .map(read)
    .join("\n");
  const elements = Object.entries({ taquin, graph, grid, phutball, go }).map(([name, model]) =>
    section(code(`<minorant-${name}>`), name, model),
  );
  const properties = matches(everything, String.raw`@cssprop (\S+) - (.+)`);
  const [player = ""] = onlyMatch(everything, "export type Player = (.+);");

  return `# The elements

<!-- Generated from the comments in www/ by \`npm run docs\`. -->

This page lists the whole public surface of the elements. Their other members may change.

- Each attribute mirrors its property, and both follow the game. Changes made together are applied together, before
  the next paint.
- A bad value shows its cause inside the element, and any game on screen stays. With none, the default one is shown.
- An element's children are shown until the core has loaded, or if it cannot load.
- The nearest \`lang\` attribute gives [the language](embedding.md#languages).
- Events are \`CustomEvent\`s that bubble and cross shadow roots. They come once the attributes are up to date. Undo, Redo,
  Reset, Shuffle, a change of attribute, and play in an exercise or a proof fire no \`move\`. \`Player\` is ${code(player)}.

\`\`\`js
document.addEventListener("solved", ({ target, detail }) => console.log(target.id, detail.moves, detail.by));
\`\`\`

## Every element

${attributes(taquin, ["www/model/fields.ts"])}

The Taquin, Phutball and Go are played by moves, so they have these too.

${attributes(taquin, ["www/model/attributes.ts"])}

${table(
  ["CSS custom property", "Sets"],
  properties.map(([name = "", text = ""]) => [code(name), text]),
)}

${elements.join("\n\n")}

${section("Phutball and Go", "threats", phutball)}
`;
}
