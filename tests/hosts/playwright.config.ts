import { defineConfig } from "@playwright/test";
import { findChromium } from "../../scripts/lib/chromium.ts";

export default defineConfig({
  outputDir: "../../test-results",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Sphinx, MkDocs and Jupyter share one Python environment, which the first of them installs.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { baseURL: process.env.MINORANT_URL, launchOptions: { executablePath: findChromium() } },
  webServer: {
    command: "node --import tsx scripts/serve.ts",
    cwd: "../..",
    wait: { stdout: /(?<minorant_url>http:\S+)/ },
  },
});
