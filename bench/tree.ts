// Steps through the end of a 10,000-node recording in the Taquin's Watch, one step a frame. Times are wall-clock.
import { pathToFileURL } from "node:url";
import type { Locator } from "@playwright/test";
import { count, median, sum } from "./measure.ts";
import { withChromium } from "./page.ts";

/** A* needs more nodes on this board than the page records. */
const LINK = "#minorant=1&element=taquin&board=8+6+7/2+5+4/3+0+1&algorithm=a-star&mode=watch";
/** Enough for the tree to be laid out again on the way. */
const STEPS = 900;
const FRAME_MS = 1000 / 60;

/** For each step, the milliseconds from the click to the finished canvas, and from its frame to the next. */
function timeSteps(forward: Locator): Promise<{ work: number; frame: number }[]> {
  return forward.evaluate(async (button: HTMLElement, steps) => {
    const figure = (button.getRootNode() as ShadowRoot).host as Element & { updateComplete: Promise<void> };
    const times = [];
    await new Promise(requestAnimationFrame);
    while (times.length < steps) {
      const start = performance.now();
      button.click();
      await figure.updateComplete;
      const work = performance.now() - start;
      await new Promise(requestAnimationFrame);
      times.push({ work, frame: performance.now() - start });
    }
    return times;
  }, STEPS);
}

export function stepThroughTree(): Promise<void> {
  return withChromium(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(pathToFileURL("www/games/taquin.html").href + LINK);
    const slider = page.getByRole("slider");
    const last = Number(await slider.getAttribute("max"));
    for (const view of ["Following the current node", "Whole tree"]) {
      await slider.fill(String(last - STEPS));
      if (view === "Whole tree") await page.getByRole("button", { name: view }).click();
      const times = await timeSteps(page.getByRole("button", { name: "Step forward" }));
      const label = await page.locator(".tree canvas").getAttribute("aria-label");
      const nodes = Number(/\d+/.exec(label ?? "")?.[0]);
      if (Number(await slider.inputValue()) !== last || !(nodes >= 10_000))
        throw new Error(`The steps did not reach the end of a full recording: ${label}`);
      const work = times.map((time) => time.work);
      console.log(
        `${view}, the last ${STEPS} steps to ${count(nodes)} nodes, in Chromium ${browser.version()}:`,
        `a step takes ${median(work).toFixed(1)} ms (median; longest ${Math.max(...work).toFixed(0)})`,
        `of a frame's ${FRAME_MS.toFixed(1)}, and ${count((1000 * STEPS) / sum(times.map((time) => time.frame)))} are shown a second`,
      );
    }
  });
}
