// `npm run hosts`: tests the elements inside other people's pages, and in other browsers.

import { check } from "./lib/checks.ts";
import { ensureChromium } from "./lib/chromium.ts";
import { ensureFirefox } from "./lib/firefox.ts";
import { buildPackage, isCurrent } from "./lib/package.ts";
import { aptInstall, findProgram, main } from "./lib/shell.ts";

await main(async () => {
  if (!isCurrent()) await buildPackage();
  ensureChromium();
  ensureFirefox();
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run"))
    aptInstall("webkit2gtk-driver", "xvfb", "xauth");
  check("playwright test --project hosts", process.argv.slice(2));
});
