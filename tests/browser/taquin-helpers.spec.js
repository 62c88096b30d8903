// A long search is shared between workers.
import { expect, REVERSED_5 } from "./figure.js";
import { SCRIPT, taquinIn, test } from "./host.js";

/** 72 moves, as the benchmark finds on one thread. */
const TRANSPOSED = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";

/** Runs in the page: gives it two cores, and notes its workers and the parts that they finish. */
function watchWorkers() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  Object.assign(window, { live: new Set(), findings: 0 });
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.module) window.live.add(this);
    if (message.finding) window.findings++;
    // The first helper to be given a third part dies with it, and says nothing.
    if (message.kind === "TaquinHelper" && window.findings === 2 && !window.killed) {
      window.killed = true;
      terminate.call(this);
    }
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    window.live.delete(this);
    terminate.call(this);
  };
}

test.beforeEach(async ({ page }) => {
  test.slow();
  await page.addInitScript(watchWorkers);
});

const workers = (page) => page.evaluate(() => window.live.size);
const LONG = { timeout: 90_000 };

test("a helper joins a long search, its loss costs no part, and a short search has none", async ({
  page,
  visit,
}) => {
  await visit(`${SCRIPT}<minorant-taquin board="8 6 7/2 5 4/3 0 1"></minorant-taquin>`);
  const figure = taquinIn(page);
  await figure.press("Solve");
  await expect(figure.status).toContainText("Optimal solution: 31 moves.");
  expect(await workers(page)).toBe(1);

  await figure.set({ board: TRANSPOSED });
  await figure.press("Solve");
  await expect(figure.element.getByText("Cores")).toBeVisible(LONG);
  await expect(figure.status).toContainText("Optimal solution: 72 moves.", LONG);
  expect(await page.evaluate(() => window.killed)).toBe(true);
  expect(await workers(page)).toBe(1);
  await expect(figure.element.locator(".forecast")).toHaveCount(0);
});

test("a 5x5 says how long to wait, takes more memory only if the reader agrees, and stops", async ({
  page,
  visit,
}) => {
  await visit(`${SCRIPT}<minorant-taquin board="${REVERSED_5}"></minorant-taquin>`);
  const figure = taquinIn(page);
  await figure.press("Solve");
  await expect(figure.element.getByText("With that memory, 2 cores search instead of 1.")).toBeVisible(LONG);
  expect(await workers(page)).toBe(1);
  await figure.press("Use up to 1 GB");
  await expect.poll(() => workers(page)).toBe(2);
  await expect(figure.button("Use up to 1 GB")).toHaveCount(0);
  await expect(figure.element.locator(".forecast")).toHaveText(
    /Up to about \d+ \w+ more to try \d+ moves/,
    LONG,
  );

  await figure.press("Stop");
  await expect(figure.status).toHaveText(/Stopped.*at least \d+ moves/s);
  await expect(figure.element.locator(".forecast")).toHaveCount(0);
  await expect.poll(() => workers(page)).toBe(1);
});
