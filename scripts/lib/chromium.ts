import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { aptInstall, findProgram, run } from "./shell.ts";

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
  if (findChromium() || aptInstall("chromium")) return;
  run("playwright", ["install", "chromium"]);
}
