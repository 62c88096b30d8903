// `npm run examples [-- PLAYWRIGHT ARGS]`: builds each of examples/ with its own tool, and tries it in Chromium.

import { ensureChromium } from "./lib/chromium.ts";
import { buildPackage, isCurrent } from "./lib/package.ts";
import { main, run } from "./lib/shell.ts";

await main(async () => {
  if (!isCurrent()) await buildPackage();
  ensureChromium();
  run("playwright", ["test", "--config", "tests/hosts/playwright.config.ts", ...process.argv.slice(2)]);
});
