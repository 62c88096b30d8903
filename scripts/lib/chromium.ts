import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram, run, succeeds } from "./shell.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by $CHROMIUM, else one on PATH, else the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM;
  if (!setting) return [...NAMES.map(findProgram), chromium.executablePath()].find((p) => p && existsSync(p));
  const path = existsSync(setting) ? setting : findProgram(setting);
  if (!path) throw new Error(`CHROMIUM is set to "${setting}", which is not a program.`);
  return path;
}

export function ensureChromium(): void {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && findProgram("apt-get")) {
    console.log("Installing Chromium with apt-get");
    succeeds("apt-get", ["update"]);
    if (succeeds("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"])) return;
  }
  run("playwright", ["install", "chromium"]);
}
