// The elements' reference, from the comments in www/:
// - the one above each `@property`;
// - the one above an element's class, with `@main NAME - TEXT` or `@panel NAME - TEXT` for each panel,
//   and `@events INTERFACE`;
// - the one above each member of that interface;
// - `@cssprop NAME - TEXT`, anywhere.
// Patterns are enough for source that Biome has formatted. What they cannot read is an error.

import { readFileSync } from "node:fs";
import { filesUnder } from "./hash.ts";

export const REFERENCE = "docs/elements.md";

const COMMENT = String.raw`/\*\*((?:(?!\*/)[^])*)\*/\s*`;

const read = (path: string) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const code = (text: string) => `\`${text}\``;
const prose = (comment: string) => comment.replace(/(\n *\*?)+ */g, " ").trim();

/** The groups of each match. */
function matches(text: string, pattern: string): string[][] {
  return [...text.matchAll(new RegExp(pattern, "g"))].map((match) => match.slice(1));
}

function only(text: string, pattern: string): string[] {
  const [match, ...others] = matches(text, pattern);
  if (!match || others.length > 0) throw new Error(`The source must match ${pattern} exactly once.`);
  return match;
}

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line)].join("\n");
}

function attributes(source: string, everything: string): string {
  const found = matches(source, String.raw`${COMMENT}@property\(([^)]*)\)\s*(\w+)[^=;]*= ([^;]+);`);
  if (found.length !== source.split("@property(").length - 1) {
    throw new Error("Every @property needs a comment above it, and an initial value.");
  }
  const rows = found.map(([comment = "", options = "", property = "", initial = ""]) => {
    const name = /attribute: "([^"]+)"/.exec(options)?.[1] ?? property.toLowerCase();
    const type = /type: (\w+)/.exec(options)?.[1]?.toLowerCase() ?? "string";
    const [literal] = /^[A-Z_]+$/.test(initial) ? only(everything, `const ${initial} = ([^;]+);`) : [initial];
    const value = JSON.parse(literal ?? "");
    const preset = value === null || value === false ? "absent" : code(String(value));
    return [code(name), code(`${property}: ${type}`), preset, prose(comment)];
  });
  return table(["Attribute", "Property", "Default", "Meaning"], rows);
}

function events(name: string, everything: string): string {
  const [body = ""] = only(everything, String.raw`interface ${name} \{([^]*?)\n\}`);
  const found = matches(body, String.raw`${COMMENT}"?([\w-]+)"?: (.+);`);
  if (found.length !== body.match(/^ {2}["\w]/gm)?.length)
    throw new Error(`Every event of ${name} needs a comment.`);
  const rows = found.map(([comment = "", event = "", detail = ""]) => {
    const fields = matches(
      detail,
      detail.startsWith("Pick") ? String.raw`"(\w+)"` : String.raw`(\w+: [^;]+?)(?:;| \})`,
    );
    return [code(event), fields.flat().map(code).join(", "), prose(comment)];
  });
  return table(["Event", "`detail`", "Fired when"], rows);
}

/** The class that declares an element's events also has the `share` panel. */
function section(title: string, source: string, everything: string): string {
  const [comment = ""] = only(source, `${COMMENT}export (?:abstract )?class`);
  const panels = matches(comment, String.raw`@(main|panel) (\S+) - (.+)`).map(
    ([kind, name = "", text = ""]) => [code(name), kind === "main" ? "shown" : "a click away", text],
  );
  const [[fired] = []] = matches(comment, String.raw`@events (\w+)`);
  if (fired) panels.push([code("share"), "a click away", "[Links, embed code and images](links.md)."]);
  return [
    `## ${title}`,
    prose(comment.split("@")[0] ?? ""),
    attributes(source, everything),
    table(["Panel", "By default", "Shows"], panels),
    ...(fired ? [events(fired, everything)] : []),
  ].join("\n\n");
}

export function reference(): string {
  const sources = filesUnder("www")
    .filter((path) => path.endsWith(".ts"))
    .map(read);
  const everything = sources.join("\n");
  const classSource = (name: string) =>
    sources.find((source) => new RegExp(`class ${name}[ <]`).test(source)) ?? "";
  const elements = matches(read("www/main.ts"), String.raw`"(minorant-\w+)": (\w+)`);
  const properties = matches(everything, String.raw`@cssprop (\S+) - (.+)`);
  const [player = ""] = only(everything, "export type Player = (.+);");

  return `# The elements

<!-- Generated from the comments in www/ by \`npm run docs\`. -->

This page lists the whole public surface of the elements. Their other members may change.

- Each attribute mirrors its property, and both follow the game. Changes made together are applied together, before
  the next paint.
- A bad value shows its cause inside the element, and any game on screen stays.
- An element's children are shown until the core has loaded, or if it cannot load.
- The nearest \`lang\` attribute gives [the language](lessons.md#languages).
- Events are \`CustomEvent\`s that bubble and cross shadow roots. They come once the attributes are up to date. Undo, Redo,
  Reset, Shuffle, a change of attribute, and play in an exercise or a proof fire no \`move\`. \`Player\` is ${code(player)}.

\`\`\`js
document.addEventListener("solved", ({ target, detail }) => console.log(target.id, detail.moves, detail.by));
\`\`\`

## Every element

${attributes(classSource("MinorantElement"), everything)}

${table(
  ["CSS custom property", "Sets"],
  properties.map(([name = "", text = ""]) => [code(name), text]),
)}

${elements.map(([tag = "", name = ""]) => section(code(`<${tag}>`), classSource(name), everything)).join("\n\n")}

${section("Phutball and Go", classSource("ThreatElement"), everything)}
`;
}
