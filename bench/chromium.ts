// What a student waits for, measured in the page. Times are wall-clock.
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import type { Instance } from "./instances.ts";
import { median, seconds, sum } from "./measure.ts";
import { solveInPage, withChromium } from "./page.ts";

const FIRST_SOLVES = 21;

/** A cold pass and a warm one through the ES module. */
async function passes(browser: Browser, instances: Instance[]): Promise<number[]> {
  const page = await browser.newPage();
  const source = readFileSync("pkg/index.js", "utf8");
  const times = await page.evaluate(
    async ({ source, instances }) => {
      const { init, taquin } = await import(
        URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
      );
      await init();
      return [0, 1].map(() =>
        instances.map(({ board, goal, length }) => {
          const start = performance.now();
          if (taquin.solve(board, { goal }).length !== length) throw new Error(`${board}: wrong length`);
          return (performance.now() - start) / 1000;
        }),
      );
    },
    { source, instances },
  );
  await page.close();
  return times.map(sum);
}

/** The instances must have their lengths. */
export function inChromium(instances: Instance[]): Promise<void> {
  return withChromium(async (browser) => {
    const times: number[] = [];
    for (const instance of instances.slice(0, FIRST_SOLVES))
      times.push((await solveInPage(browser, instance)).time);
    console.log(
      `Chromium ${browser.version()}, first Solve of ${times.length} boards, click to answer:`,
      `median ${seconds(median(times))}, longest ${seconds(Math.max(...times))}`,
    );
    console.log(`Chromium, cold and warm: ${(await passes(browser, instances)).map(seconds).join(", ")}`);
  });
}
