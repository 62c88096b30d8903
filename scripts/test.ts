// `npm test`: builds, and runs every check but those of hosts and other browsers.

import { check, checkScripts, startRustChecks } from "./lib/checks.ts";
import { ensureChromium } from "./lib/chromium.ts";
import { buildPackage } from "./lib/package.ts";
import { checkPython } from "./lib/python.ts";
import { main } from "./lib/shell.ts";

await main(async () => {
  const rustChecks = startRustChecks();
  await buildPackage();
  checkScripts(["engine", "model", "package", "scripts"]);
  ensureChromium();
  await rustChecks();
  checkPython();
  check("playwright test --project page");
  console.log("\nAll checks passed.");
});
