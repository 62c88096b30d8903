import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/chromium.ts";

const HOSTS =
  /\/(accessibility|class|firefox|guest-\w+|keeping|sandbox|share|site|statements|taquin-helpers|webkit|widget|workbench)\.spec\.js$/;

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "page", testIgnore: HOSTS },
    { name: "hosts", testMatch: HOSTS },
  ],
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    // Set by the web server's `wait` pattern, so that two checkouts can test at once.
    baseURL: process.env.MINORANT_URL,
    // With no graphics card, an emulated one only slows the tests.
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
  },
  webServer: {
    command: "node --import tsx scripts/serve.ts",
    wait: { stdout: /(?<minorant_url>http:\S+)/ },
  },
});
