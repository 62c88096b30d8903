// `npx tsx tests/release/record.js RELEASE CHECKOUT` pins a release: it records what the pkg/ of its checkout gives.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/chromium.ts";
import { shownBy } from "./links.js";
import { fileOf, outputsOf, RELEASES } from "./pins.js";
import { exportsOf, nameOf, resultOf } from "./results.js";

const [release, checkout] = process.argv.slice(2);
const { calls, commands, links } = RELEASES[release];
const released = (file) => resolve(checkout, "pkg", file);

const api = await import(pathToFileURL(released("index.js")));
await api.init();
const pins = new Map([
  ["exports", exportsOf(api)],
  ...calls.map((call) => [nameOf(call), resultOf(api, call)]),
  ...(await outputsOf(released("cli.js"), commands)),
]);

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.addScriptTag({ path: released("minorant.js") });
const shown = await shownBy(page, Object.values(links).flat());
await browser.close();

writeFileSync(
  fileOf(release),
  [...pins, ...Object.entries(shown)].map((pin) => `${JSON.stringify(pin)}\n`).join(""),
);
