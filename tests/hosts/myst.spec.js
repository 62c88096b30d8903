import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { phutballIn, proveWin, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, npm, stage } from "./tools.js";

// MyST downloads its themes, which a test may not. So it builds the content alone, and the themes' own renderer shows it.
const PAGE = `import { ANY_RENDERERS } from "@myst-theme/anywidget";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import page from "./_build/site/content/index.json";
const widgets = (node) => (node.type === "anywidget" ? [node] : (node.children ?? []).flatMap(widgets));
const shown = (node) => createElement(ANY_RENDERERS.anywidget, { key: node.key, node: { ...node, esm: "." + node.esm } });
createRoot(document.querySelector("main")).render(widgets(page.mdast).map(shown));`;

test("a student uses both figures of a MyST page", async ({ page }) => {
  test.setTimeout(BUILD_TIMEOUT);
  const source = stage("myst", ".");
  cpSync("pkg/widget.js", `${source}/widget.js`);
  mkdirSync(`${source}/bare`);
  writeFileSync(`${source}/bare/template.yml`, "jtex: v1\ntitle: Bare\n");
  writeFileSync(
    `${source}/myst.yml`,
    readFileSync(`${source}/myst.yml`, "utf8").replace("book-theme", "./bare"),
  );
  npm(source, ["ci"]);
  npm(source, ["exec", "--no", "--", "myst", "build", "--site"]);
  const site = `${source}/_build/site/public`;
  buildSync({
    stdin: { contents: PAGE, resolveDir: source },
    bundle: true,
    format: "esm",
    outfile: `${site}/page.js`,
  });
  writeFileSync(
    `${site}/index.html`,
    '<!doctype html><main></main><script type="module" src="page.js"></script>',
  );

  await page.goto(`${site}/`);
  await solveTaquin(taquinIn(page));
  await proveWin(phutballIn(page));
});
