// What a student does with the figures, whatever the host.

import { test as base, expect } from "@playwright/test";
import { Figure, GOAL_3, HARDEST_3 } from "../browser/figure.js";
import { Pitch } from "../browser/phutball.js";

export { expect };

/** Fails any test during which the page throws, or asks another server for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.route(
      (url) => !url.href.startsWith(baseURL),
      (route) => {
        faults.push(`Requested ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const taquinIn = (scope) => new Figure(scope.locator("minorant-taquin").first());
export const phutballIn = (scope) => new Pitch(scope.locator("minorant-phutball").first());

/** Plays a tile there and back on the examples' first board, then has it solved. */
export async function solveTaquin(figure) {
  await expect(figure.canvas).toBeVisible();
  await figure.click(1);
  await figure.shows("8 6 7/2 5 4/3 1 0");
  await figure.click(1);
  await figure.shows(HARDEST_3);
  await figure.press("Solve");
  await expect(figure.status).toContainText("Optimal solution from here: 31 moves.");
  await figure.element.getByRole("slider").press("End");
  await figure.shows(GOAL_3);
}

/** Has the examples' Phutball position proved, then places a man. */
export async function proveWin(pitch) {
  await pitch.press("Search");
  await expect(pitch.status).toHaveAttribute("data-state", "win");
  await pitch.leave();
  await pitch.play("B2");
  await expect.poll(() => pitch.position()).toMatch(/down.* B2\b/);
}
