// Finds a Firefox for the browser tests, or installs one.

import { aptInstall, findProgram } from "./shell.ts";

/** The browser at $FIREFOX, else one on PATH. */
export function findFirefox(): string | undefined {
  return process.env.FIREFOX || findProgram("firefox-esr") || findProgram("firefox");
}

/** Without one, the Firefox test is skipped, except in CI, where it fails. */
export function ensureFirefox(): void {
  if (!findFirefox()) aptInstall("firefox-esr");
}
