// The site is static HTML with no build, so each page holds its own copy of the bar. This keeps the copies alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../../scripts/lib/hash.ts";

const PAGES = ["index.html", "index.fr.html", ...filesUnder("www").filter((path) => path.endsWith(".html"))];

const isFrench = (page) => page.endsWith(".fr.html");
const translationOf = (page) => page.replace(/(\.fr)?\.html$/, isFrench(page) ? ".html" : ".fr.html");

/** Each link of a page's bar, as its text and the file that it leads to. */
function barOf(page) {
  const [bar] = /<nav class="bar">.*?<\/nav>/s.exec(readFileSync(page, "utf8"));
  const links = [...bar.matchAll(/<a href="([^"]+)"[^>]*>([^<]+)/g)];
  return links.map(([, href, text]) => [text, posix.join(page, "..", href)]);
}

test("every page has the home page's bar, whose last link leads to its own translation", () => {
  assert.ok(PAGES.length > 10);
  for (const page of PAGES) {
    const [home, bar] = [barOf(isFrench(page) ? "index.fr.html" : "index.html"), barOf(page)];
    assert.deepEqual(bar, home.with(-1, [home.at(-1)[0], translationOf(page)]), page);
  }
});
