// The lessons on paper, and high contrast. Puppeteer drives both browsers.

import puppeteer from "puppeteer-core";
import { findChromium } from "../../scripts/lib/chromium.ts";
import { findFirefox } from "../../scripts/lib/firefox.ts";
import { expect, PHUTBALL, SCRIPT, test } from "./host.js";
import { pdfText } from "./pdf.js";

async function inBrowser(name, use, extraPrefsFirefox = {}) {
  const executablePath = name === "firefox" ? findFirefox() : findChromium();
  test.skip(!executablePath && !process.env.CI, `${name} is not installed.`);
  test.slow();
  const args = name === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({
    browser: name,
    executablePath,
    args,
    extraPrefsFirefox,
    timeout: 90_000,
  });
  try {
    await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

const RESULTS = {
  "shortest-paths": [],
  "admissible-heuristics": [/Not admissible: it overestimates/, /Optimal solution: 22 moves/],
  "threat-search": [/Up wins with/, /Black wins with/, /Alpha-beta/, /Play a move that wins for Up/],
};

for (const name of ["chrome", "firefox"]) {
  test(`${name} prints each lesson to its last line, unscrolled, with its results`, async ({ baseURL }) => {
    await inBrowser(name, async (page) => {
      for (const [lesson, results] of Object.entries(RESULTS)) {
        await page.goto(new URL(`www/lessons/${lesson}.html`, baseURL).href);
        await page.waitForFunction(
          () => document.querySelector("#lab > :first-child").shadowRoot?.querySelector(".program"),
          { polling: 100 },
        );
        const lastLine = await page.$eval("footer", (footer) =>
          footer.textContent.trim().split("\n").at(-1).trim(),
        );
        const text = pdfText(await page.pdf());
        expect(text).not.toMatch(/Searching|Counting the boards/);
        expect(text).toContain(lastLine);
        for (const result of results) expect(text).toMatch(result);
      }
    });
  });
}

test("with Firefox's high contrast, the ball is told from the men", async ({ publish }) => {
  const use = async (page) => {
    await page.goto(publish(SCRIPT + PHUTBALL));
    // A wait for a selector would not notice a change inside the shadow root.
    await page.waitForFunction(
      () => document.querySelector("minorant-phutball").shadowRoot?.querySelector("canvas"),
      { polling: 100 },
    );
    const { forced, colours } = await page.$eval(
      "minorant-phutball",
      ({ palette: { ink, paper, accent } }) => ({
        forced: matchMedia("(forced-colors: active)").matches,
        colours: [ink, paper, accent],
      }),
    );
    expect([forced, new Set(colours).size]).toEqual([true, 3]);
  };
  await inBrowser("firefox", use, { "browser.display.document_color_use": 2 });
});
