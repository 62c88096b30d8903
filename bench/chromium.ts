// What a student waits for, measured in the page. Times are wall-clock.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "../scripts/lib/chromium.ts";
import type { Instance } from "./instances.ts";
import { median, seconds, sum } from "./measure.ts";

const FIRST_SOLVES = 21;

/** From the click on Solve to the answer on screen, in a new page, whose worker has no table yet. */
async function firstSolve(browser: Browser, { board, goal, length }: Instance): Promise<number> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL("index.html").href);
  const element = page.locator("minorant-taquin").first();
  await element.evaluate((element, values) => void Object.assign(element, values), { board, goal });
  const [time, answer] = await element
    .getByRole("button", { name: "Solve", exact: true })
    .evaluate(async (button) => {
      const start = performance.now();
      (button as HTMLElement).click();
      for (;;) {
        await new Promise((resolve) => setTimeout(resolve, 2));
        const proved = (button.getRootNode() as ShadowRoot).querySelector(".status .proved");
        if (proved) return [(performance.now() - start) / 1000, proved.textContent] as const;
      }
    });
  await page.close();
  if (!answer?.includes(` ${length} moves`)) throw new Error(`${board}: the page says "${answer}"`);
  return time;
}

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
export async function inChromium(instances: Instance[]): Promise<void> {
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findChromium() ?? "" });
  try {
    const times: number[] = [];
    for (const instance of instances.slice(0, FIRST_SOLVES)) times.push(await firstSolve(browser, instance));
    console.log(
      `Chromium ${browser.version()}, first Solve of ${times.length} boards, click to answer:`,
      `median ${seconds(median(times))}, longest ${seconds(Math.max(...times))}`,
    );
    console.log(`Chromium, cold and warm: ${(await passes(browser, instances)).map(seconds).join(", ")}`);
  } finally {
    await browser.close();
  }
}
