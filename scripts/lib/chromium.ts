// Finds a Chromium for the browser tests, or installs one.

import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { aptInstall, findProgram, run } from "./shell.ts";

// The headless shell first: it opens a page sooner, and every test opens its own.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The browser named by $CHROMIUM, else one on PATH, else the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM;
  if (!setting) return [...NAMES.map(findProgram), chromium.executablePath()].find((p) => p && existsSync(p));
  const path = existsSync(setting) ? setting : findProgram(setting);
  if (!path) throw new Error(`CHROMIUM is set to "${setting}", which is not a program.`);
  return path;
}

export function ensureChromium(): void {
  if (findChromium() || aptInstall("chromium-headless-shell") || aptInstall("chromium")) return;
  run("playwright", ["install", "chromium"]);
}
