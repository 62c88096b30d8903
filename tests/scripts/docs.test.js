import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const PAGES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const prose = (page) => readFileSync(page, "utf8").replace(/^(`{3,}).*?^\1$/gms, "");

/** As GitHub makes them from headings. */
const anchors = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link of the manual leads to a file, and to one heading", () => {
  const links = ["README.md", ...PAGES].flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].map((link) => [page, ...link]),
  );
  assert.ok(links.length > 100);
  for (const [page, link, path, anchor] of links) {
    const target = path ? join(dirname(page), path) : page;
    assert.ok(existsSync(target), `${page}: ${link}`);
    if (anchor) assert.equal(anchors(target).filter((it) => it === anchor).length, 1, `${page}: ${link}`);
  }
});

test("the README lists every page, and there are at most 15", () => {
  assert.ok(PAGES.length <= 15, `${PAGES.length} pages`);
  for (const page of PAGES) assert.ok(prose("README.md").includes(`](${page})`), page);
});

test("the source names only pages that exist", () => {
  const files = ["src", "www", "scripts", "bench"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  for (const file of files.filter((name) => /\.(rs|ts|html)$/.test(name)))
    for (const [page] of readFileSync(file, "utf8").matchAll(/docs\/[\w-]+\.md/g))
      assert.ok(PAGES.includes(page), `${file}: ${page}`);
});
