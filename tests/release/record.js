// `npx tsx tests/release/record.js COMMIT` pins a release: it records what that commit's pkg/ gives.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/chromium.ts";
import { output } from "../../scripts/lib/shell.ts";
import { CALLS, nameOf, resultOf } from "./calls.js";
import { LINKS, shownBy } from "./links.js";

const [commit] = process.argv.slice(2);
const released = (file) => output("git", ["show", `${commit}:pkg/${file}`]);

const api = await import(`data:text/javascript,${encodeURIComponent(released("index.js"))}`);
await api.init();
const pins = Object.fromEntries(CALLS.map((call) => [nameOf(call), resultOf(api, call)]));

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.addScriptTag({ content: released("minorant.js") });
Object.assign(pins, await shownBy(page, Object.values(LINKS).flat()));
await browser.close();

const lines = Object.entries(pins).map((pin) => `${JSON.stringify(pin)}\n`);
writeFileSync(new URL(`${commit}.jsonl`, import.meta.url), lines.join(""));
