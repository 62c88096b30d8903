// Long searches in the page, where several workers share them.
import { taquin } from "../pkg/index.js";
import type { Instance } from "./instances.ts";
import { seconds } from "./measure.ts";
import { solveInPage, withChromium } from "./page.ts";

type Run = Awaited<ReturnType<typeof solveInPage>>;

const describe = ({ length, time, workers, bytes }: Run) =>
  `${length} moves in ${seconds(time)}; ${workers} at work, ${Math.round(bytes / 1e6)} MB of wasm`;

/** The slowest of a dozen seeded 5x4 boards, with one worker and with two. */
export function speedUp(): Promise<void> {
  const goal = "blank-first";
  const instance = { id: "5x4", goal, board: taquin.shuffle({ size: "5x4", seed: 1004, goal }) };
  return withChromium(async (browser) => {
    const one = await solveInPage(browser, instance, { cores: 1 });
    console.log(`One core: ${describe(one)}`);
    const two = await solveInPage(browser, { ...instance, length: one.length }, { cores: 2 });
    console.log(`Two cores: ${describe(two)}; ${(one.time / two.time).toFixed(2)} times as fast`);
  });
}

/** Each board in a new page. */
export function inPages(instances: Instance[], agrees: boolean): Promise<void> {
  return withChromium(async (browser) => {
    for (const instance of instances)
      console.log(`${instance.id}: ${describe(await solveInPage(browser, instance, { agrees }))}`);
  });
}
