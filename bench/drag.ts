// Drags the goal of a 64x64 grid, one cell a frame. Each move searches the map again. Times are wall-clock.
import { pathToFileURL } from "node:url";
import type { Locator } from "@playwright/test";
import { count, median, sum } from "./measure.ts";
import { withChromium } from "./page.ts";

const SIDE = 64;
const MOVES = 600;
const FRAME_MS = 1000 / 60;

/** Three long walls stand between the first column and the last, so that even A* expands most of the map. */
const isWall = (x: number, y: number) => (x === 32 ? y > 3 : (x === 16 || x === 48) && y < SIDE - 4);
const row = (y: number) => Array.from({ length: SIDE }, (_, x) => (isWall(x, y) ? "#" : ".")).join("");
const MAP = Array.from({ length: SIDE }, (_, y) => row(y)).join("/");

type Grid = Element & { updateComplete: Promise<void>; goal: string };

/** For each move, the milliseconds from the pointer's event to the finished canvas, and from its frame to the next. */
function timeMoves(canvas: Locator, pointerId: number): Promise<{ work: number; frame: number }[]> {
  return canvas.evaluate(
    async (canvas, { side, moves, pointerId }) => {
      const figure = (canvas.getRootNode() as ShadowRoot).host as Grid;
      const { right, top, height } = canvas.getBoundingClientRect();
      const times = [];
      await new Promise(requestAnimationFrame);
      while (times.length < moves) {
        const y = (times.length + 1) % side;
        const place = { clientX: right - 2, clientY: top + ((y + 0.5) * height) / side };
        const start = performance.now();
        canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId, ...place }));
        await figure.updateComplete;
        const work = performance.now() - start;
        if (figure.goal !== `${side - 1},${y}`)
          throw new Error(`The goal is at ${figure.goal}, not in row ${y}.`);
        await new Promise(requestAnimationFrame);
        times.push({ work, frame: performance.now() - start });
      }
      return times;
    },
    { side: SIDE, moves: MOVES, pointerId },
  );
}

export function dragOnGrid(): Promise<void> {
  return withChromium(async (browser) => {
    for (const algorithm of ["a-star", "uniform-cost"]) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      const link = new URLSearchParams({
        minorant: "1",
        element: "grid",
        map: MAP,
        goal: `${SIDE - 1},0`,
        algorithm,
      });
      await page.goto(`${pathToFileURL("www/games/grid.html").href}#${String(link).replaceAll("%2F", "/")}`);
      const canvas = page.locator(`[goal="${SIDE - 1},0"] .map canvas`);
      const width = (await canvas.boundingBox())?.width ?? 0;
      await canvas.hover({ position: { x: width - 3, y: 3 } });
      await page.mouse.down();
      // Chromium's mouse is pointer 1.
      const times = await timeMoves(page.locator(".map canvas"), 1);
      const work = times.map((time) => time.work);
      console.log(
        `${algorithm}, ${MOVES} moves of the goal on a ${SIDE}x${SIDE} grid, in Chromium ${browser.version()}:`,
        `a move takes ${median(work).toFixed(1)} ms (median; longest ${Math.max(...work).toFixed(0)})`,
        `of a frame's ${FRAME_MS.toFixed(1)}, and ${count((1000 * MOVES) / sum(times.map((time) => time.frame)))} are shown a second`,
      );
      await page.close();
    }
  });
}
